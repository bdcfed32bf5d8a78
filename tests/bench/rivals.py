"""Decant's defaults against the best mode of each peer."""

import math

from bench import Bench
from harness import NO_LIMIT, Org, Run, timed_export
from peers import MODES, floor, run_peer
from report import Table, megabytes, seconds, wall

Model = dict[str, float]

WAN: Model = {"round-trip": 0.05, "page-time": 0.1, "row-time": 0.0001, "connection-rate": 5e6, "total-rate": 25e6,
              "bulk-start": 2, "bulk-rate": 50_000, "bulk-workers": 4}
MODELS: dict[str, Model] = {"wan": WAN, "slow-bulk": WAN | {"bulk-start": 15}, "none": {}}
WAN_TARGETS = {1: 2, 10_000: 3, 200_000: 2.4, 1_000_000: 4.5}


def net_spec(model: Model) -> str:
    return ",".join(["none", *(f"{name}={value}" for name, value in model.items())])


def least_time(mode: str, model: Model, rows: int) -> float:
    """What the model alone makes a peer wait, since each pages serially or runs one job."""
    if not model:
        return 0
    if mode.endswith("rest"):
        return math.ceil(rows / 2000) * (model["round-trip"] + model["page-time"]) + rows * model["row-time"]
    return model["bulk-start"] + rows / model["bulk-rate"]


def felt_by(mode: str, model: Model) -> Model:
    """The constants that can slow a client with one connection and one job. Without the others, runs can be shared."""
    own = ("page-time", "row-time") if mode.endswith("rest") else ("bulk-start", "bulk-rate")
    return {name: value for name, value in model.items() if name in ("round-trip", "connection-rate", *own)}


def best_peer(bench: Bench, org: Org, model: Model) -> tuple[str, Run]:
    """A mode is stopped, or never started, once it is certain to be slower than another."""
    modes = MODES
    if model and model != WAN and not bench.full:
        # All Bulk modes wait alike, so the one that wins under `wan` stands for them.
        winner = best_peer(bench, org, WAN)[0]
        modes = ["jsforce rest", "jsforce bulk2" if winner == "jsforce rest" else winner]
    runs: dict[str, Run] = {}
    for mode in sorted(modes, key=lambda each: least_time(each, model, org.rows)):
        limit = bench.limit(min((run.wall for run in runs.values()), default=NO_LIMIT))
        if least_time(mode, model, org.rows) < limit:
            runs[mode] = run_peer(org, net_spec(felt_by(mode, model)), mode, limit)
    return min(((mode, run) for mode, run in runs.items() if not run.cut_off), key=lambda entry: entry[1].wall)


def best_floor(org: Org, net: str, decant: Run) -> str:
    """Tries Decant's kind of route first; the other has only as long as that took."""
    first, second = ("rest", "bulk1") if decant.report["api"] == "rest" else ("bulk1", "rest")
    run = floor(org, net, first)
    return seconds(min(run.wall, floor(org, net, second, run.wall).wall))


def pair(ours: float, theirs: float, unit: str, digits: int = 2) -> str:
    return f"{ours:,.{digits}f} / {theirs:,.{digits}f}{unit} ({theirs / ours:.1f}x)"


def peers(bench: Bench) -> None:
    """time, first row, CPU, memory and API calls against jsforce and sf"""
    table = Table("Decant / the best peer", "Network", "Rows", "Route", "Best peer", "Time", "Faster by", "Floor",
                  "First row", "CPU", "Peak memory", "API calls", "The org's CPU")
    for net in bench.nets("wan", "slow-bulk", "none"):
        for rows in bench.sizes(*WAN_TARGETS):
            org = bench.org(rows)
            ours = timed_export(org, net, org.select_all())
            mode, theirs = best_peer(bench, org, MODELS[net])
            table.row(net, rows, ours.report["api"], mode, f"{ours.wall:.2f} / {wall(theirs)}",
                      table.at_least(theirs.wall / ours.wall, WAN_TARGETS.get(rows, 2) if net == "wan" else 2),
                      best_floor(org, net, ours), pair(ours.first_row, theirs.first_row, " s"),
                      pair(ours.cpu, theirs.cpu, " s"), pair(ours.peak_mb, theirs.peak_mb, " MB", 0),
                      f"{ours.api_calls} / {theirs.api_calls}", f"{ours.server_cpu:.2f} / {seconds(theirs.server_cpu)}")


def cost(bench: Bench) -> None:
    """CPU on REST and on Bulk CSV, and API calls, against every peer mode"""
    org = bench.org(bench.sizes(200_000)[0])
    soql = org.select_all()
    ours = {api: timed_export(org, "none", soql, "--api", api) for api in ("rest", "bulk1", "bulk2")}
    table = Table(f"The cost of {org.rows:,} rows", "Peer", "CPU, Decant / peer", "Share of its CPU", "Peak memory",
                  "API calls")
    for mode in MODES:
        api = mode.split()[1]
        theirs = run_peer(org, "none", mode)
        calls = f"{ours[api].api_calls} / {theirs.api_calls}"
        if api == "rest":
            calls = table.at_most(ours[api].api_calls, 1.1 * math.ceil(org.rows / 2000) + 3, " calls")
        table.row(mode, f"{ours[api].cpu:.2f} / {seconds(theirs.cpu)}",
                  table.at_most(ours[api].cpu / theirs.cpu, 0.1 if api == "rest" else 0.5),
                  f"{ours[api].peak_mb:.0f} / {megabytes(theirs)}", calls)


def constants(bench: Bench) -> None:
    """the lead with each constant of `wan` halved and doubled"""
    org = bench.org(bench.sizes(200_000)[0])
    table = Table(f"Other networks, {org.rows:,} rows", "Constant", "Value", "Decant", "Best peer", "Faster by")
    for name, usual in WAN.items():
        for value in (usual / 2, usual * 2):
            model = WAN | {name: value}
            ours = timed_export(org, net_spec(model), org.select_all())
            mode, theirs = best_peer(bench, org, model)
            table.row(name, f"{value:,.10g}", f"{ours.report['api']}: {wall(ours)}", f"{mode}: {wall(theirs)}",
                      table.at_least(theirs.wall / ours.wall, 2))
