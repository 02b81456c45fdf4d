"""The command, and the compiled module as Erlang code sees it."""

import hashlib
import re

import pytest

from support.tools import ROOT


@pytest.fixture
def render(quotec, write, erlc, erl):
    """Compiles a template, and gives the page or error for each Erlang argument list."""
    def pages(text, *calls, options=()):
        write("page.html", text)
        quotec("dtl", "page.html", "-o", "page.erl", *options)
        erlc("page.erl")
        show = ('fun({ok, Page}) -> io:format("~ts~n", [iolist_to_binary(Page)]);'
                '(Error) -> io:format("~0tp~n", [Error]) end')
        results = ", ".join(f"page:render({call})" for call in calls)
        write("calls", f"lists:foreach({show}, [{results}]).")
        return erl('{ok, _} = file:script("calls")').out.splitlines()
    return pages


def test_every_shape_of_data(render):
    shapes = ['#{a => #{b => <<"é<"/utf8>>}}', '#{<<"a">> => #{<<"b">> => "é<"}}',
              '#{"a" => [{"b", \'é<\'}]}', '[{a, [{<<"b">>, "é<"}]}]', '[{a, {[{b, "é<"}]}}]',
              '#{a => fun() -> #{b => fun() -> "é<" end} end}',
              'fun(a) -> fun(b) -> "é<" end end']
    assert render("{{ a.b }}{{ a.b|upper }}{{ a.b|length }}", *shapes) == ["é&lt;É&lt;2"] * 7


def test_every_kind_of_value_is_escaped_once(render):
    values = {
        "'<x>'": "&lt;x&gt;", "{'<', 1}": "(&#x27;&lt;&#x27;, 1)", '"<日>"': "&lt;日&gt;",
        '{safe, "<i>"}': "<i>", '{safe, ["<", <<"i>">>]}': "<i>", 'fun() -> "&" end': "&amp;",
        '[<<"<">>]': "[&#x27;&lt;&#x27;]", "undefined": "", "null": "None", "true": "True",
        "fun lists:sort/1": "fun lists:sort/1", 'list_to_pid("<0.1.0>")': "&lt;0.1.0&gt;",
    }
    template = ('{{ v }}|{% cycle v v %}|{% filter cut:"" %}{{ v }}{% endfilter %}|'
                "{{ v|escape|escape }}")
    pages = render(template, *(f"#{{v => {value}}}" for value in values))
    assert pages == ["|".join([shown] * 4) for shown in values.values()]


def test_how_a_list_is_told_from_a_string(render):
    template = '{{ v }} {{ v|join:"," }} {{ v|first }} {% for x in v %}{{ x }};{% endfor %}'
    assert render(template, "#{v => [104, 105]}", "#{v => {list, [104, 105]}}", "#{v => [1, 2]}",
                  '#{v => <<"hi">>}', "#{v => {1, 2}}", "#{v => []}") == [
        "hi 104,105 104 104;105;", "[104, 105] 104,105 104 104;105;", "[1, 2] 1,2 1 1;2;",
        "hi h,i h h;i;", "(1, 2) 1,2 1 1;2;", "   "]


def test_a_number_after_a_dot_finds_a_key_of_any_kind(render):
    maps = [f"#{{m => #{{{key} => a}}}}" for key in ["7", "'7'", '"7"', '<<"7">>']]
    assert render("{{ m.7 }}", *maps) == ["a"] * 4


def test_maps_and_proplists_in_loops(render):
    template = "{% for k, v in m.items %}{{ k }}={{ v }} {% endfor %}{% if 'b' in m %}b{% endif %}"
    assert render(template, '#{m => #{b => 2, "c" => 3, <<"a">> => 1}}',
                  "#{m => [{b, 2}, {a, 1}]}", "#{m => {[{b, 2}]}}") == [
        "a=1 b=2 c=3 b", "b=2 a=1 b", "b=2 b"]


