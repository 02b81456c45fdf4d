"""Reading without the preprocessor takes every file that erlc takes."""

import pytest

HEAD = """\
-module(m).
-export([f/1]).
-define(COMMON(K), kind = K, id).
-define(GET(R, F), R#b.F).
-define(ON(A, B), V when V == A -> B).
-define(ARROW, -> % a comment
    ).
-define(PAIRS, a => 1, b => 2).
-define(CAUGHT, _:_ -> caught).
-record(b, {?COMMON(length([x])), text}).
"""
BODIES = [
    "f(L) -> case length(L) of ?ON(length([]), one); _ -> ?GET(#b{}, id) end.",
    "f(L) -> try length(L) of ?ON(1, one) catch ?CAUGHT after #b{} end.",
    "f(L) -> receive ?ON(1, one) after length(L) -> #{?PAIRS, c => #b{}} end.",
    "f(L) -> {length(L), #b{}}.\n-ifdef(NEVER).\nthis is ( not Erlang.\n-endif.",
]


@pytest.mark.parametrize("body", BODIES)
def test_a_rewrite_reaches_around_macros(body, quotec, erlc, write):
    path = write("m.erl", HEAD + body)
    erlc("m.erl")
    quotec("rewrite", "length($l$)", "len($l$)", "m.erl", "--write")
    assert path.read_text() == (HEAD + body).replace("length(", "len(")


@pytest.mark.parametrize("body", [*BODIES, "f(_) ?ARROW #b{} % why\n."])
def test_a_fresh_layout_is_the_same_module(body, quotec, write):
    write("same.ml", 'let () = Tree.print (Tree.read "m.erl")')
    path = write("m.erl", HEAD + body)
    before = quotec("print", "m.erl").out
    fresh = quotec("run", "same.ml", "--reformat").out
    assert fresh.count("%") == (HEAD + body).count("%")
    path.write_text(fresh)
    assert quotec("print", "m.erl").out == before


def test_what_is_kept_as_text_is_said_to_be_unsearched(quotec, write):
    write("m.erl", "-define(ARROW, ->).\nf() ?ARROW length([]).\n")
    result = quotec("find", "length($_$)", "m.erl")
    assert result.out == "" and "m.erl:2:1: warning: this is kept as text" in result.err


def test_a_predefined_macro_excuses_no_error(quotec, write):
    write("m.erl", "f() -> ?MODULE + .\n")
    assert "m.erl:1:18: error: expected" in quotec("find", "x", "m.erl", status=1).err
