"""Macros under the parse transform, in the compiler's own VM."""

import os

import pytest

from support.tools import QUOTEC, otp_libraries

MACROS = """
let swap a b = <:erl.expr< {$b$, $a$} >>
let same e = e
let matches p e = <:erl.expr< case $e$ of $p$ -> true; _ -> false end >>
let here _ = <:erl.expr< {?MODULE, ?FUNCTION_NAME, ?FUNCTION_ARITY, ?LINE, ?MODULE_STRING "!"} >>
let again x = <:erl.expr< ?MODULE:f($x$) >>
let unknown () = <:erl.expr< ?OTHER >>
let text e = <:erl.expr< $str:Tree.to_string e$ >>
let mode () = <:erl.expr< $str:Option.value (Macro.defined "MODE") ~default:"none"$ >>
let constant name value =
  <:erl.form< -export([$atom:Tree.to_string name$/0]). $atom:Tree.to_string name$() -> $value$. >>
let broken _ = failwith "no"
"""
HEAD = "-module(u).\n-macro_modules([mac]).\n"
SHOW = """
    Show = fun(Problems) ->
        [io:format("~ts ~w ~ts~n", [File, Place, Module:format_error(What)])
         || {File, Entries} <- Problems, {Place, Module, What} <- Entries]
    end,
    Compile = fun(File, Options) ->
        case compile:file(File, [binary, return, {parse_transform, quote_transform} | Options]) of
            {ok, Name, Beam, Warnings} -> Show(Warnings), code:load_binary(Name, File, Beam);
            {error, Errors, _} -> Show(Errors)
        end
    end, """


@pytest.fixture
def in_vm(otp_app, erl, write):
    write("mac.ml", MACROS)
    settings = {"ERL_LIBS": str(otp_app.parent), "QUOTEC": str(QUOTEC)}
    return lambda program: erl(SHOW + program, env=os.environ | settings).out.splitlines()


def test_lines_columns_defines_and_includes_hold(in_vm, write):
    write("include/h.hrl", "header(Unused) -> mac:swap(1, 2).\n")
    write("u.erl", HEAD + """-export([f/1, g/0, header/1]).
f(1) ->
    mac:swap(
        error(first),
        0);
f(X) -> {mac:matches(_, X), mac:here([1,
    2]), mac:text(X+ 1), mac:mode()}.
-include("h.hrl").
g() -> mac:swap(mac:again(2),   Lost = 1).
-ifdef(MODE).
-record(unused, {a}).
-endif.
-macro({mac, constant, [small, [1, 2]]}).
""")
    assert in_vm("""
        Compile("u.erl", [{i, "include"}, {d, 'MODE', {fast, "x"}}]),
        try u:f(1) catch error:first:Stack -> io:format("~w~n", [element(4, hd(Stack))]) end,
        io:format("~0p~n", [{u:g(), u:small()}])""") == [
        "include/h.hrl {1,8} variable 'Unused' is unused",
        "u.erl {11,33} variable 'Lost' is unused",
        "u.erl {13,2} record unused is unused",
        "[{file,[117,46,101,114,108]},{line,6}]",
        r'{{1,{true,{u,f,1,8,"u!"},"X + 1","{fast,\"x\"}"}},[1,2]}']


def test_only_what_a_macro_makes_is_generated(in_vm, write):
    write("u.erl", HEAD + "f(X) -> mac:swap(X, g(1)).\n")
    assert in_vm("""
        {ok, Forms} = epp:parse_file("u.erl", [{location, {1, 1}}]),
        [io:format("~w~n", [Body])
         || {function, _, f, 1, [{clause, _, _, _, [Body]}]} <- emp1:parse_transform(Forms, [])]
        """) == ["{tuple,[{generated,true},{location,{3,9}}],[{call,{3,21},{atom,{3,21},g},"
                 "[{integer,{3,23},1}]},{var,{3,18},'X'}]}"]


def test_errors_are_the_compilers(in_vm, write):
    write("u.erl", HEAD + "f() -> mac:swap(1).\n\ng() ->  mac:broken(1).\n")
    write("v.erl", "-module(v).\n-macro_modules([mac]).\nf() -> mac:unknown().\n")
    write("w.erl", "-module(w).\n-macro_modules([mac]).\nf() -> mac:same(X).\ng( -> 1.\n")
    write("plain.erl", "-module(plain).\n")
    lines = in_vm("""
        [Compile(File, []) || File <- ["u.erl", "v.erl", "w.erl"]],
        os:putenv("QUOTEC", "./absent"),
        [Compile(File, []) || File <- ["plain.erl", "v.erl"]]""")
    assert lines[0] == ("u.erl {3,8} the macro mac:swap takes 2 arguments, but is given 1 "
                        "(mac.ml:2:5: mac:swap is defined here)")
    assert lines[1].startswith("u.erl {5,9} the macro mac:broken failed: ")
    assert "mac.ml:12:" in lines[1]
    assert lines[2:] == [
        "v.erl {3,8} a macro's code uses ?OTHER, which is not predefined here",
        "w.erl {4,4} syntax error before: '->'",
        "w.erl {3,17} variable 'X' is unbound",
        "v.erl none cannot find the program ./absent; put quotec on PATH, or its path in QUOTEC"]


def test_a_module_written_for_emp(in_vm, write):
    write("maker.erl", """-module(maker). -export([form/1, sum/1]).
        form(N) -> io_lib:format("n() -> ~w.", [N]).
        sum(Numbers) -> integer_to_list(lists:sum(Numbers)).""")
    write("u.erl", """-module(u). -export([n/0, s/1]).
        -compile({parse_transform, emp2}). -macro_modules([maker]).
        -macro({maker, form, [65]}).
        s(X) -> case X of maker:sum([1, 2]) -> three; _ -> other end.""")
    assert in_vm("{ok, u} = c:c(u), io:write({u:n(), u:s(3)})") == ["{65,three}"]


@pytest.mark.unsanitized
def test_real_code_keeps_its_annotations_through_a_macro(in_vm):
    (path,) = otp_libraries().glob("stdlib-*/src/base64.erl")
    assert in_vm(f"""
        {{ok, [_ | Forms]}} = epp:parse_file("{path}", [{{location, {{1, 1}}}}]),
        Call = fun(E) -> {{call, 1, {{remote, 1, {{atom, 1, mac}}, {{atom, 1, same}}}}, [E]}} end,
        Wrap = fun
            ({{function, A, F, N, Clauses}}) ->
                {{function, A, F, N,
                  [setelement(5, C, lists:map(Call, element(5, C))) || C <- Clauses]}};
            (Other) -> Other
        end,
        Given = [{{attribute, 1, macro_modules, [mac]}} | lists:map(Wrap, Forms)],
        Back = quote_transform:parse_transform(Given, [deterministic]),
        io:write({{length(Back) - length(Forms), Back -- Forms}})""") == ["{0,[]}"]


@pytest.mark.parametrize("folder", ["a $#b", "it's"])
def test_a_module_lists_the_files_of_its_macros(folder, in_vm, write):
    write(f"{folder}/other.ml", "let one () = <:erl.expr< 1 >>\n")
    write("u.erl", "-module(u). -export([f/0]). -macro_modules([other]). f() -> other:one().\n")
    assert in_vm(f"""
        Compile("u.erl", [{{i, "{folder}"}}]),
        Inputs = proplists:get_value(quote_inputs, u:module_info(attributes)),
        Before = quote_inputs:are_current(Inputs),
        file:write_file("{folder}/other.ml", ""),
        io:write([u:f(), Before, quote_inputs:are_current(Inputs)])
        """) == ["[1,true,false]"]