def test_every_kind_of_dictionary_behaves_alike(render):
    template = ('{{ d|length }} {{ d|json_script:"i"|striptags }} {% if "b" in d %}b{% endif %}'
                '{% if "c" in d %}c{% endif %} {% for r in rows|dictsort:"a" %}'
                "{{ r.a }}{{ r.b }}{{ r.c }}{{ r.d }};{% endfor %}")
    shapes = ["#{a => %d, b => 2}", '#{<<"a">> => %d, "b" => 2}', "[{a, %d}, {b, 2}]",
              '[{"a", %d}, {<<"b">>, 2}]', '{[{<<"a">>, %d}, {b, 2}]}']
    calls = [f"#{{d => {shape % 1}, rows => [{shape % 9}, {shape % 8}]}}" for shape in shapes]
    assert render(template, *calls) == ['2 {"a": 1, "b": 2} b 82;92;'] * 5


def test_a_proplist_in_a_tuple_is_no_sequence(render):
    template = "{% for k in d %}{{ k }}{% endfor %} {{ d|yesno }} {{ d|safe }}"
    assert render(template, "#{d => {[{b, 2}, {a, 1}]}}", "#{d => {[]}}") == [
        "ba yes {'a': 1, 'b': 2}", " no {}"]


def test_failures_are_returned(render):
    template = ("{% for a, b in v %}{% endfor %}{{ w|default:x }}"
                '{% if w %}{% include "page.html" %}{% endif %}')
    assert render(template, "", "#{v => 1}", "#{v => [1]}", "#{w => fun() -> throw(mine) end}",
                  "#{w => 1, x => 1}") == [
        '{error,{missing_variable,<<"x">>}}', "{error,{not_a_sequence,1}}",
        "{error,{cannot_unpack,2,1}}", "{error,mine}", "{error,includes_nested_too_deeply}"]


def test_the_helpers_make_no_atoms():
    runtime = "".join(path.read_text() for path in (ROOT / "gen/dtl/runtime").glob("*.erl"))
    assert "atom_to_binary" in runtime
    assert re.findall(r"\w+_to_(?:atom|term)\b", runtime) == []


def test_translation(render):
    template = ('{% trans "Hi" %} {{ _("Hi") }} {% trans "Hi" context "c" %} '
                '{% language "fr" %}{% get_current_language as l %}{% trans "Hi" %}'
                "{% endlanguage %} {% blocktrans count n=n %}A cat{% plural %}{{ n }} cats"
                "{% endblocktrans %} {{ l }}")
    by_locale = """[{locale, de}, {translation_fun, fun
        ("Hi", de) -> "Grüß"; ("Hi", {de, "c"}) -> <<"Tag">>; ("Hi", <<"fr">>) -> "Salut";
        ({"A cat", {"{{ n }} cats", 2}}, de) -> "{{n}} Katzen"; (_, _) -> default end}]"""
    assert render(template, "#{n => 1}", f"#{{n => 2}}, {by_locale}", f"#{{n => 3}}, {by_locale}",
                  "#{n => 1}, #{translation_fun => fun string:uppercase/1}") == [
        "Hi Hi Hi Hi A cat fr", "Grüß Grüß Tag Salut 2 Katzen fr", "Grüß Grüß Tag Salut 3 cats fr",
        "HI HI HI HI A CAT fr"]


def test_render_options(render):
    template = '{% now "Y-m-d H:i" %} {{ d|timesince }} {{ 1234.5|floatformat:"2g" }}'
    options = '[{now, {{2020, 3, 4}, {5, 6, 7}}}, {thousand_separator, ","}]'
    assert render(template, f"#{{d => {{2020, 3, 1}}}}, {options}") == [
        "2020-03-04 05:06 3\u00a0days, 5\u00a0hours 1,234.50"]


LIBRARY = """
-module(shop).
-export([inventory/1, money/1, money/2, make_link/2]).
-define(SIGN, "$").
inventory(filters) -> [money];
inventory(tags) -> [{link, make_link}].
money(Amount) -> money(Amount, ?SIGN).
money(Amount, Sign) -> iolist_to_binary([Sign, integer_to_list(Amount)]).
make_link([Path, {id, Id}], Options) ->
    {safe, ["<", proplists:get_value(host, Options), Path, integer_to_list(Id), ">"]}.
"""


