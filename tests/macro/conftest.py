"""Fixtures that expand a program, compile it with the real compiler and give what it prints."""

import pytest

from support.tools import QUOTEC


@pytest.fixture
def compile_ocaml(write, ocamlc):
    def compile_main(macros, main, *flags, **options):
        write("macros.ml", macros)
        write("main.ml", main)
        preprocessor = f"'{QUOTEC}' expand --macros macros.ml"
        return ocamlc("-g", "-pp", preprocessor, *flags, "main.ml", "-o", "main", **options)
    return compile_main


@pytest.fixture
def run_ocaml(compile_ocaml, tool):
    def run_main(macros, main):
        compile_ocaml(macros, main)
        return tool("./main").out
    return run_main


@pytest.fixture
def expand_ocaml(write, quotec):
    def expand_main(macros, main, *flags, **options):
        write("macros.ml", macros)
        write("main.ml", main)
        return quotec("expand", "main.ml", "--macros", "macros.ml", *flags, **options)
    return expand_main


@pytest.fixture
def expand_erlang(write, quotec):
    """`forms` start on line 2 of main.erl, whose macro module is m."""
    def expand_main(forms, *flags, **options):
        write("main.erl", f"-module(main). -export([main/0]). -macro_modules([m]).\n{forms}\n")
        return quotec("expand", "main.erl", *flags, **options)
    return expand_main


@pytest.fixture
def run_erlang(expand_erlang, write, erlc, erl):
    """Gives the value of main:main(), as text."""
    def run_main(forms, *flags):
        write("out/main.erl", expand_erlang(forms, *flags).raw)
        erlc("out/main.erl")
        return erl('io:format("~0tp", [main:main()])').out
    return run_main
