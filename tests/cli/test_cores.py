"""A command that takes many files does on all cores what it does on one."""

import os

import pytest

from support.tools import QUOTEC

ONE_CORE = ["taskset", "-c", min(os.sched_getaffinity(0))]


@pytest.fixture
def inputs(write):
    """The first files are the slowest, some are bad, and there are more than can wait at once."""
    names = []
    for number in range(300):
        size = 3000 if number < 2 else 1
        bad = ")" if number % 70 == 5 else ""
        write(f"h{number % 9}.hrl", "-define(A, 1).\n")
        write(f"m{number}.ml", f"let f{number} x = x + 1\n" * size + bad)
        write(f"m{number}.erl", f'-include("h{number % 9}.hrl").\n-warning({number}).\n'
              + f"f{number}() -> ?A + 1.\n" * size + bad)
        names += [f"m{number}.ml", f"m{number}.erl"]
    return names


@pytest.mark.unsanitized
@pytest.mark.parametrize("command", [
    ["check"], ["print"], ["tags"], ["find", "$_$ + 1"], ["rewrite", "$x$ + 1", "1 + $x$"],
], ids=lambda command: command[0])
def test_output_and_errors_keep_their_order(tool, inputs, command):
    call = [QUOTEC, *command, *inputs[:400], "missing.ml", *inputs[400:]]
    result = tool(*call, status=1)
    assert "m285.erl:" in result.err
    assert result == tool(*ONE_CORE, *call, status=1)


def test_a_depfile_keeps_its_order(tool, inputs, tmp_path):
    call = [QUOTEC, "tags", *inputs, "-o", "TAGS", "--depfile"]
    tool(*call, "all.d", status=1)
    tool(*ONE_CORE, *call, "one.d", status=1)
    assert "h8.hrl" in (tmp_path / "all.d").read_text()
    assert (tmp_path / "all.d").read_text() == (tmp_path / "one.d").read_text()


@pytest.mark.unsanitized
def test_templates(tool, write, tmp_path):
    write("site/shop.hrl", "-define(UNIT, eur).\n")
    write("site/shop.erl", '-module(shop).\n-export([unit/1]).\n-include("shop.hrl").\n'
                           "unit(_) -> ?UNIT.\n")
    write("site/base.html", "{{ a\n}}{% block a %}{% endblock %}")
    for number in range(40):
        write(f"site/p{number}.html", '{% extends "base.html" %}{% load shop %}{% block a %}'
              + "{{ a|unit|title }}" * (200 - 5 * number) + "{% endblock %}{{\nb }}")

    def outcome(*prefix):
        result = tool(*prefix, QUOTEC, "dtl", "site", "--out-dir", "out", "--runtime", "shared",
                      "--depfile", "out/deps")
        files = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
        tool("rm", "-r", "out")
        return result, files

    result, files = outcome()
    assert result.err.count("warning") == 41 and "shop.hrl" in files["deps"]
    assert (result, files) == outcome(*ONE_CORE)


def test_a_failure_leaves_no_folder(quotec, write, tmp_path):
    write("a.html", "a")
    quotec("dtl", "a.html", "--out-dir", "new/out/", "--depfile", "missing/deps", status=1)
    assert not (tmp_path / "new").exists()
    quotec("dtl", "a.html", "--out-dir", "new/out/")
    assert (tmp_path / "new/out/a_dtl.erl").exists()
