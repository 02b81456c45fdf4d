"""Macros in Erlang that take and return code, under the transform and under expand."""

import os

import pytest

from support.tools import QUOTEC

CONTROL = """-module(control).
-export([twice/1, by_hand/1, with_it/2, line/1, nested/1, getter/1, bad/0, form/0, text/1]).
-tree_macros([twice/1, by_hand/1, with_it/2, line/1, nested/1, getter/1, bad/0, form/0]).
-include_lib("syntax_tools/include/merl.hrl").
twice(E) -> ?Q("begin T = _@E, T + T end").
by_hand(E) -> A = element(2, E), T = {var, A, 'T'}, [{match, A, T, ?Q("[_@E]")}, T].
with_it(E, Body) -> ?Q("begin Caller@It = _@E, _@Body end").
line(E) -> merl:term(erl_anno:location(element(2, E))).
nested(E) -> ?Q("begin T = _@E, control:twice(T) + T end").
getter(Name) -> ?Q(["-export(['@Name'/0]).", "'@Name'() -> got."]).
bad() -> "text".
form() -> ?Q("f() -> 1.").
text(N) -> integer_to_list(N).
"""
HEAD = "-module(u).\n-export([f/0]).\n-macro_modules([control]).\n"


@pytest.mark.parametrize("way", ["transform", "expand"])
def test_trees_are_hygienic(way, otp_app, write, quotec, erlc, erl):
    write("control.erl", CONTROL)
    write("u.erl", HEAD + """f() ->
    T = 1,
    {control:twice(T + 1), control:twice(control:twice(5)), control:by_hand(+T),
     control:with_it(7, It + T), control:line(x), control:nested(T + control:text(2))}.
-macro({control, getter, [g]}).
""")
    if way == "expand":
        quotec("expand", "u.erl", "-o", write("out/u.erl", ""))
        erlc("out/u.erl")
    else:
        erlc("-pa", otp_app / "ebin", "+{parse_transform,quote_transform}", "u.erl",
             env=os.environ | {"QUOTEC": str(QUOTEC)})
    assert erl("io:write({u:f(), u:g()})").out == "{{4,20,[1],8,{7,47},9},got}"


def test_what_is_not_code_is_refused(write, quotec):
    write("control.erl", CONTROL)
    write("typo.erl", "-module(typo).\n-tree_macros([f/1]).\n")
    write("u.erl", HEAD + "f() -> control:bad().\ng() -> control:form().\n-macro({typo, f, []}).\n")
    errors = quotec("expand", "u.erl", status=1).err
    assert 'u.erl:4:8: error: the macro control:bad failed: it returned "text", which' in errors
    assert "u.erl:5:8: error: the macro control:form failed: what it returned is not an" in errors
    assert "-tree_macros lists {f,1}, which is no exported function" in errors