def test_libraries(render, write, erlc, quotec):
    erlc(write("lib/shop.erl", LIBRARY))
    erlc(write("extra.erl", '-module(extra).\n-export([url/1]).\nurl(A) -> ["/<", A].\n'))
    template = ('{% load shop %}{{ 1|money }} {{ 2|money:"<" }} {% link "/p" id=3 %} '
                '{% link "/" id=4 as a %}{{ a|upper }} {% url "x" %}')
    options = ["-I", "lib", "--library", "extra.erl"]
    assert render(template, '#{}, [{host, "h"}]', options=options) == [
        "$1 &lt;2 <h/p3> &lt;H/4&gt; /&lt;x"]

    write("a.html", "{% load link from shop %}{{ 1|money }}")
    assert 'unknown filter "money"' in quotec("dtl", "a.html", "-I", "lib", status=1).err
    write("lib/shop.erl", LIBRARY.replace("[money]", "[monee]"))
    error = quotec("dtl", "a.html", "-I", "lib", status=1).err
    assert error.startswith("lib/shop.erl:5:24: error: ") and 'did you mean "money"?' in error


def test_an_iolist_from_a_library_is_text_where_text_is_wanted(render, write, erlc):
    erlc(write("my.erl", '-module(my).\n-compile([export_all, nowarn_export_all]).\n'
                         'twice(V) -> [V, "<", V].\nhalves(V) -> [V, <<"bc">>].\n'))
    template = ('{% load my %}{{ v|twice }} {{ v|twice|upper }} {{ v|twice|join:"-" }} '
                "{% filter twice %}é{% endfilter %} {% with t=v|twice %}{{ t }}{{ t|length }}"
                '{{ t|add:"!"|slice:"1:" }}{% if t == "a<a" and "a<" in t %}={% endif %}'
                "{% for part in t %}[{{ part }}]{% endfor %}{{ t|twice }}{% endwith %} "
                '{% firstof v|twice %} {{ v|twice|default:"z" }} {% twice v as t %}{{ t }}'
                '{% with h=v|halves %} {{ h }}{{ h|length }}{{ h|slice:"1:"|first }}{% endwith %}')
    assert render(template, '#{v => <<"a">>}') == [
        "a&lt;a A&lt;A a-&lt;-a é<é a&lt;a3&lt;a!=[a][&lt;][a]a&lt;a&lt;a&lt;a a&lt;a a&lt;a "
        "a&lt;a abc2bc"]


def test_block_tags_and_crashes(quotec, write, erlc, erl):
    write("ui.erl", """-module(ui).
        -export([inventory/1, card/2, titled/3, inverse/1]).
        inventory(filters) -> [inverse];
        inventory(block_tags) -> [card, {box, titled}].
        card(Content, []) -> {safe, ["<p>", Content, "</p>"]}.
        titled(Content, [Title], #{mark := Mark}) -> [Title, Mark, Content].
        inverse(mine) -> throw(mine);
        inverse(N) -> 1 / N.""")
    write("part.html", "{% load ui %}\n{{ n|inverse }}")
    write("page.html", '{% load ui %}{% card %}{{ s }}{% box s as b %}x{% endbox %}{{ b }}'
                       '{% endcard %}{% include "part.html" %}')
    quotec("dtl", "page.html", "-o", "page.erl")
    erlc("page.erl", "ui.erl")
    assert erl("""
        Render = fun(N) -> page:render(#{s => "&", n => N}, #{mark => ":"}) end,
        {ok, Page} = Render(2),
        {error, {crash, Function, Place, {error, badarith, Stack}}} = Render(0),
        {ui, inverse, 1, Frame} = lists:keyfind(ui, 1, Stack),
        io:format("~s ~0p", [Page, [Function, Place, Frame, Render(mine)]])""").out == (
        '<p>&amp;&amp;:x</p>\n0.5 [{ui,inverse,1},{"part.html",2},[{file,"ui.erl"},{line,8}],'
        "{error,mine}]")


