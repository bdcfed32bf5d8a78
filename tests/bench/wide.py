"""Every feature of the command line on a small input and on ten times as much."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench import Bench
from harness import CLI, Org, Run, export, fresh_folder, measure
from report import Table, seconds
from targets import lookup_options, sync_into

MOST_CPU_GROWTH = 12
MOST_CPU_PER_BYTE = 3
MOST_MB = 150


@dataclass
class Case:
    name: str
    size: int
    """The smaller of its two sizes, in rows unless the name says otherwise."""
    run: Callable[[Bench, int], Run]
    route_or_format: bool = False


def whole_table(*options: str, output: str = "rows.csv") -> Callable[[Bench, int], Run]:
    def run(bench: Bench, rows: int) -> Run:
        org = bench.org(rows)
        return export(org, "none", org.select_all(), *options, rows=rows, output=f"out/{output}")

    return run


def query(soql: str) -> Callable[[Bench, int], Run]:
    return lambda bench, rows: export(bench.org(rows), "none", soql, "--api", "rest")


def text_cells(text: str) -> Callable[[Bench, int], Run]:
    def run(_: Bench, rows: int) -> Run:
        with Org(rows, cache=False) as org:
            org.control("addField", object="Large__c", field="Text__c", type="textarea", value=text)
            return export(org, "none", "SELECT Id, Text__c FROM Large__c", rows=rows)

    return run


def wide_rows(_: Bench, rows: int) -> Run:
    seeded_rows = 250
    with Org(0, cache=False) as org:
        org.control("insert", object="Wide__c", values={}, count=rows - seeded_rows)
        return export(org, "none", org.select_all("Wide__c"), rows=rows)


def look_up(bench: Bench, keys: int) -> Run:
    org = bench.org(keys)
    return export(org, "none", "SELECT Name, Amount__c FROM Large__c", *lookup_options(org, keys), rows=keys)


def run_project(bench: Bench, queries: int) -> Run:
    entries = [f'[[query]]\nname = "Q{index}"\nsoql = "SELECT Id, Name FROM Lead LIMIT {500 + index}"\n'
               f'output = "out/{index}.csv"\n' for index in range(queries)]
    Path("many.decant").write_text("\n".join(["format = 1\n", *entries]))
    return measure(bench.org(1), "none", [CLI, "run", "many.decant"])


def first_sync(bench: Bench, rows: int) -> Run:
    return sync_into(bench.org(rows), "none", fresh_folder("copies") / "org.sqlite", "Large__c")


def crawl(_: Bench, objects: int) -> Run:
    with Org(0, "--objects", str(objects), cache=False) as org:
        return measure(org, "none", [CLI, "schema", "--format", "csv"])


def long_query(*command: str) -> Callable[[Bench, int], Run]:
    def run(bench: Bench, characters: int) -> Run:
        terms = " OR ".join(f"Name = 'N{index:05}'" for index in range((characters - 50) // 19))
        Path("long.soql").write_text(f"SELECT Id, Name FROM Account WHERE {terms}")
        return measure(bench.org(1), "none", [CLI, *command, "long.soql"])

    return run


ROWS = 20_000
CASES = [
    Case("REST to CSV", ROWS, whole_table("--api", "rest"), True),
    Case("SOAP", ROWS, whole_table("--api", "soap"), True),
    *(Case(f"Bulk 1.0 {name.upper()}", ROWS, whole_table("--api", "bulk1", "--bulk-format", name), True)
      for name in ("csv", "json", "xml")),
    Case("Bulk 2.0", ROWS, whole_table("--api", "bulk2"), True),
    Case("Split by Id", ROWS, whole_table("--api", "rest", "--split-by", "Id"), True),
    *(Case(f"To {name}", ROWS, whole_table("--api", "rest", output=f"rows.{name}"), True)
      for name in ("csv.gz", "json", "jsonl", "jsonl.gz", "xlsx", "sqlite")),
    Case("A time zone on every row", ROWS, whole_table("--api", "rest", "--timezone", "America/New_York"), True),
    Case("One narrow column", ROWS, query("SELECT Bucket__c FROM Large__c")),
    Case("800 fields", 500, wide_rows),
    Case("Cells of 128 KB", 200, text_cells("Some words, and more of them.  ." * 4096)),
    Case("Mostly quotes", ROWS, text_cells('""a"' * 100)),
    Case("Mostly line breaks", ROWS, text_cells("a\n\r\nb" * 80)),
    Case("Non-Latin text", ROWS, text_cells("東京都のお客様Ωж" * 20)),
    Case("Five levels of parents", ROWS,
         query("SELECT Id, Account__r.Name, Account__r.Parent.Parent.Owner.Manager.Name FROM Large__c")),
    Case("Child rows", ROWS, query("SELECT Name, (SELECT Name, Amount__c, Shipped__c FROM Large__r) FROM Account")),
    Case("Lookup, keys", ROWS, look_up),
    Case("A project, queries", 10, run_project),
    Case("A first sync", ROWS, first_sync),
    Case("Schema crawl, objects", 300, crawl),
    Case("`check --offline`, characters", 10_000, long_query("check", "--offline")),
    Case("`check`, characters", 10_000, long_query("check")),
    Case("`format`, characters", 10_000, long_query("format")),
]


def wide(bench: Bench) -> None:
    """each route, format, shape and command at two sizes"""
    table = Table("Ten times the input", "Work", "Sizes", "CPU", "Growth of CPU", "Peak memory",
                  "CPU per byte received, against REST to CSV")
    usual = 0.0
    for case in CASES:
        small, large = case.run(bench, case.size), case.run(bench, 10 * case.size)
        per_byte = large.cpu / large.record_bytes if large.record_bytes else 0
        usual = usual or per_byte
        relative = f"{per_byte / usual:.1f}x" if per_byte else ""
        table.row(case.name, f"{case.size:,}, {10 * case.size:,}", f"{small.cpu:.2f}, {seconds(large.cpu)}",
                  table.at_most(large.cpu / small.cpu, MOST_CPU_GROWTH),
                  f"{small.peak_mb:.0f}, {table.at_most(large.peak_mb, MOST_MB, ' MB')}",
                  table.at_most(per_byte / usual, MOST_CPU_PER_BYTE) if case.route_or_format else relative)

    table = Table("Start-up", "Command", "Best of five")
    for words in (["--version"], ["export", "--demo", "--query", "SELECT Id FROM Account LIMIT 1"]):
        quickest = min(measure(bench.org(1), "none", [CLI, *words]).wall for _ in range(5))
        table.row(f"`decant-cli {' '.join(words[:2])}`", f"{1000 * quickest:.0f} ms")
