"""Includes, options and faults, through the command line."""

import os

import pytest


def test_includes_options_and_libraries(quotec, write, tmp_path):
    write("src/m.erl", '-include("near.hrl").\n-include("far.hrl").\n'
                       '-include_lib("app/include/lib.hrl").\n-include("$HERE/last.hrl").\n'
                       "f() -> {?NEAR, ?FAR, ?LIB, ?LAST, ?FLAG, ?VALUE}.\n")
    write("src/near.hrl", "-define(NEAR, near).\n")
    write("include/far.hrl", "-define(FAR, ?FILE).\n")
    write("libs/app-1.9/include/lib.hrl", "-define(LIB, old).\n")
    write("libs/app-1.10/include/lib.hrl", "-define(LIB, new).\n")
    write("other/last.hrl", "-define(LAST, last).\n")
    quotec("print", "src/m.erl", "-I", "include", "-DFLAG", "-DVALUE={a,1}", "-o", "out.erl",
           "--depfile", "deps", env={**os.environ, "ERL_LIBS": "libs", "HERE": "other"})
    printed = (tmp_path / "out.erl").read_text()
    assert printed == 'f() -> {near, "src/m.erl", new, last, true, {a, 1}}.\n'
    assert "libs/app-1.10/include/lib.hrl" in (tmp_path / "deps").read_text()


@pytest.mark.parametrize("text, message", [
    ("-define(A, ?B).\n-define(B, ?A).\nf() -> ?A.",
     "3:9: error: the macro ?A is defined in terms of itself"),
    pytest.param("-define(A(X), ?X(X)).\nf() -> ?A(A).",
                 "error: the macros of this form expand to more than",
                 marks=pytest.mark.unsanitized),
    ('-include("m.erl").\n-include("m.erl").', '1:10: error: "m.erl" includes itself'),
    ('-include("gone.hrl").', '1:10: error: cannot find "gone.hrl"'),
    ("-define(COLOUR, 1).\nf() -> ?COLOR.",
     '2:9: error: the macro ?COLOR is not defined; did you mean "COLOUR"?'),
    ("-define(A(X), X).\nf() -> ?A(1, 2).",
     "2:9: error: the macro ?A is not defined for 2 arguments"),
    ("-define(A, 1).\n-define(A, 2).", "2:9: error: the macro ?A is already defined"),
    ("-a(?FUNCTION_NAME).", "1:5: error: ?FUNCTION_NAME can stand only inside a function"),
    ("-ifdef(A).", "1:2: error: this has no -endif"),
    ("-endif.", "1:2: error: this -endif has no -if"),
    ("-if(f()).\n-endif.", "1:5: error: a condition can hold only what a guard can"),
    ("-if((1 bsl 124) * 2 > 0).\n-endif.", "error: the integers of a condition must stay below"),
    ("-if(-1 bsl 1000 < 0).\n-endif.", "error: the integers of a condition must stay below"),
    ("-if(trunc(1.0e300) > 0).\n-endif.", "error: the integers of a condition must stay below"),
    ("-if(<<0:(1 bsl 40)>> > a).\n-endif.", "1:5: error: a segment's size in a condition must be"),
    ("-error({bad, 1}).", "1:1: error: -error({bad, 1})"),
    ("f() -> 1.\n-feature(maybe_expr, enable).", "2:1: error: -feature must come right after"),
    (b'f() -> "\xe9".', "1:9: error: this is not UTF-8"),
])
def test_faults(quotec, write, text, message):
    write("m.erl", text)
    result = quotec("print", "m.erl", status=1)
    assert message in result.err
    assert result.out == ""


def test_a_bad_definition_is_a_wrong_call(quotec, write):
    assert "-DA" in quotec("check", write("m.erl", ""), "-DA=f(", status=2).err


@pytest.mark.parametrize("text", [
    b'%% -*- coding: latin-1 -*-\nf() -> "\xe9".\n',
    '\ufeff\r\n  f() ->\t\r\n  "é" .  \r\n\r\n'.encode(),
    '#!/usr/bin/env escript\nf() -> "é".\n',
])
def test_encodings_and_untidy_files(quotec, write, text):
    assert quotec("print", write("m.erl", text)).out == 'f() -> "é".\n'


def test_documentation_from_a_file(quotec, write):
    write("m.md", "Text.")
    write("m.erl", '-moduledoc {file, "m.md"}.\n')
    assert quotec("print", "m.erl").out == '-moduledoc "Text.".\n'


def test_documentation_stays_a_string_in_the_external_format(quotec, write):
    text = '-moduledoc "".\n\n-doc "λ".\n'
    forms = quotec("forms", write("m.erl", text), "--etf").raw
    assert quotec("print", "--from-forms", stdin=forms).out == text


def test_a_bad_byte_spoils_only_its_form(quotec, write):
    write("m.erl", b'a() -> 1.\nb() -> {"\xe9", \'\xf0\', $\xe9, \xc3}.\nc() -> 2.\n% \xff')
    terms = quotec("forms", "m.erl", status=1).out.splitlines()
    assert [term[:11] for term in terms if term.startswith("{")][1:] == [
        "{function,1", "{error,{2,e", "{function,3", "{error,{4,e", "{eof,4}."]


def test_a_bad_form_becomes_an_entry(quotec, write, erl):
    write("m.erl", "a() -> 1.\nb() -> ).\nc() -> 37#1, 2.\nd() -> ?X.\ne() -> 2.\n")
    write("forms", quotec("forms", "m.erl", status=1).raw)
    result = erl("""
        {ok, [_, {function, 1, a, _, _}, B, C, D, {function, 5, e, _, _}, {eof, 6}]} =
            file:consult("forms"),
        [io:format("~b ~s~n", [Line, M:format_error(Why)])
         || {error, {Line, M, Why}} <- [B, C, D]]""")
    assert result.out.splitlines() == ['2 expected an expression, but found ")"',
                                       "3 a base must be from 2 to 36",
                                       "4 the macro ?X is not defined"]


@pytest.mark.parametrize("forms, message", [
    (b"{function,1,f,0,[{clause,1,[],[],[{what,1}]}]}.",
     "1:35: error: expected an expression in the abstract format"),
    (b"{function,1,f,0,[]}.", "1:1: error: a function needs at least one clause"),
    (b"\x83l\xff\xff\xff\xff", "the term is cut short"),
])
def test_bad_abstract_forms(quotec, forms, message):
    assert message in quotec("print", "--from-forms", stdin=forms, status=1).err


def test_line_directives_keep_the_lines_of_the_source(quotec, write, erlc, erl):
    write("src/h.hrl", "\n\nin_header(X) ->\n    1 / X.\n")
    write("src/m.erl", """-module(m).
-export([f/1, in_header/1, renamed/0]).
-include("h.hrl").
f(X) -> {a_rather_long_atom_number_1, a_rather_long_atom_number_2, a_rather_long_atom_number_3,
         "a text of several lines that is long enough to be split\\nif lines did not count",

         X
         + 1}.
-file("other.yrl", 50).
renamed() ->
    error(a).
""")
    quotec("print", "src/m.erl", "--line-directives", "-o", "m.erl")
    erlc("m.erl")
    result = erl("""
        [try Call() catch _:_:Trace ->
             [Place | _] = [Info || {m, _, _, Info} <- Trace],
             io:format("~s:~b ", [proplists:get_value(Key, Place) || Key <- [file, line]])
         end || Call <- [fun() -> m:f(a) end, fun() -> m:in_header(0) end, fun m:renamed/0]]""")
    assert result.out == "src/m.erl:8 src/h.hrl:4 other.yrl:52 "
