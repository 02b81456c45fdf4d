"""How long a user's C++ file takes to compile at -O2."""

from bench.harness import PEERS, Bench
from support.tools import ROOT, cpp_command


def run(bench: Bench) -> None:
    compiler = [*cpp_command(), "-O2", "-c"]
    source = ROOT / "samples/library/main.cpp"
    fmt, compiled, header_only = bench.in_turns(
        [*compiler, PEERS / "line_fmt.cpp"], [*compiler, "-DQUOTE_COMPILED", source],
        [*compiler, source])
    bench.within("Compile a user's file, compiled form", compiled, "fmt", fmt, 1.5)
    bench.within("Compile a user's file, header-only", header_only, "fmt", fmt, 20)
