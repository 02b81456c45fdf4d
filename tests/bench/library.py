"""The C++ API's verbs, which have no peer, at two sizes to show how they grow."""

from bench.harness import Bench, Cost
from support.tools import run as run_command

JOBS = {
    "build": "Build {} sums `f n + 0`",
    "match": "Match {} sums",
    "map": "map that rewrites {} sums",
    "ocaml-term": "`$term:` and print, {} structs, OCaml",
    "erlang-term": "`$term:` and print, {} structs, Erlang",
}


def run(bench: Bench) -> None:
    tool = bench.build_tool("library_tool")

    def best(job: str, count: int) -> Cost:
        return Cost(min(float(run_command(tool, job, count).out) for _ in range(3)))

    for job, title in JOBS.items():
        bench.grows(title.format("10^6"), best(job, 1_000_000), best(job, 100_000))
