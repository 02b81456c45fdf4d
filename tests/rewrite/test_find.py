import json
import os
import pty
import subprocess

import pytest

from support.tools import QUOTEC


def test_a_match_shows_its_place_and_its_text_on_one_line(quotec, write):
    write("a.ml", 'let a = "not x" (* not y *)\nlet é = not\n   (not  z)\n')
    result = quotec("find", "not $_$", "a.ml")
    assert result.out == "a.ml:2:9: not (not  z)\na.ml:3:5: not  z\n"
    assert result.err == "2 matches in 1 of 1 file\n"


def test_json_has_the_end_and_the_holes(quotec, write):
    write("a.erl", 'f() -> io:format("~p",\n  [ 1 ], x).\n')
    pattern = "io:$atom:f$($str:s$, $list:rest$, $_$)"
    assert json.loads(quotec("find", pattern, "a.erl", "--json").out) == {
        "file": "a.erl", "line": 1, "column": 8, "end_line": 2, "end_column": 12,
        "text": 'io:format("~p",\n  [ 1 ], x)',
        "holes": {"f": "format", "s": "~p", "rest": ["[ 1 ]"]}}


def test_folders_are_walked_in_order_and_each_file_once(quotec, write, tmp_path):
    names = [f"src/{folder}/{index:03}.ml" for folder in "ab" for index in range(200)]
    for name in [*names, "src/_build/x.ml", "src/.git/x.ml", "src/x.txt"]:
        write(name, "let x = f 1\n")
    (tmp_path / "src/loop").symlink_to(".")
    found = quotec("find", "f $_$", "src", "src/a").out
    assert [line.partition(":")[0] for line in found.splitlines()] == names


def test_a_bad_file_is_reported_and_the_rest_are_done(quotec, write):
    write("a.ml", "let = (\n")
    write("b.ml", "let x = f 1\n")
    result = quotec("find", "f $_$", ".", "absent.ml", status=1)
    assert result.out == "b.ml:1:9: f 1\n"
    assert "a.ml:1:5: error" in result.err and "cannot read absent.ml" in result.err
    assert result.err.endswith("1 match in 1 of 3 files; 2 with errors\n")


@pytest.mark.parametrize("arguments, files", [
    (["f($_$)"], ["a.erl", "a.ml"]),
    (["f($_$)", "--lang", "erlang"], ["a.erl"]),
    (["f $_$"], ["a.ml"]),
    (["t()", "--as", "type"], ["a.erl"]),
    (["t", "--as", "ctyp"], ["a.ml", "a.mli"]),
    (["Old", "--as", "ident"], ["a.ml"]),
    (["let $_$ = $_$", "--as", "str_item"], ["a.ml"]),
])
def test_each_file_is_read_in_its_own_language(arguments, files, quotec, write):
    write("a.ml", "open Old\nlet x : t = f 1\n")
    write("a.mli", "val x : t\n")
    write("a.erl", "-spec g() -> t().\ng() -> f(1).\n")
    found = quotec("find", *arguments, ".").out
    assert [line.partition(":")[0] for line in found.splitlines()] == files


def test_a_name_without_a_dot_has_its_own_place(quotec, write):
    write("a.ml", "open (* Old *) Old\nlet x = Old.f (y : Old.t)\n")
    assert quotec("find", "Old", "--as", "ident", "a.ml").out == (
        "a.ml:1:16: Old\na.ml:2:9: Old\na.ml:2:20: Old\n")


def test_a_name_that_cannot_be_rewritten_is_shown_in_its_file(quotec, write):
    write("a.ml", "let x = 1\nopen Old\n")
    result = quotec("rewrite", "$uid:m$", "$lid:m$", "--as", "ident", "a.ml", status=1)
    assert result.err.startswith('a.ml:2:6: error: "Old" is not a lowercase name')


def test_verify_fails_on_a_match(quotec, write):
    write("a.ml", "let x = f 1\n")
    assert quotec("find", "f $_$", "a.ml", "--verify", status=1).out == "a.ml:1:9: f 1\n"
    assert quotec("find", "g $_$", "a.ml", "--verify").out == ""


@pytest.mark.parametrize("arguments, message", [
    (["f ("], "<pattern>:1:4: error: expected"),
    (["[$list:a$; $list:b$]"], "only one $list: hole"),
    (["x", "--as", "exp"], 'did you mean "expr"?'),
    (["let a = 1 let b = 2", "--as", "str_item"], "a pattern is just a structure item"),
])
def test_a_wrong_pattern_is_a_wrong_call(arguments, message, quotec, write):
    write("a.ml", "")
    assert message in quotec("find", *arguments, "a.ml", status=2).err


def test_a_terminal_gets_colour_and_no_escape_from_a_file(write, tmp_path):
    write("a.ml", 'let x = f "\x1b[2J\x9b2J"\n')
    reader, terminal = pty.openpty()
    subprocess.run([QUOTEC, "find", "f $_$", "a.ml"], stdout=terminal, cwd=tmp_path, check=True,
                   env={**os.environ, "NO_COLOR": ""})
    assert os.read(reader, 999) == b'\x1b[35ma.ml\x1b[0m:\x1b[32m1:9\x1b[0m: f "?[2J?2J"\r\n'


@pytest.mark.parametrize("name, text, pattern", [
    ("a.erl", "f() -> 'r\\145v'([]).", "rev($_$)"),
    ("a.erl", "f() -> g(1_0).", "g(10)"),
    ("a.ml", "let[@a List.rev l] x = 1", "List.rev $_$"),
    ("a.ml", "let x = g ~label", "g ~label:label"),
    ("a.ml", "let x = g y", "g ($list:_$ mod y)")])
def test_a_match_need_not_be_spelled_as_its_pattern(name, text, pattern, quotec, write):
    write(name, text)
    assert quotec("find", pattern, name).err == "1 match in 1 of 1 file\n"
