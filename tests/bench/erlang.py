"""Erlang's parser, printer and abstract format on stdlib's sources, beside epp and erl_pp."""

import shutil
from pathlib import Path

from bench.harness import Bench, Command
from support.tools import QUOTEC, otp_libraries, otp_release
from support.tools import run as run_command

RELEASE = otp_release()


def stdlib_sources(bench: Bench) -> list[Path]:
    """A copy that has the one header of kernel's that it needs where both readers look."""
    (stdlib,) = otp_libraries().glob("stdlib-*")
    (logger,) = otp_libraries().glob("kernel-*/include/logger.hrl")
    for folder in ("src", "include"):
        shutil.copytree(stdlib / folder, bench.work / "stdlib" / folder)
    shutil.copy(logger, bench.work / "stdlib" / "include")
    sources = sorted((bench.work / "stdlib" / "src").glob("*.erl"))
    return [path for path in sources
            if run_command(*quotec(bench, "check"), path, status=None).status == 0]


def quotec(bench: Bench, *words: str) -> Command:
    return [QUOTEC, *words, "--otp", RELEASE, "-I", bench.work / "stdlib" / "include"]


def peer(bench: Bench, mode: str) -> Command:
    return ["erl", "-noshell", "+sbwt", "none", "+sbwtdcpu", "none", "+sbwtdio", "none",
            "-pa", bench.work, "-run", "reprint_erlang", "main", mode]


def module_of(bench: Bench, functions: int) -> Path:
    function = "f{0}(#r{{a = A}}, [H | T]) when A > {0} -> {{?M(H), f{0}(A, T)}}.\n"
    text = "-module(m).\n-record(r, {a}).\n-define(M(X), {X, ?LINE}).\n"
    return bench.write(f"m{functions}.erl", text + "".join(map(function.format, range(functions))))


def run(bench: Bench) -> None:
    bench.build_peer("reprint_erlang")
    sources = stdlib_sources(bench)
    size = f"{sum(path.stat().st_size for path in sources) / 1e6:.1f} MB"
    for job, verb, rival, target in [("Parse", "check", "epp", 25),
                                     ("Parse and print", "print", "epp, erl_pp", 30)]:
        ours, theirs = bench.in_turns([*quotec(bench, verb), *sources],
                                      [*peer(bench, verb), *sources])
        bench.faster(f"{job} Erlang: stdlib, {size}", ours, rival, theirs, target)
        bench.on_two_cores(f"Erlang {verb}: stdlib,", [*quotec(bench, verb), *sources])
    bench.dense_list("Erlang", "dense.erl", "numbers() -> [{}].\n", ",")
    bench.alone("Erlang tags: stdlib", bench.measure([QUOTEC, "tags", *sources]))

    largest = max(sources, key=lambda path: path.stat().st_size)
    for words in (["forms"], ["forms", "--etf"]):
        job = " ".join([*words, largest.name])
        bench.alone(job, bench.measure([*quotec(bench, *words), largest]),
                    f"{largest.stat().st_size / 1e6:.1f} MB of source")

    small, large = module_of(bench, 10_000), module_of(bench, 100_000)
    for verb in ("print", "forms"):
        whole, tenth = bench.in_turns(*([*quotec(bench, verb), path] for path in (large, small)))
        bench.grows(f"Erlang {verb}: 100,000 functions", whole, tenth)
