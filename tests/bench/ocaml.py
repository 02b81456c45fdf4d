"""OCaml's parser and printer on the compiler's sources, beside compiler-libs; and the C++ API."""

from pathlib import Path

from bench.harness import Bench, Cost
from support.tools import QUOTEC, ocaml_version, unpack_ocaml_sources
from support.tools import run as run_command


def compiler_sources(bench: Bench, peer: Path) -> list[Path]:
    files = sorted(unpack_ocaml_sources(bench.work / "ocaml").rglob("*.ml"))
    return [path for path in files if "testsuite" not in path.parts
            and run_command(peer, "check", path, status=None).status == 0]


def run(bench: Bench) -> None:
    bench.build_peer("reprint_ocaml")
    peer = bench.work / "reprint_ocaml"
    sources = compiler_sources(bench, peer)
    size = f"{sum(path.stat().st_size for path in sources) / 1e6:.1f} MB"
    version = ["--ocaml", ocaml_version()]
    for verb, job in (("check", f"Parse OCaml: the compiler, {size}"),
                      ("print", "Parse and print OCaml: the compiler")):
        ours, theirs = bench.in_turns([QUOTEC, verb, *version, *sources], [peer, verb, *sources])
        bench.faster(job, ours, "compiler-libs", theirs, 8)
        bench.on_two_cores(f"OCaml {verb}: the compiler,", [QUOTEC, verb, *version, *sources])
    bench.dense_list("OCaml", "dense.ml", "let numbers = [{}]\n", ";")
    bench.alone("OCaml tags: the compiler", bench.measure([QUOTEC, "tags", *version, *sources]))

    tool = bench.build_tool("ocaml_tool")
    for verb, job in (("match", "C++: three patterns on each expression"),
                      ("map", "C++: map with a rewrite by pattern")):
        runs = [run_command(tool, verb, *sources).out.split() for _ in range(3)]
        bench.alone(job, Cost(min(float(seconds) for seconds, _ in runs)),
                    f"{int(runs[0][1]):,} expressions")

    function = "let f{0} x = match x with Some y when y > {0} -> [ y; {0} ] | _ -> []\n"
    small, large = (bench.write(f"m{count}.ml", "".join(map(function.format, range(count))))
                    for count in (50_000, 500_000))
    whole, tenth = bench.in_turns([QUOTEC, "print", large], [QUOTEC, "print", small])
    bench.grows("OCaml print: 500,000 functions", whole, tenth)
