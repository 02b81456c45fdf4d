"""What quotec dtl refuses, and where it says the fault is."""

import pytest
from django.template import TemplateSyntaxError

from dtl.compare import engine

# Django rejects each of these too. The error is at the "^", which is not part of the template.
REJECTED = [
    ("{{ a|^uper }}", 'unknown filter "uper"; did you mean "upper"?'),
    ("é\n  {% ^fro x in y %}", 'unknown tag "fro"; did you mean "for"?'),
    ("a\n^{% if a %}b", "this tag is not closed; expected {% endif %}"),
    ("{% if a %}\n{% for a in b %}\n{% ^endif %}",
     'expected {% endfor %} before "endif", to close the tag on line 2'),
    ("\n{% if a\n  or b %}{% ^endif %}", 'the "{%" on line 2 is plain text'),
    ("{{ a|default:^“b” }}", 'expected a name or a literal, not "“b”"'),
    ("{% if a^–b %}{% endif %}", 'unexpected "–b"'),
    ("{% if a %}{% ^endfi %}", 'did you mean "endif"?'),
    ("{% ^else %}", '"else" has no tag to belong to'),
    ("^{% comment %}", "expected {% endcomment %}"),
    ("^{% verbatim %}a", "expected {% endverbatim %}"),
    ("^{{ }}", "this tag is empty"),
    ("{{ a|^default }}", "needs an argument"),
    ("{{ a|^upper:1 }}", "takes no argument"),
    ("{{ a|default^: 1 }}", "with no spaces"),
    ("{{ a^| }}", "expected a filter's name"),
    ("{{ a ^b }}", 'unexpected "b"'),
    ('{{ ^"a }}', "this string is not closed"),
    ("{{ ^a._b }}", "underscore"),
    ("{% for ^x l %}{% endfor %}", 'expected "in"'),
    ("{% for ^a b in l %}{% endfor %}", "with commas between them"),
    ("^{% if %}{% endif %}", "this tag ends too soon; the form is {% if CONDITION %}"),
    ("{% if a ^b %}{% endif %}", "expected an operator"),
    ("{% if a and ^or b %}{% endif %}", "expected a value"),
    ("{% if ^(a) %}{% endif %}", "cannot have parentheses"),
    ("{% if a %}{% else ^b %}{% endif %}", 'unexpected "b"'),
    ("{% block a %}{% endblock %}{% block ^a %}{% endblock %}", "already has a block"),
    ("{% block a %}{% endblock ^b %}", 'the open block is "a"'),
    ('{{ a }}^{% extends "b" %}', "must be the first tag"),
    ("{% with ^a %}{% endwith %}", "expected NAME=VALUE"),
    ("{% autoescape ^of %}{% endautoescape %}", "did you mean"),
    ("{% cycle 1 2 as row %}{% cycle ^rows %}", 'did you mean "row"?'),
    ("^{% resetcycle %}", "no cycle comes before"),
    ("{% filter ^safe %}{% endfilter %}", "use autoescape"),
    ("{% templatetag ^openblok %}", 'did you mean "openblock"?'),
    ("{% regroup a ^as b %}", 'expected "by"'),
    ("^{% widthratio 1 2 %}", "ends too soon"),
    ('{% include "a" only ^only %}', "given twice"),
    ("{{ 1|^intcomma }}", "add {% load humanize %}"),
    ('{% ^static "a" %}', "add {% load static %}"),
    ('{% ^ssi "a" %}', 'unknown tag "ssi"'),
    ("{% load ^nothing %}", 'there is no file "nothing.erl"'),
    ("{% load i18n %}{% blocktrans %}^{% if a %}{% endblocktrans %}", "only text and variables"),
]
# Django takes these, or fails only when it renders them.
UNSUPPORTED = [
    ("{% ^csrf_token %}", "needs Django itself"),
    ('{% ^url "home" %}', "needs Django itself"),
    ("{% load ^cache %}", 'needs Django itself, and there is no file "cache.erl"'),
    ("{% partialdef row %}{% endpartialdef %}{% partial ^rows %}", 'did you mean "row"?'),
    ('{% include ^"base.html#a" %}', '"base.html" has no partial "a"'),
    ("{% partialdef a %}{% partialdef ^a %}", 'already has a partial "a"'),
    ("{% partialdef a %}{% endpartialdef ^b %}", 'the open partialdef is "a"'),
    ("{% querystring ^a=1 %}", "give the dictionary"),
    ("{% load static %}^{% static %}", "the form is {% static PATH"),
    ("\n^{{ 1%s }}" % ("0" * 100_000), "is not an integer"),
    ("{% include ^name %}", "with --template"),
    ("{% extends ^name|lower %}", "with --template"),
    ("{% block a %}{{ ^block.super }}{% endblock %}", "needs a parent"),
    ('{% include ^"bsae.html" %}', 'did you mean "base.html"?'),
    ('{% include ^"card.html" %}', 'did you mean "parts/card.html"?'),
    ('{% include ^"prats/crad.html" %}', 'did you mean "parts/card.html"?'),
    ('{% extends ^"page.html" %}', 'cycle: "page.html" extends "page.html"'),
    ('{% include ^"../secret" %}', "outside the template folders"),
    ('{% include ^"a/../../secret" %}', "outside the template folders"),
    ('{% include ^"link" %}', "outside the template folders"),
    ('{% include ^"/secret" %}', "outside the template folders"),
    ('{% include ^"" %}', "not the name of a file"),
    ("{{ ^a.%s }}" % ("b" * 256), "at most 255 characters"),
    ("{{ ^1e999 }}", "too large"),
    ("^{% firstof " + "a " * 251 + "%}", "at most 250 values"),
    ("^{% with " + "a=1 " * 251 + "%}{% endwith %}", "at most 250 values"),
]


