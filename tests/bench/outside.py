"""The demo org and Decant could share a mistake, so clients that we did not write must agree with them."""

import csv
import json
import os
import subprocess
from contextlib import suppress
from decimal import Decimal
from urllib.error import HTTPError

from bench import Bench
from harness import CLI, Failure, Org, export, measure
from peers import MODES, VARIABLES, command_of, log_in
from report import Table

Rows = list[list[str]]

PARENTS = {"Account.Name": "string", "Account.Owner.Alias": "string", "Account.AnnualRevenue": "currency"}
# JavaScript rounds numbers of 18 digits, and a value of any type has no one spelling.
NOT_COMPARED = {"Total__c", "Big__c", "Any__c"}


def plain(cell: str, field_type: str) -> str:
    """One spelling for what the APIs spell in several ways."""
    if cell and field_type in ("double", "currency", "percent"):
        return str(Decimal(cell).normalize())
    return cell.replace("+0000", "Z") if field_type == "datetime" else cell


def read_rows(path: str, types: dict[str, str]) -> Rows:
    csv.field_size_limit(1 << 20)
    with open(path, newline="", encoding="utf-8-sig") as file:
        heading, *rows = csv.reader(file)
    return [heading, *sorted([plain(cell, types[name]) for name, cell in zip(heading, row, strict=True)] for row in rows)]


def difference(ours: Rows, theirs: Rows) -> str:
    for our_row, their_row in zip(ours, theirs):
        for our_cell, their_cell in zip(our_row, their_row, strict=True):
            if our_cell != their_cell:
                return f"{their_cell[:40]!r} for {our_cell[:40]!r}"
    return "" if len(ours) == len(theirs) else f"{len(theirs) - 1} rows"


def same_rows(bench: Bench) -> None:
    """jsforce and sf get the cells that Decant gets, through REST, Bulk 1.0 and Bulk 2.0"""
    org = bench.org(10_000)
    table = Table("Outside clients against Decant on the same API", "Object", "Rows", *MODES)
    for name in ["Large__c", "Contact", "Awkward__c"]:
        types = {field: kind for field, kind in org.field_types(name).items() if field not in NOT_COMPARED}
        types |= PARENTS if name == "Contact" else {}
        soql = f"SELECT {', '.join(types)} FROM {name}"
        verdicts = []
        for mode in MODES:
            export(org, "none", soql, "--no-formula-guard", "--api", mode.split()[1])
            ours = read_rows("out/rows.csv", types)
            measure(org, "none", command_of(org, mode, soql, "out/rows.csv"), variables=VARIABLES)
            wrong = difference(ours, read_rows("out/rows.csv", types))
            verdicts.append(table.verdict(len(ours) > 1 and not wrong, wrong or "same"))
        table.row(name, len(ours) - 1, *verdicts)


def run_unaided(*command: str) -> str:
    """Runs with no variable that names an org, and gives what it printed."""
    done = subprocess.run(command, env=os.environ | VARIABLES, capture_output=True, text=True)
    if done.returncode != 0:
        raise Failure(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def sf_login(_: Bench) -> None:
    """the real sf signs in to the demo org, and Decant exports with that login"""
    table = Table("A login of the Salesforce CLI", "Step", "Result")
    with Org(5000) as org:
        types = org.field_types("Large__c")

        def export_borrowed(step: str, name: str) -> None:
            run_unaided(CLI, "export", "--org", name, "--object", "Large__c", "--output", "borrowed.csv")
            rows = len(read_rows("borrowed.csv", types)) - 1
            table.row(step, table.verdict(rows == org.rows, f"{rows:,} rows"))

        log_in(org)
        run_unaided(CLI, "org", "login", "pasted")
        export_borrowed("`sf org login access-token`, then an export", "pasted")

        user = org.call("/services/oauth2/userinfo")["preferred_username"]
        run_unaided("openssl", "genrsa", "-out", "key.pem", "2048")
        run_unaided("sf", "org", "login", "jwt", "--instance-url", org.url, "--username", user, "--alias", "renewable",
                    "--client-id", "3MVG9decant.demo", "--jwt-key-file", os.path.abspath("key.pem"))
        run_unaided(CLI, "org", "login", "borrowed", "--username", "renewable")
        org.control("addFault", spec="expired-session,on=rest.more")
        export_borrowed("`sf org login jwt`, then an export during which the session ends", "borrowed")
        with suppress(HTTPError):
            org.call("/services/oauth2/userinfo")
            raise Failure("the session did not end")

        run_unaided(CLI, "org", "logout", "borrowed")
        status = json.loads(run_unaided("sf", "org", "display", "--target-org", "renewable", "--json"))["result"]["connectedStatus"]
        table.row("`sf org display` after Decant has signed out", table.verdict(status == "Connected", status))
