"""Runs the benchmarks: each AREA.py in this folder has a function run(bench)."""

import argparse
import importlib
import tempfile
from pathlib import Path

from bench.harness import ROW, Bench


def main() -> None:
    areas = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"harness"})
    parser = argparse.ArgumentParser(prog="./dev bench", description="Times quote and its peers.")
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(areas))
    chosen = parser.parse_args().areas or areas
    for unknown in set(chosen) - set(areas):
        parser.error(f"there is no area {unknown}; choose from {', '.join(areas)}")

    print(ROW.format("Job (CPU time)", "quote", "peer", "", "ratio", "target"))
    missed = 0
    for area in chosen:
        with tempfile.TemporaryDirectory(prefix="quote-bench-") as work:
            bench = Bench(Path(work))
            importlib.import_module(f"bench.{area}").run(bench)
            missed += bench.missed
    print(f"Targets missed: {missed}")


main()
