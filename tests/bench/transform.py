"""The parse transform, beside erlc on the same code without macros."""

import re

from bench.harness import Bench
from support.tools import QUOTEC, otp_libraries
from support.tools import run as run_command

MACROS = "let is_list x = <:erl.expr< is_list($x$) >>\n"
TRANSFORM = "+{parse_transform,quote_transform}"


def module(bench: Bench, name: str, text: str) -> None:
    with_macros, calls = re.subn(r"(?<![\w:])is_list\(", "m:is_list(", text, count=5)
    source = bench.write(name, re.sub(r"(?m)^-module\(.*\)\.", r"\g<0> -macro_modules([m]).",
                                      with_macros))
    erlc = ["erlc", "-pa", "ebin", TRANSFORM, source.name]
    run_command("env", "QUOTEC=./recorder", *erlc, cwd=bench.work)
    # The VM does not wait for its programs, so their time is no part of erlc's.
    compiling, expanding, plain = bench.in_turns(
        ["env", f"QUOTEC={QUOTEC}", *erlc], [QUOTEC, "transform", "request.etf"],
        ["erlc", bench.write(f"plain/{name}", text)])
    bench.within(f"transform: {name}, {calls} call{'s' * (calls > 1)}", compiling + expanding,
                 "erlc", plain, 1.1)


def run(bench: Bench) -> None:
    bench.write("recorder", f'#!/bin/sh\ncp "$2" request.etf\nexec "{QUOTEC}" "$@"\n').chmod(0o755)
    run_command(QUOTEC, "otp-app", bench.work)
    for folder in ("ebin", "plain"):
        (bench.work / folder).mkdir()
    run_command("erlc", "-o", bench.work / "ebin", *(bench.work / "src").glob("*.erl"))
    bench.write("m.ml", MACROS)
    module(bench, "small.erl", "-module(small).\n-export([f/1]).\nf(X) -> is_list(X).\n")
    for name in ("queue.erl", "string.erl"):
        (original,) = otp_libraries().glob(f"stdlib-*/src/{name}")
        module(bench, name, original.read_text(encoding="utf-8"))
