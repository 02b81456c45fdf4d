"""ErlyDTL's meanings, from the command line and through the module quote_dtl."""

import os

import pytest

from dtl.cases import assert_pages
from support.tools import QUOTEC

DATA = """#{
    path => [<<"a">>, $/, <<"b">>], nested => [x, ["y", [<<"<">>], <<"z">>]], f => 1.0e20,
    bytes => [226, 130, 172], wide => "é日", yes => true, quote => "it's", n => 1, zero => 0,
    ten => "10", size => 2048, name => "James", lines => <<"<a\\nb">>, '_hidden' => h,
    words => "One two three-four", l => [x, y, z], t => {p, q}, m => #{7 => seven},
    empty_map => #{},
    u => {user, ada}, g => {1, {k, w, nil, nil}}, d => %s, tag => '<b>', pair => {'<', 1},
    rows => [[{k, a}], [{k, a}], [{k, b}]], outline => ["a", ["b"], "c"], day => {2020, 3, 4},
    moment => {{2020, 3, 4}, {5, 6, 7}}, earlier => {{2019, 3, 5}, {5, 6, 0}}
}"""


def test_pages(write, erl, tmp_path):
    write("part.html", "{{ n }}")
    write("user.hrl", "-record(user, {name}).\n")
    data = DATA % erl("io:write(dict:from_list([{k, v}]))").out
    assert_pages(tmp_path, "erlydtl_cases.txt", data, "[]", "--erlydtl", "--records", "user.hrl")


@pytest.fixture
def in_vm(otp_app, write, erl):
    """Runs a script in which Page(Module, Data, Options) and Say(Term) print a line."""
    def run_script(text):
        write("script", """
            Page = fun(Module, Data, Options) ->
                {ok, Text} = Module:render(Data, Options), io:format("~ts~n", [Text])
            end,
            Say = fun(Term) -> io:format("~0tp~n", [Term]) end,
            Quiet = [report, {out_dir, false}],
            """ + text + ".")
        settings = {"ERL_LIBS": str(otp_app.parent), "QUOTEC": str(QUOTEC)}
        return erl('{ok, _} = file:script("script")', env=os.environ | settings).out.splitlines()
    return run_script


def test_options_for_values(in_vm):
    assert in_vm("""
        Text = <<"{{ u.name }}{{ d }}{{ c.k }}{{ l.0 }}{{ t.1 }}">>,
        {ok, a} = quote_dtl:compile(Text, a, Quiet ++ [
            {record_info, [{user, [id, name]}]}, {auto_escape, false},
            {default_vars, [{d, fun() -> "<" end}, {unused, 1}]}, {constants, [{c, #{k => 2}}]},
            lists_0_based, {tuples_0_based, defer}]),
        Data = [{u, {user, 1, "&"}}, {c, other}, {l, [x, y]}, {t, {p, q}}],
        Page(a, Data, []),
        Page(a, dict:from_list([{d, <<"é"/utf8>>} | Data]), [tuples_0_based]),
        Say({a:variables(), a:default_variables(), a:constants()})""") == [
        "&<2xp", "&é2xq", "{[d,l,t,u],[d],[c]}"]


def test_translations(in_vm):
    assert in_vm("""
        Text = <<"{% trans 'Hi' %} {% blocktrans context 'c' %}to {{ n }}{% endblocktrans %} "
                 "{% trans n %} {{ d|date:'F E' }}">>,
        Early = fun("Hi", "de") -> <<"Grüß"/utf8>>; ("to {{ n }}", {"de", "c"}) -> "an {{n}}";
                   (_, _) -> default end,
        Options = [{locales, ["de", "fr"]}, {translation_fun, fun() -> Early end} | Quiet],
        {ok, a} = quote_dtl:compile_template(Text, a, Options),
        Late = fun(<<"x">>, _) -> "y"; ("May", {_, <<"alt. month">>}) -> "Maja";
                  ("May", _) -> "Mai" end,
        [Page(a, [{n, <<"x">>}, {d, {2020, 5, 1}}], [{locale, Locale}, {translation_fun, Late}])
         || Locale <- ["de", "fr"]],
        Say({a:translatable_strings(), a:translated_blocks()})""") == [
        "Grüß an x y Mai Maja", "Hi to x y Mai Maja", '{["Hi"],["to {{ n }}"]}']


