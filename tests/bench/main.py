"""Runs benchmarks and outside checks against the demo org, in a network namespace that has only loopback."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack

import outside
import peers
import report
import rivals
import targets
import wide
import window
from bench import Bench
from harness import Failure

Suite = Callable[[Bench], None]

OWN: list[Suite] = [targets.spine, targets.routes, targets.formats, targets.lookup, targets.sync, targets.huge, wide.wide,
                    window.window]
WITH_PEERS: list[Suite] = [rivals.peers, rivals.cost, rivals.constants, outside.same_rows, outside.sf_login]
SUITES = {suite.__name__.replace("_", "-"): suite for suite in OWN + WITH_PEERS}


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:10} {suite.__doc__}" for name, suite in SUITES.items())
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__, epilog=f"suites:\n{listing}",
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="all, if none is named")
    parser.add_argument("--rows", type=int, action="append", default=[], help="a size to use in place of the usual ones")
    parser.add_argument("--net", action="append", default=[], choices=rivals.MODELS, help="likewise, a network model")
    parser.add_argument("--full", action="store_true", help="finish the runs that can no longer be the quickest")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(unknown)}")
    return arguments


def restart_without_network() -> None:
    os.environ["DECANT_BENCH_ISOLATED"] = "1"
    os.execvp("unshare", ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else []), sys.executable, *sys.argv])


def leave_home(folder: str) -> None:
    """No program is to see the user's settings, logins or proxy."""
    for name in list(os.environ):
        if name.startswith(("SF_", "SFDX_", "XDG_", "DBUS_")) or name.lower().endswith("_proxy"):
            del os.environ[name]
    os.environ["HOME"] = folder
    os.chdir(folder)


def main() -> int:
    arguments = parse_arguments()
    names = arguments.suites or list(SUITES)
    if not os.environ.pop("DECANT_BENCH_ISOLATED", None):
        if any(SUITES[name] in WITH_PEERS for name in names):
            peers.install()
        restart_without_network()
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        leave_home(stack.enter_context(tempfile.TemporaryDirectory(prefix="decant-bench-")))
        bench = Bench(stack, arguments.rows, arguments.net, arguments.full)
        for name in names:
            began = time.monotonic()
            try:
                SUITES[name](bench)
            except Failure as failure:
                print(f"\nFAILED: {failure}")
                report.misses.append(f"{name}: {failure}")
            print(f"\n`{name}` took {time.monotonic() - began:.0f} s.", flush=True)
    print("\n".join(["\nMissed:", *report.misses]) if report.misses else "\nEvery target was met.")
    return 1 if report.misses else 0


if __name__ == "__main__":
    sys.exit(main())
