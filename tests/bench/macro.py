"""quotec expand: many calls, and real modules beside their compilers."""

import re
from collections.abc import Callable
from pathlib import Path

from bench.harness import Bench, Command
from support.tools import QUOTEC, ocaml_version, otp_libraries, otp_release
from support.tools import run as run_command

OCAML_MACROS = """
let either a b = <:expr< match $a$ with None -> $b$ | found -> found >>
let branch = function
  | <:expr< if $test$ then $a$ else $b$ >> -> <:expr< let t = $test$ in if t then $a$ else $b$ >>
  | other -> other
"""
ERLANG_MACROS = """
let either a b = <:erl.expr< case $a$ of false -> $b$; Found -> Found end >>
let is kind x = match kind with <:erl.expr< $atom:k$ >> -> <:erl.expr< $atom:"is_" ^ k$($x$) >>
"""
TEXT_MACROS = """-module(text).
-export([double/1]).
double(N) -> integer_to_list(2 * N).
"""


def many_ocaml_calls(bench: Bench, count: int) -> Command:
    text = "".join(f"let f{i} x = [%either x, Some {i}]\n" for i in range(count))
    return [QUOTEC, "expand", "--macros", "macros.ml", bench.write(f"calls{count}.ml", text)]


def many_ocaml_macros(bench: Bench, count: int) -> Command:
    """Each is called once, beside an extension that is another preprocessor's."""
    macros = "".join(f"let m{i} e = <:expr< $e$ + {i} >>\n" for i in range(count))
    text = "".join(f"let f{i} = [%m{i} [%other.name{i}]]\n" for i in range(count))
    return [QUOTEC, "expand", "--macros", bench.write(f"macros{count}.ml", macros),
            bench.write(f"names{count}.ml", text)]


def chained_ocaml_calls(bench: Bench, count: int) -> Command:
    text = "let f x =\n" + "let%branch x = x + 1 in\n" * count + "x\n"
    return [QUOTEC, "expand", "--macros", "macros.ml", bench.write(f"chain{count}.ml", text)]


def many_erlang_calls(bench: Bench, count: int, call: str = "m:either(X, {})") -> Command:
    functions = "".join(f"f{i}(X) -> {call.format(i)}.\n" for i in range(count))
    text = "-module(calls).\n-macro_modules([m, text]).\n" + functions
    return [QUOTEC, "expand", bench.write(f"calls{count}.erl", text)]


def many_vm_calls(bench: Bench, count: int) -> Command:
    return many_erlang_calls(bench, count, "text:double({})")


def scaling(bench: Bench, job: str, command: Callable[[Bench, int], Command]) -> None:
    whole, tenth = bench.in_turns(command(bench, 100_000), command(bench, 10_000))
    bench.grows(f"expand: 100,000 {job}", whole, tenth)


def beside_compiler(bench: Bench, source: Path, calls: int, options: Command,
                    compiler: list[str]) -> None:
    expand = [QUOTEC, "expand", *options, source]
    output = bench.work / "expanded" / source.name
    output.parent.mkdir(exist_ok=True)
    run_command(*expand, "-o", output, cwd=bench.work)
    ours, theirs = bench.in_turns(expand, [*compiler, output])
    bench.within(f"expand: {source.name}, {calls} calls", ours, compiler[0], theirs, 0.1)


def ocaml_module(bench: Bench, name: str) -> None:
    """A module of the standard library, in which each `if` has become a macro."""
    original = Path(run_command("ocamlc", "-where").out.strip()) / name
    code = run_command(QUOTEC, "print", original).out
    text = re.sub(r"\bif\b", "if%branch", code)
    source = bench.write(name, text)
    options = ["--ocaml", ocaml_version(), "--macros", "macros.ml"]
    trace = run_command(QUOTEC, "expand", *options, "--trace", source, cwd=bench.work).err
    beside_compiler(bench, source, trace.count(": expanding branch"), options, ["ocamlc", "-c"])


def erlang_module(bench: Bench, name: str) -> None:
    """A module of stdlib, in which the common type tests have become macros."""
    (original,) = otp_libraries().glob(f"stdlib-*/src/{name}")
    text, calls = re.subn(r"(?<![\w:])is_(integer|list|binary|atom|tuple)\(", r"m:is(\1, ",
                          original.read_text(encoding="utf-8"))
    source = bench.write(name, text + "-macro_modules([m]).\n")
    beside_compiler(bench, source, calls, ["--otp", otp_release()], ["erlc"])


def run(bench: Bench) -> None:
    bench.write("macros.ml", OCAML_MACROS)
    bench.write("m.ml", ERLANG_MACROS)
    bench.write("text.erl", TEXT_MACROS)
    scaling(bench, "OCaml calls", many_ocaml_calls)
    scaling(bench, "macros and extensions", many_ocaml_macros)
    scaling(bench, "calls in one let chain", chained_ocaml_calls)
    scaling(bench, "Erlang calls", many_erlang_calls)
    scaling(bench, "calls on erl", many_vm_calls)
    bench.alone("expand: one call on erl", bench.measure(many_vm_calls(bench, 1)))
    for name in ("list.ml", "map.ml", "scanf.ml"):
        ocaml_module(bench, name)
    for name in ("lists.erl", "string.erl"):
        erlang_module(bench, name)
