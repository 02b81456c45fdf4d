"""The revised syntax and the constructors of Camlp4's Ast, with Camlp4 as the judge."""

import re
from pathlib import Path

import pytest

from support.tools import run

HERE = Path(__file__).parent
FORMS = (HERE / "forms.txt").read_text()
LIBRARY = ["arg.ml", "buffer.ml", "ephemeron.mli", "filename.ml", "random.ml", "stream.ml"]


def printing(text, tag="str_item"):
    return f"let () = Tree.print <:{tag}< {text} >>"


@pytest.fixture
def tree(tool, write):
    """tree(text, parser) is what the compiler gets from that parser of Camlp4's, line by line."""
    def read(text, parser="camlp4o", name="judged.ml"):
        write(name, text)
        return tool("ocamlc", "-w", "-a", "-stop-after", "parsing", "-dsource", "-pp", parser,
                    name).err.splitlines()
    return read


@pytest.fixture
def script(quotec, write):
    def run_script(text, *options, **settings):
        write("gen.ml", text)
        return quotec("run", "gen.ml", *options, **settings)
    return run_script


@pytest.fixture
def camlp4(tool, write):
    """camlp4(text) compiles a generator for camlp4orf, and gives what that prints."""
    def run_generator(text):
        write("peer.ml", text)
        tool("ocamlc", "-pp", "camlp4orf", "-I", "+camlp4", "dynlink.cma", "camlp4lib.cma",
             "peer.ml", "-o", "peer")
        return tool("./peer").out
    return run_generator


def test_each_form_gives_camlp4s_tree(script, tree):
    assert tree(script(printing(FORMS), "--revised").out) == tree(FORMS, "camlp4r")


def test_holes_build_and_match_as_in_camlp4(script, camlp4, tree):
    text = (HERE / "holes.ml").read_text()
    assert tree(script(text, "--revised").out) == tree(camlp4(text))


@pytest.mark.parametrize("name", LIBRARY)
def test_the_library_as_camlp4_prints_it(script, tree, name):
    original = Path(run("ocamlc", "-where").out.strip()) / name
    revised = run("camlp4o", "-printer", "r", "-no_comments", original).out
    tag = "sig_item" if name.endswith(".mli") else "str_item"
    ours = script(printing(revised, tag), "--revised").out
    assert tree(ours, name=name) == tree(revised, "camlp4r", name)


def copying(text, tag="str_item"):
    return ((HERE / "constructors.ml").read_text()
            + f"let () = Printers.OCaml.print_implem (str_item <:{tag}< {text} >>)\n")


def test_constructors_copy_each_form(script, tree):
    # No constructor matches these.
    forms = re.sub(r"a\.\{.*?\}", "a.(i)", FORMS.replace("C == M.C", "C"))
    assert tree(script(copying(forms), "--revised").out) == tree(forms, "camlp4r")


def test_constructors_copy_objects(script, tree):
    text = "let o : < m : #c; .. > = f (new M.c)#m (object (s) method m = {< x = 1 >} end)"
    assert tree(script(copying(text)).out) == tree(text)


def test_the_copy_is_a_program_of_camlp4s(camlp4, tree):
    assert tree(camlp4(copying("value f = C a b;"))) == tree("let f = C (a, b)")


def test_constructors_take_trees_apart_as_in_camlp4(script, camlp4):
    text = (HERE / "shapes.ml").read_text()
    assert script(text, "--revised").out == camlp4(text)


@pytest.mark.parametrize("tag, text, message", [
    ("str_item", "class c = object end;", "classes and objects are not supported"),
    ("expr", "f (object end)", "classes and objects are not supported"),
    ("expr", "a#m", "classes and objects are not supported"),
    ("ctyp", "list < m : t >", "classes and objects are not supported"),
    ("class_expr", "c", "classes and objects are not supported"),
    ("expr", "parser [ [: `x :] -> x ]", "stream parsers are not supported"),
    ("expr", "match s with parser []", "stream parsers are not supported"),
    ("expr", "[: `1 :]", "stream parsers are not supported"),
    ("expr", "if a then b", 'expected "else"'),
    ("expr", "a :: b", 'but found "::"'),
    ("expr", "f x := 1", "only a field, an element"),
    ("expr", "match a with A -> 1", 'expected "["'),
    ("ctyp", "'a list", "only a type's name takes arguments"),
    ("str_item", "let x = 1", 'expected "in"'),
    ("str_item", "value x = 1 value y = 2", 'expected ";"'),
])
def test_refusals(script, tag, text, message):
    error = script(printing(text, tag), "--revised", status=1).err
    assert message in error and "gen.ml:1:" in error


@pytest.mark.parametrize("tag, revised, ordinary", [
    ("expr", "[ $list:es$ :: r ]", "a :: b :: r"),
    ("expr", "C x $list:es$", "C (x, a, b)"),
    ("expr", "do { let open M in $list:es$ }", "let open M in a; b"),
    ("expr", "a.val.b.val", "!((!a).b)"),
    ("patt", "[ $list:ps$ :: r ]", "a :: b :: r"),
    ("patt", "C $list:ps$", "C (a, b)"),
    ("ctyp", "t $list:ts$", "(a, b) t"),
    ("ctyp", "$list:ts$ -> t", "a -> b -> t"),
    ("str_item", "type t = []; value effect = 1", r"type t = | let \#effect = 1"),
    ("sig_item", "module type T", "module type T"),
])
def test_what_camlp4_cannot_judge(script, tag, revised, ordinary):
    text = f"""let es = [ <:expr< a >>; <:expr< b >> ] and ps = [ <:patt< a >>; <:patt< b >> ]
        let ts = [ <:ctyp< a >>; <:ctyp< b >> ]
        let () = assert (<:{tag}< {revised} >> = Tree.parse "{tag}" {{x|{ordinary} |x}})"""
    script(text, "--revised")


def test_the_syntax_is_never_guessed(script):
    assert script(printing("[a :: b]", "expr")).out == "[ a :: b ]\n"
    assert script(printing("[a :: b]", "expr"), "--revised").out == "a :: b\n"
    script(printing("fun [ A -> 1 ]", "expr"), status=1)


def test_erlang_is_read_as_ever(script):
    assert script(printing("[A | B]", "erl.expr"), "--revised").out == "[A | B]\n"


@pytest.mark.parametrize("opening, link, closing", [
    ("do { ", "let a = 1; b; ", "c }"), ("[", "a; ", "b :: c]"), ("", "if a then b else ", "c"),
])
def test_chains_take_no_recursion(script, opening, link, closing):
    assert script(f"let _ = <:expr< {opening}{link * 20_000}{closing} >>", "--revised").out == ""


@pytest.mark.parametrize("tag", ["expr", "patt", "ctyp", "module_expr"])
def test_deep_nesting_ends_in_an_error(script, tag):
    assert "gen.ml:1:" in script(printing("(" * 50_000, tag), "--revised", status=1).err