def test_records(render, write, quotec):
    write("base.hrl", "-record(place, {city = <<>> :: binary()}).\n-record(empty, {}).\n")
    write("user.hrl", '-include("base.hrl").\n-record(user, {name, age = 0, home :: #place{}}).\n')
    template = ('{% for u in l|dictsort:"home.city" %}{{ u.name }}{{ u.age }}{{ u.home.city }}'
                "{{ u.other }};{% endfor %}{{ short.name }}")
    data = "#{l => [{user, '<', 1, {place, b}}, {user, x, 2, {place, a}}], short => {user, y}}"
    assert render(template, data, options=["--records", "user.hrl"]) == ["x2a;&lt;1b;"]

    write("other.hrl", "\n-record(user, {name}).\n")
    error = quotec("dtl", "page.html", "--records", "user.hrl", "--records", "other.hrl", status=1)
    assert error.err.startswith('other.hrl:2:1: error: an earlier record "user" has other fields')


def test_what_the_module_says_of_itself(quotec, write, erlc, erl, tmp_path):
    files = {"page.html": '{% extends "base.html" %}{% block a %}{{ x.y|add:z }}{% endblock %}',
             "lib/base.html": '{% block a %}{{ unused }}{% endblock %}{% include "row.html" %}',
             "lib/row.html": "{% for i in rows %}{{ i }}{{ forloop.first }}{% endfor %}" + "." * 64}
    for name, text in files.items():
        write(name, text)
    quotec("dtl", "page.html", "-I", "lib", "-o", "mine.erl", "--depfile", "mine.d")
    rule = (tmp_path / "mine.d").read_text().replace("\\\n", "")
    assert rule.split()[:4] == ["mine.erl:", *files]
    erlc("mine.erl")
    listed = erl('[io:format("~s ~s~n", [File, binary:encode_hex(list_to_binary(Sum))])'
                 " || {File, Sum} <- [mine:source() | mine:dependencies()]],"
                 'io:format("~w~n", [mine:variables()])').out.splitlines()
    sums = [f"{name} {hashlib.md5(text.encode()).hexdigest().upper()}"
            for name, text in files.items()]
    assert listed == [*sums, "[rows,x,z]"]


def test_the_name_of_the_module(quotec, write):
    write("my-page.html", "")
    assert "-module(my_page)." in quotec("dtl", "my-page.html").out
    assert "-module('A b')." in quotec("dtl", "my-page.html", "--module", "A b").out
    assert "--module" in quotec("dtl", status=2).err


def test_a_file_name_that_is_not_utf8(quotec, write, erlc, erl):
    quotec("dtl", write("\udcff.html", "").name, "-o", "page.erl")
    erlc("page.erl")
    assert erl('io:format("~w", [element(1, page:source())])').out == "<<255,46,104,116,109,108>>"


def test_a_module_holds_only_the_helpers_it_uses(quotec):
    def functions(text):
        module = quotec("dtl", "--module", "m", stdin=text).out
        return set(re.findall(r"^(\w+)\(", module, re.MULTILINE))

    assert len(functions("text")) == 5
    assert {name for name in functions("{{ a|upper }}") if "filter" in name} == {"filter_upper"}


def test_a_parent_of_the_same_name_comes_from_a_later_folder(render, write):
    write("theme/page.html", "[{% block a %}theme{% endblock %}]")
    template = '{% extends "page.html" %}{% block a %}my {{ block.super }}{% endblock %}'
    assert render(template, "", options=["-I", ".", "-I", "theme"]) == ["[my theme]"]


def test_a_byte_order_mark_and_crlf_change_nothing(render):
    assert render("\ufeff{% if a %}\r\n{% endif %}a\r\nb", "") == ["a", "b"]


def test_an_included_file_is_never_overwritten(quotec, write):
    write("a.html", '{% include "b.erl" %}')
    included = write("b.erl", "text")
    assert quotec("dtl", "a.html", "-o", "b.erl", status=None).status != 0
    assert included.read_text() == "text"
