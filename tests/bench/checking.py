"""How the time to check and compile a script grows with its length."""

from bench.harness import Bench, Command
from support.tools import QUOTEC

# A first line, and each of the others.
SCRIPTS = {
    "functions": ("let f0 e = e", "let f{n} e = <:expr< $f{before} e$ + $int:{n}$ >>"),
    "include and open": ("module M0 = struct end",
                         "module M{n} = struct include M{before} let v{n} = {n} + 1 end open M{n}"),
    "types that share a constructor": ("", "type t{n} = A | B let a : t{n} = A"),
}


def check(bench: Bench, first: str, line: str, count: int) -> Command:
    lines = [first, *(line.format(n=n, before=n - 1) for n in range(1, count))]
    return [QUOTEC, "run", "--check", bench.write(f"lines{count}.ml", "\n".join(lines))]


def run(bench: Bench) -> None:
    for job, (first, line) in SCRIPTS.items():
        whole, tenth = bench.in_turns(*(check(bench, first, line, n) for n in (100_000, 10_000)))
        bench.grows(f"Script: check 100,000 lines of {job}", whole, tenth, 13)
