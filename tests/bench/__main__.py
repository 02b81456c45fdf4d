"""Runs the benchmarks: each AREA.py in this folder has a function run(bench)."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from bench.harness import Bench
from bench.report import Report


def main() -> None:
    modules = {path.stem for path in Path(__file__).parent.glob("[a-z]*.py")}
    areas = sorted(modules - {"harness", "report"})
    parser = argparse.ArgumentParser(prog="./dev bench", description="Times quote and its peers.")
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(areas))
    chosen = parser.parse_args().areas or areas
    for unknown in set(chosen) - set(areas):
        parser.error(f"there is no area {unknown}; choose from {', '.join(areas)}")

    report = Report()
    try:
        for area in chosen:
            print(f"bench: {area}", file=sys.stderr)
            with tempfile.TemporaryDirectory(prefix="quote-bench-") as work:
                importlib.import_module(f"bench.{area}").run(Bench(Path(work), report))
    finally:
        print(report.markdown())


main()
