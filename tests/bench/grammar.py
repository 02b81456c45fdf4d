"""A user's grammar, beside the same one under Camlp4."""

from bench.harness import PEERS, Bench
from support.tools import QUOTEC
from support.tools import run as run_command

DEFINITION = 'def rule{0}(width, height) = (width + {0}) * 2 - scale(height, "px", 3 * {0});\n'


def run(bench: Bench) -> None:
    bench.build_peer("grammar_camlp4")
    small, large = (bench.write(f"{count}.def", "".join(map(DEFINITION.format, range(count))))
                    for count in (12_000, 120_000))
    ours: list[object] = [QUOTEC, "run", PEERS / "grammar_camlp4.ml", "--"]
    theirs = [bench.work / "grammar_camlp4"]
    if run_command(*ours, small).raw != run_command(*theirs, small).raw:
        raise RuntimeError("the grammar gives something else under Camlp4")
    job = f"A script's grammar, {large.stat().st_size / 1e6:.1f} MB"
    whole, tenth, camlp4 = bench.in_turns([*ours, large], [*ours, small], [*theirs, large])
    bench.faster(job, whole, "Camlp4", camlp4, 5)
    bench.grows(job, whole, tenth)
