"""Starts demo orgs, and runs and measures programs against them."""

import json
import os
import shutil
import signal
import subprocess
import threading
import time
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ["DECANT_BIN"]).resolve()
CLI = str(BIN / "decant-cli")
API_VERSION = "68.0"
NO_LIMIT = 1800.0

Json = dict[str, Any]


class Failure(Exception):
    """A program failed, or its file is not complete."""


@dataclass
class Run:
    wall: float
    first_row: float
    cpu: float
    peak_mb: float
    api_calls: int
    batches: int
    server_cpu: float
    record_bytes: int
    cut_off: bool
    report: Json = field(default_factory=dict)


class Org:
    """A demo org in a process of its own, which keeps each page that it has rendered."""

    def __init__(self, rows: int, *options: str, cache: bool = True) -> None:
        self.rows = rows
        self.runs: dict[tuple[str, ...], Run] = {}
        command = [CLI, "demo-org", "--rows", str(rows), *options, *(["--cache"] if cache else [])]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.process.stdout
        lines = [self.process.stdout.readline().strip().partition("=") for _ in range(2)]
        self.variables = {name: value for name, _, value in lines}
        self.url = self.variables["SF_ORG_INSTANCE_URL"]
        self.token = self.variables["SF_ACCESS_TOKEN"]

    def __enter__(self) -> "Org":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()

    def call(self, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(self.url + path, data, headers)) as reply:
            answer: Json = json.load(reply)
            return answer

    def control(self, action: str, **keys: object) -> Json:
        return self.call("/demo/control", {"action": action, **keys})

    def field_types(self, name: str) -> dict[str, str]:
        fields = self.call(f"/services/data/v{API_VERSION}/sobjects/{name}/describe")["fields"]
        return {each["name"]: each["type"] for each in fields if each["type"] not in ("address", "location")}

    def select_all(self, name: str = "Large__c") -> str:
        return f"SELECT {', '.join(self.field_types(name))} FROM {name}"

    def once(self, key: tuple[str, ...], run: Callable[[], Run], limit: float = NO_LIMIT) -> Run:
        """Suites share their runs. One that was stopped before `limit` is made again."""
        known = self.runs.get(key)
        if known is None or (known.cut_off and known.wall < limit):
            self.runs[key] = run()
        return self.runs[key]


def steady(run: Callable[[], Run]) -> Run:
    """A short run is noisy, so it counts as the quickest of three."""
    first = run()
    if first.cut_off or first.wall > 1.5:
        return first
    return min([first, run(), run()], key=lambda each: (each.cut_off, each.wall))


def fresh_folder(name: str) -> Path:
    """An empty folder below the working one, which is temporary."""
    folder = Path(name).resolve()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def bytes_in(folder: Path) -> int:
    try:
        return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    except FileNotFoundError:
        return 0


def measure(org: Org, net: str, command: list[str], limit: float = NO_LIMIT, variables: dict[str, str] | None = None) -> Run:
    """Runs a command that writes below `out/`, and stops it after `limit` seconds."""
    more_than_a_heading = 600
    folder = fresh_folder("out")
    org.control("setNet", spec=net)
    org.control("clearFaults")
    before = org.control("resetStatistics")
    ended = threading.Event()
    first_row: list[float] = []

    def watch() -> None:
        while not first_row and time.monotonic() - began < limit and not ended.wait(0.01):
            if bytes_in(folder) > more_than_a_heading:
                first_row.append(time.monotonic() - began)
        if not ended.wait(began + limit - time.monotonic()):
            os.killpg(process.pid, signal.SIGKILL)

    with open("errors.txt", "w") as errors:
        began = time.monotonic()
        process = subprocess.Popen(command, env=os.environ | org.variables | (variables or {}),
                                   stdout=subprocess.DEVNULL, stderr=errors, process_group=0)
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    _, process.returncode, usage = os.wait4(process.pid, 0)
    wall = time.monotonic() - began
    ended.set()
    watcher.join()
    if process.returncode != 0 and (wall < limit or limit == NO_LIMIT):
        raise Failure(f"{' '.join(command)[:300]} failed:\n{Path('errors.txt').read_text()[-1500:]}")
    after = org.control("statistics")
    return Run(wall, min([wall, *first_row]), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024,
               after["apiCalls"], after["batches"], after["cpuSeconds"] - before["cpuSeconds"],
               after["recordBytesEver"] - before["recordBytesEver"], process.returncode != 0)


def check_complete(path: str, rows: int) -> None:
    """Counts the Ids that begin exactly one line, without asking the program that wrote them."""
    pipeline = """grep -aoE '^"?[a-zA-Z0-9]{18}"?[,\r]' "$0" | sort | uniq -u | wc -l"""
    found = int(subprocess.check_output(["sh", "-c", pipeline, path], env=os.environ | {"LC_ALL": "C"}))
    if found != rows:
        raise Failure(f"{path} has {found:,} distinct rows, not {rows:,}")


def export(org: Org, net: str, soql: str, *options: str, rows: int | None = None, output: str = "out/rows.csv",
           limit: float = NO_LIMIT) -> Run:
    """One export by a Decant that has nothing cached. With `rows`, its report must say so, and a CSV file must hold them."""
    Path("query.soql").write_text(soql)
    command = [CLI, "export", "--query-file", "query.soql", "--output", output, "--report", "report.json", *options]
    run = measure(org, net, command, limit, {"XDG_CACHE_HOME": str(fresh_folder("cache"))})
    if run.cut_off:
        return run
    run.report = json.loads(Path("report.json").read_text())
    if rows is not None and run.report["rows"] != rows:
        raise Failure(f"Decant reports {run.report['rows']:,} rows, not {rows:,}, with {options}")
    if rows is not None and output.endswith(".csv"):
        check_complete(output, rows)
    return run


def warm_up(org: Org, soql: str, *options: str, rows: int | None = None) -> Run:
    """Makes the org render the pages of an export. The run's memory and API calls are Decant's; its time is not."""
    return org.once(("warm-up", soql, *options), lambda: export(org, "none", soql, *options, rows=rows or org.rows))


def timed_export(org: Org, net: str, soql: str, *options: str, rows: int | None = None,
                 limit: float = NO_LIMIT) -> Run:
    """An export whose pages the org has ready, so that its wall time is the client's and the model's."""
    warm_up(org, soql, *options, rows=rows)
    return org.once(("decant", net, soql, *options),
                    lambda: steady(lambda: export(org, net, soql, *options, rows=rows or org.rows, limit=limit)), limit)
