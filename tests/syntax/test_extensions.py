"""Quotations and rules that a macro script adds."""

import shutil
from pathlib import Path

import pytest

from support.tools import QUOTEC, ROOT

EXTENSIONS = Path(__file__).with_name("extensions.ml")
PROGRAM = """\
let a = unless x > 1 then f y; g
let b = let assume x in f x; g
let c = a < b with_ c with_ d ^ e < f
let d = a ^ b with_ c onto d onto e with_ (f with_ g)
let e = a * b plus c * d plus e - f
let f = g sum (1; unless a then b; sum (2)) h
let g = function nothing or_else Some nothing -> 1 | <:w< a b >> -> << c >>
type t = maybe (int) list either bool * t either u -> unit
const h = f x
const i = <:w< x y >>;;
<:names< j k >>;;
module type S = sig const n : maybe (t) val m : t end
"""


@pytest.fixture
def expand(quotec, write):
    def expand_file(text, script=EXTENSIONS, name="main.ml", status=0):
        result = quotec("expand", write(name, text).name, "--macros", script, status=status)
        return result.err if status else result.out
    return expand_file


@pytest.mark.unsanitized
def test_extensions_give_camlp4s_trees(expand, ocamlc, tool, write, tmp_path):
    write("ours.ml", expand(PROGRAM))
    shutil.copy(EXTENSIONS, tmp_path)
    ocamlc("-c", "-pp", "camlp4of", "-I", "+camlp4", EXTENSIONS.name)
    theirs = tool("camlp4o", "./extensions.cmo", "main.ml", "-printer", "o").out
    assert tool("camlp4o", "ours.ml", "-printer", "o", "-no_comments").out.split() == theirs.split()


def test_the_rest_of_a_file_and_its_comments_stay(expand):
    text = expand("let  a=0x1F (* one *)\nlet b = unless (* two *) a>1 then (* three *) f  a\n")
    for part in ("let  a=0x1F (* one *)", "(* two *)", "a>1", "(* three *)", "f  a"):
        assert text.count(part) == 1


def test_an_erlang_sigil_calls_its_expander(quotec, erlc, erl, write, tmp_path):
    write("words.ml", """let () = Quotation.add "words" Quotation.DynAst.erl_expr_tag
        (fun _ _ text ->
          let atom word = <:erl.expr< $atom:word$ >> in
          <:erl.expr< [$list:List.map atom (String.split_on_char ' ' text)$] >>)""")
    write("m.erl", '-module(m).\n-export([f/1]).\nf(~words"a b") -> ~words|c d|.\n')
    quotec("expand", "m.erl", "--macros", "words.ml", "-o", "m.out")
    write("m.erl", (tmp_path / "m.out").read_text())
    erlc("m.erl")
    erl("[c, d] = m:f([a, b])")
    write("m.erl", '-module(m).\nf() -> ~word"a".\n')
    assert 'm.erl:2:8: error: no script adds a quotation "word"' in quotec(
        "expand", "m.erl", "--macros", "words.ml", status=1).err


def test_embedded_code_keeps_its_place(ocamlc, write):
    write("main.ml", 'let pair a b = a + b\nlet n =\n  1 with_   "two"\n')
    assert "line 3, characters 12-17" in ocamlc(
        "-c", "-pp", f"{QUOTEC} expand --macros {EXTENSIONS}", "main.ml", status=2).err


@pytest.mark.parametrize("text, message", [
    ("let a = unless x do y", 'main.ml:1:18: error: expected "then", but found "do"'),
    ("let a = <:v< x >>", 'main.ml:1:9: error: no script adds a quotation "v" for an expression'),
    ("let a = <:w< x", "main.ml:1:9: error: this quotation has no closing >>"),
    ("let unless = 1", "main.ml:1:5: error: expected"),
])
def test_a_wrong_use_is_refused(text, message, expand):
    assert message in expand(text, status=1)


@pytest.mark.parametrize("statement, message", [
    ('DELETE_RULE Gram expr: "lazy"; SELF END', "the built-in rules of expr cannot be deleted"),
    ('EXTEND Gram expr: [ [ "try"; e = expr; "finally" -> e ] ]; END', "needs a second keyword"),
    ('EXTEND Gram expr: LEVEL "simple" [ [ e = SELF; "twice" -> e ] ]; END', "no operator at this"),
    ('EXTEND Gram binding: [ [ "x" -> <:binding< >> ] ]; END', "binding cannot be extended"),
    ('EXTEND Gram expr: [ [ "x"; n = INT -> n ] ]; END', "script.ml:2:39: error"),
])
def test_a_wrong_extension_is_refused(statement, message, expand, write):
    script = write("script.ml", f"open Camlp4.PreCast open Syntax;;\n{statement}")
    assert message in expand("let a = try b with _ -> c", script, status=1)


def test_the_json_sample(expand, ocamlc, tool, write):
    folder = ROOT / "samples/json"
    script = folder / "json_quotation.ml"
    ocamlc(write("out.ml", expand((folder / "main.ml").read_text(), script)), "-o", "main")
    assert tool("./main").out == "Ada is 36\nBo has 3 tags\nnot a user\n"
    for text, place in [("let a =\n <:json< [1 2] >>", "2:13"),
                        ("let a = {%json|\n[$f (,$]|}", "2:6")]:
        assert f"main.ml:{place}: error" in expand(text, script, status=1)


def test_the_machines_sample(quotec, ocaml, erlc, erl, write, tmp_path):
    folder = ROOT / "samples/machines"
    quotec("run", folder / "gen.ml", "--", folder / "door.fsm")
    ocaml(write("main.ml", """#use "door.ml";;
        assert (step ~force:11 Locked Kick = Some Opened && step ~force:1 Locked Kick = None)"""))
    erlc("door.erl")
    erl("{ok, opened} = door:step(11, locked, kick), error = door:step(1, locked, kick)")
    write("bad.fsm", "machine bad state a on go -> b end")
    assert "bad.fsm:1:21: error: there is no state b" in quotec(
        "run", folder / "gen.ml", "--", "bad.fsm", status=1).err
    assert not (tmp_path / "bad.ml").exists()