@pytest.mark.parametrize("marked, message", REJECTED + UNSUPPORTED, ids=lambda text: text[:30])
def test_errors_give_place_and_cause(marked, message, quotec, write, tmp_path):
    write("site/base.html", "")
    write("site/parts/card.html", "")
    (tmp_path / "site/link").symlink_to(write("secret", ""))
    write("site/page.html", marked.replace("^", ""))
    lines = marked[:marked.index("^")].split("\n")
    first = quotec("dtl", "site/page.html", "-o", "page.erl", status=1).err.splitlines()[0]
    assert first.startswith(f"site/page.html:{len(lines)}:{len(lines[-1]) + 1}: error: ")
    assert message in first
    assert not (tmp_path / "page.erl").exists()


@pytest.mark.parametrize("marked", [marked for marked, _ in REJECTED])
def test_django_rejects_them_too(marked, tmp_path):
    with pytest.raises(TemplateSyntaxError):
        engine(tmp_path).from_string(marked.replace("^", ""))


def test_an_error_in_another_file_names_that_file(quotec, write):
    write("a.html", '{% extends "b.html" %}')
    write("b.html", '\n{% extends "a.html" %}')
    error = quotec("dtl", "a.html", status=1).err
    assert error.startswith("b.html:2:12: error: the templates form a cycle: "
                            '"a.html" extends "b.html" extends "a.html"')


def test_text_must_be_utf8(quotec, write):
    write("a.html", b"caf\xe9")
    assert quotec("dtl", "a.html", status=1).err.startswith("a.html:1:4: error: this is not UTF-8")


@pytest.mark.parametrize("text", [
    "{% if a %}" * 100_000, "{{ a" + "|upper" * 100_000 + " }}", "{{ a" + ".b" * 100_000 + " }}",
    "{% if " + "not " * 100_000 + "a %}{% endif %}",
    "{% if a" + " == a" * 100_000 + " %}{% endif %}",
], ids=["tags", "filters", "dots", "not", "comparisons"])
def test_endless_nesting_is_refused(text, quotec):
    assert "nested too deeply" in quotec("dtl", "--module", "m", stdin=text, status=1).err


@pytest.mark.parametrize("opener, closer", [
    ("{% if a %}", "{% endif %}"), ("{% for a in a %}{{ forloop.last }}", "{% endfor %}"),
    ("{% with a=a.b %}", "{% endwith %}"), ("{% filter upper %}", "{% endfilter %}"),
])
def test_a_thousand_levels_compile(opener, closer, quotec):
    assert '"core"' in quotec("dtl", "--module", "m",
                              stdin=opener * 1000 + "core" + closer * 1000).out


@pytest.mark.unsanitized
@pytest.mark.parametrize("text", [
    "{% if a %}" + "{% elif b %}" * 100_000 + "core{% endif %}",
    "{% if a" + " or b" * 100_000 + " %}core{% endif %}",
], ids=["elif", "or"])
def test_chains_are_not_nesting(text, quotec):
    assert '"core"' in quotec("dtl", "--module", "m", stdin=text).out


def test_a_template_cannot_take_the_name_of_a_module_that_it_calls(quotec, write):
    write("shop.erl", "-module(shop).\n-export([f/1]).\nf(X) -> X.\n")
    write("shop.html", "{% load shop %}{{ day|f }}")
    assert 'calls a module "shop"' in quotec("dtl", "shop.html", status=1).err
    assert 'module "lists"' in quotec("dtl", "--runtime", "lists", "--only-runtime", status=1).err


def test_standard_input_sees_only_the_folders_that_are_given(quotec, write):
    write("secret", "")
    write("site/base.html", "")
    template = '{% include "secret" %}'
    quotec("dtl", "--module", "m", stdin=template)
    assert "no file" in quotec("dtl", "--module", "m", "-I", "site", stdin=template, status=1).err


@pytest.mark.unsanitized
def test_blocks_that_multiply_are_refused(quotec, write):
    write("0.html", "{% block a %}{% endblock %}")
    for level in range(1, 40):
        write(f"{level}.html", '{%% extends "%d.html" %%}{%% block a %%}%s{%% endblock %%}'
              % (level - 1, "{{ block.super }}x" * 9))
    assert "over 1000000 tags" in quotec("dtl", "39.html", status=1).err


def test_a_file_of_records_that_has_none_draws_a_warning(quotec, write):
    write("user.hrl", "% With these line ends, all is one comment.\r-record(user, {name}).\r")
    result = quotec("dtl", write("page.html", "{{ user.name }}"), "--records", "user.hrl")
    assert result.err == 'quotec: warning: "user.hrl" defines no record\n'
