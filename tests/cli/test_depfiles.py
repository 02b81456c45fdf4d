"""make and ninja judge the depfile of an input with each odd name."""

import os
import string

import pytest

REFUSED = "\"&'*;<>?\\^`|\t"
NAMES = [f"a{c}b.txt" for c in string.punctuation.replace("/", "") + " \té"] + ["a[b]", "a(b)c"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_read_back_or_refused(name, quotec, tool, write):
    source = write(name, "A\n")
    call = ("variant", name, "-o", "out.ml", "--depfile", "out.d")
    if name[1] in REFUSED or name == "a[b]":
        assert "make or ninja would misread" in quotec(*call, status=1).err
        return
    os.utime(source, (1, 1))
    quotec(*call)
    write("Makefile", "out.ml:\n\t@echo stale\ninclude out.d\n")
    write("build.ninja", "rule g\n command = touch out.ml\n depfile = out.d\nbuild out.ml: g\n")
    tool("ninja")
    assert "stale" not in tool("make").out
    assert "no work" in tool("ninja", "-n").out
    os.utime(source, (2**32, 2**32))
    assert "stale" in tool("make").out
    assert "touch" in tool("ninja", "-n").out
    source.unlink()
    assert name[1] in "%=" or "stale" in tool("make").out
