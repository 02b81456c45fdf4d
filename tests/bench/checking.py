"""How the time to check and compile a script grows with its length."""

from bench.harness import Bench, Cost
from support.tools import QUOTEC

# A first line, and each of the others.
SCRIPTS = {
    "functions": ("let f0 e = e", "let f{n} e = <:expr< $f{before} e$ + $int:{n}$ >>"),
    "include and open": ("module M0 = struct end",
                         "module M{n} = struct include M{before} let v{n} = {n} + 1 end open M{n}"),
    "types that share a constructor": ("", "type t{n} = A | B let a : t{n} = A"),
}


def cost(bench: Bench, first: str, line: str, count: int) -> Cost:
    lines = [first, *(line.format(n=n, before=n - 1) for n in range(1, count))]
    return bench.measure([QUOTEC, "run", "--check", bench.write("checked.ml", "\n".join(lines))])


def run(bench: Bench) -> None:
    for job, (first, line) in SCRIPTS.items():
        bench.within(f"Script: check 100,000 lines of {job}", cost(bench, first, line, 100_000),
                     "a tenth of them", cost(bench, first, line, 10_000), 13)