def test_files_libraries_and_a_shared_runtime(in_vm, write, erlc, tmp_path):
    erlc(write("my_lib.erl", """-module(my_lib).
        -export([inventory/1, twice/1, link/2, read/2, old/1]).
        inventory(filters) -> lists:usort([twice, twice]);
        inventory(tags) -> [{a, link}].
        twice(V) -> [V, V].
        link([{to, To}], [{mark, Mark}]) -> ["<a ", To, Mark, ">"].
        old(undefined) -> "old".
        read("memory/base", [Text]) -> {ok, Text};
        read(Path, _) -> file:read_file(Path)."""))
    write("a $b/page", '{% extends "base" %}{% block a %}{% load mine %}{{ v|twice }}'
                       '{% a to=1|add:"x" %}{{ gone|old }}{% badge text=v %}'
                       "{% call other with m %}{% endblock %}")
    write("tags/badge", "({{ text }}{{ v }})")
    write("tags/pair", "{% badge text=a %}{% badge text=a %}")
    assert in_vm("""
        {ok, rt} = quote_dtl:compile_runtime(rt, [{compiler_options, [no_ssa_opt]} | Quiet]),
        Shared = [{runtime, rt} | Quiet],
        {ok, other} = quote_dtl:compile_template(["{{ k", <<" }}">>], "other", Shared),
        {ok, page, Beam, []} = quote_dtl:compile_file("a $b/page", page, [
            {out_dir, "ebin"}, binary, return, no_load, {doc_root, "memory"},
            {reader, {my_lib, read}}, {reader_options, ["[{% block a %}{% endblock %}]"]},
            {libraries, [{mine, my_lib}]}, {custom_filters_modules, [my_lib]},
            {custom_tags_dir, "tags"} | Shared]),
        {ok, Beam} = file:read_file("ebin/page.beam"),
        false = code:is_loaded(page),
        code:add_path("ebin"),
        Page(page, [{v, "<"}, {m, [{k, 1}]}], [{mark, "!"}]),
        Say([filename:basename(File) || {File, _} <- [page:source() | page:dependencies()]]),
        {ok, t} = quote_dtl:compile({dir, "tags"}, t, Shared),
        Say({t:pair([{a, 1}]), t:render(badge, [{text, x}]), t:render(none)})""") == [
        "[&lt;&lt;<a 1x!>old(&lt;)1]", '["page","base","badge"]',
        '{<<"(1)(1)">>,{ok,<<"(x)">>},{error,{no_template,none}}}']


def test_default_libraries(in_vm, write, erlc):
    erlc(write("my_lib.erl", """-module(my_lib).
        -export([inventory/1, twice/1]).
        inventory(filters) -> [twice];
        inventory(tags) -> [].
        twice(V) -> [V, V]."""))
    assert in_vm("""
        {ok, a} = quote_dtl:compile(<<"{{ 3|ordinal|twice }}">>, a, Quiet ++ [
            {libraries, [{mine, my_lib}]}, {default_libraries, [humanize, mine, absent]}]),
        Page(a, [], [])""") == [
        "a: Warning: the library absent needs a module absent that exports inventory/1", "3rd3rd"]


def test_errors_and_warnings(in_vm, write):
    write("site/page", '\n{% include "part" %}')
    write("site/part", "é {{ a|uper }}")
    write("secret", "")
    assert in_vm("""
        error = quote_dtl:compile_file("site/page", a),
        error = quote_dtl:compile("absent", a),
        error = quote_dtl:compile(<<"{% include 'absent' %}">>, a),
        error = quote_dtl:compile(<<"{{ a">>, a),
        error = quote_dtl:compile(<<>>, lists),
        error = quote_dtl:compile(<<>>, a, [{constants, [{p, self()}]} | Quiet]),
        {ok, a} = quote_dtl:compile(<<"{% load absent %}">>, a),
        {ok, a} = quote_dtl:compile(<<"{% load humanize %}{{ 3|ordinal }}">>, a, Quiet),
        Say(quote_dtl:compile(<<>>, a, [return, warnings_as_errors])),
        {ok, a} = quote_dtl:compile(<<"{% ssi f %}">>, a, [{doc_root, "site"} | Quiet]),
        Say(a:render([{f, "../secret"}]))""") == [
        'site/part:1:8: unknown filter "uper"; did you mean "upper"?',
        "absent: cannot read absent: no such file or directory",
        "a:1:12: cannot read ./absent: no such file or directory",
        'a:1:1: this tag, or a string in it, is not closed; expected "}}"',
        'lists: OTP has a module "lists"; choose another name',
        "a: the value of p holds a fun, pid, port or reference",
        "a: Warning: the library absent needs a module absent that exports inventory/1",
        "a: Warning: the module is not saved; give {out_dir, Folder}, "
        "or {out_dir, false} to say so",
        '{error,[{"a",[{none,quote_dtl,no_out_dir}]}],[]}',
        '{error,{read_file,<<"site/../secret">>,outside_doc_root}}']
