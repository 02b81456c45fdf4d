"""Every tag, against Django."""

import itertools
import random

import pytest
from django.template import defaulttags, loader_tags
from django.utils.safestring import mark_safe

from dtl.compare import assert_same_as_django

DATA = {
    "s": "<a href='x'>&", "u": "héllo wörld", "l": ["a", "<b>", "c"], "n": [1, 1, 2, 3, 3],
    "m": {"a": 1, "k": "<v>"}, "t": True, "f": False, "none": None, "one": 1, "e": "", "el": [],
    "pairs": [["a", 1], ("b", 2), "cd"], "grid": [[1, 1], [1, 2], []], "ключ": "é",
    "shadow": {"items": "mine", "0": "zero", "upper": "up"},
    "people": [{"name": "Zoë <z>", "city": "Oslo"}, {"name": "Al", "city": "Oslo"},
               {"name": "Bo", "city": "Riga"}, {"name": "Cy"}],
    "tree": {"name": "r", "kids": [{"name": "<a>", "kids": [{"name": "b"}]}, {"name": "c"}]},
}
VALUES = ["", "a", "<é>", "1", mark_safe("<i>"), 0, 1, 2.5, 1.0, None, True, False, [1], [1, 2],
          ["a", None], (1,), {}, {"a": 1}]

FILES = {
    "base.html": "[{% block a %}A{{ s }}{% endblock %}|{% block b %}B{% block c %}C{% endblock c %}"
                 "{% endblock %}]",
    "middle.html": '{% extends "base.html" %}{% block a %}m{{ block.super }}{% endblock %}'
                   "{% block c %}{% block d %}D{% endblock %}{% endblock %}",
    "loop.html": "{% for x in l %}{% block row %}{{ x }}{% cycle 1 2 %}{% endblock %}{% endfor %}",
    "raw.html": "{% autoescape off %}{% block a %}{{ s }}{% endblock %}{% endautoescape %}",
    "row.html": "({{ x }}/{{ one }}/{{ forloop.counter }}{{ forloop.parentloop.last }})",
    "state.html": "{% cycle 'p' 'q' %}{% ifchanged x %}{{ x }}{% endifchanged %}{% firstof 9 as one %}",
    "tree.html": "{{ node.name }}({% for node in node.kids %}{% include 'tree.html' %}{% endfor %})",
    "sub/a.html": '{% include "./b.html" %}{% include "../row.html" %}',
    "sub/b.html": "b",
}

TEMPLATES = r"""

plain é 😀 "quoted" \ ~p $x$ >> %
a {{ b {% c {# d
{ {{ one }} } {{one}}{#c#}{# {{ x }} #}}}
{{ "a\"b\\c\n" }}{{ 'it\'s <' }}{{ 007 }}{{ -1.50 }}{{ +2 }}{{ 1e3 }}{{ .5 }}{{ 1. }}{{ 1_0 }}
{{ 123456789012345678901234567890 }}{{ True }}{{ False }}{{ None }}{{ ключ }}{{ s | upper }}
{{ l.0 }}{{ l.1 }}{{ l.9 }}{{ u.1 }}{{ pairs.1.0 }}{{ m.k }}{{ m.x.y }}{{ one.x }}{{ m..k }}
{{ shadow.items }}{{ shadow.0 }}{{ shadow.upper }}{{ m.keys|join:"," }}{{ m.values|length }}
{{ u.upper }}{{ u.title }}{{ u.split|join:"+" }}{{ s.lower }}{{ u.strip }}{{ missing.upper }}
{% with v="é a" %}{{ v.title }}{% endwith %}{{ missing.title }}{{ one.title }}
{{ l }}{{ m }}{{ pairs }}{{ grid }}{{ people.0.name }}
{% autoescape off %}{{ s }}{{ l }}{% autoescape on %}{{ s }}{% endautoescape %}{% endautoescape %}
{% comment %}{% if %}{{ }}{% endcomment %}{% comment "it's" %}x{% endcomment %}
{% verbatim %}{{ a }}{% if %}{# c #}{% endverbatim %}{% verbatim %}{% endverbatim %}
{% verbatim x %}{% endverbatim %}{% endverbatim x %}
{% templatetag openblock %}{% templatetag closeblock %}{% templatetag openvariable %}
{% templatetag closevariable %}{% templatetag openbrace %}{% templatetag closebrace %}
{% templatetag opencomment %}{% templatetag closecomment %}
{% if f %}a{% elif e %}b{% elif l %}c{% else %}d{% endif %}{% if t %}{% endif %}
{% if True %}a{% endif %}{% if not None %}b{% endif %}{% if 0 or "" %}c{% endif %}
{% if missing is None %}a{% endif %}{% if missing == "" %}b{% endif %}{% if el %}c{% endif %}
{% if missing|default_if_none:1 %}a{% endif %}{% if missing|length == 0 %}b{% endif %}
{% if e|default:missing %}a{% else %}b{% endif %}{% if not e|default:missing %}c{% endif %}
{% if t or s|center:"x" %}a{% endif %}{% if s|center:"x" or t %}b{% endif %}
{% if s|center:"x" %}a{% endif %}
{% if one == 1 == t %}a{% endif %}{% if not "a" in l %}b{% endif %}{% if not not t %}c{% endif %}
{% if one == not f %}a{% endif %}{% if t is not f in n %}b{% endif %}
{% ifequal one 1 %}a{% else %}b{% endifequal %}{% ifnotequal s "x" %}c{% endifnotequal %}
{% ifequal missing None %}a{% endifequal %}
{% ifequal e|default:missing 1 %}a{% endifequal %}
{% for x in l %}{{ forloop.counter }}{{ forloop.counter0 }}{{ forloop.revcounter }}{% endfor %}
{% for x in l reversed %}{{ x }}{{ forloop.revcounter0 }}{{ forloop.first }}{% endfor %}{{ x }}
{% for x in l %}{% if forloop.last %}!{% endif %}{{ forloop.nothing }}{{ forloop.parentloop }}{% endfor %}
{% for r in grid %}{% for x in r %}{{ forloop.parentloop.revcounter }}{% empty %}{{ forloop.counter }}{% endfor %}{% endfor %}
{% for x in l %}{% with o=forloop %}{% for x in x %}{{ o.counter }}{{ o.last }}{% endfor %}{% endwith %}{% endfor %}
{% for x in l %}{% if forloop %}y{% endif %}{% if forloop.counter|divisibleby:2 %}e{% endif %}{% endfor %}
{% for a,b in pairs %}{{ a }}{{ b }}{% endfor %}{% for a , b in m.items reversed %}{{ b }}{% endfor %}
{% for a, b, c in pairs %}{% endfor %}
{% for a, a in pairs %}{{ a }}{% endfor %}{% for forloop in l %}{{ forloop }}{% endfor %}
{% for x in l %}{% endfor %}{% for k in m %}{{ k }}{% endfor %}{% for c in "a<" %}{{ c }}{% endfor %}
{% for x in el %}{% empty %}{% firstof 2 as one %}{{ one }}{% endfor %}{{ one }}
{% for x in l %}[{{ last }}]{% firstof x as last %}{% endfor %}{{ last }}
{% for a, b in pairs %}[{{ last }}]{% firstof a as last %}{% endfor %}
{% for x in l %}{% if forloop.first %}{% firstof x as one %}{% endif %}{{ one }}{% endfor %}{{ one }}
{% for Out in l %}{% for out in Out %}{% for data in out %}{{ data }}{{ one }}{% endfor %}{% endfor %}{% endfor %}
{% with a=s b=one|add:1 %}{{ a }}{{ b }}{% with a=b b=a %}{{ a }}{{ b }}{% endwith %}{% endwith %}{{ a }}
{% with s as a and "<" as b %}{{ a }}{{ b }}{% endwith %}{% with unused=1 %}{% endwith %}
{% with a=missing %}{% if a is None %}n{% endif %}{{ e|default:a }}{% endwith %}
{% with a=True %}{% if a %}{% if a and not a %}x{% else %}y{% endif %}{% endif %}{% endwith %}
{% for x in n %}{% cycle "<" s one missing %}{% endfor %}{% cycle 1 2 %}{% cycle 1 2 %}
{% for r in grid %}{% for x in r %}{% cycle "a" "b" "c" %}{% endfor %}{% endfor %}
{% for r in grid %}{% for x in r %}{% cycle "a" "b" "c" %}{% endfor %}{% resetcycle %}{% endfor %}
{% cycle "a" s as c %}{{ c }}{% cycle c %}{{ c }}{% cycle c %}{% resetcycle c %}{% cycle c %}
{% cycle 1 2 3 as c silent %}{% for x in n %}{% cycle c %}{{ c }}{% endfor %}{{ c }}
{% for x in n %}{{ c }}{% cycle 1 2 as c silent %}{% if c == 1 %}{% cycle x "-" %}{% endif %}{% endfor %}{{ c }}
{% cycle 1 2 as c %}{% with a=1 %}{% block z %}{% cycle c %}{% endblock %}{% endwith %}{{ c }}
{% for x in l %}{% cycle x|upper forloop.counter %}{% endfor %}{% cycle "a" as b %}
{% firstof missing e 0 s %}{% firstof missing "<" %}{% firstof none %}{% firstof one e|default:missing %}
{% firstof s as a %}{{ a }}{% firstof missing as b %}[{{ b }}]{% firstof l|length %}
{% autoescape off %}{% firstof s as a %}{% firstof s %}{% endautoescape %}{{ a }}
{% if t %}{% firstof 1 as a %}{% else %}{% firstof 2 as b %}{% endif %}{{ a }}{{ b }}
{% for x in n %}{% ifchanged %}{{ x }}{% else %}-{% endifchanged %}{% endfor %}
{% for r in grid %}{% for x in r %}{% ifchanged x %}{{ x }}{% endifchanged %}{% endfor %}{% endfor %}
{% for p in people %}{% ifchanged p.city one %}{{ p.city }}{% else %}={% endifchanged %}{% endfor %}
{% ifchanged %}a{% endifchanged %}{% ifchanged missing %}b{% endifchanged %}
{% for x in n %}{% ifchanged %}{% cycle 1 1 2 %}{% endifchanged %}{% endfor %}
{% regroup people by city as gs %}{% for g in gs %}{{ g.grouper }}{{ g.list|length }}{{ g.list.0.name }}{% endfor %}
{% regroup people by name|length as gs %}{% for k, ps in gs %}{{ k }}:{{ ps|length }} {% endfor %}
{% regroup missing by x as gs %}{{ gs|length }}{% regroup grid by 0 as gs %}{{ gs|length }}
{% filter upper|cut:"A" %}a{{ s }}<b>{% endfilter %}{% filter force_escape %}<{{ s }}{% endfilter %}
{% filter length %}é{% for x in l %}{% cycle 1 22 %}{% endfor %}{% endfilter %}{% filter add:s %}{% endfilter %}
{% spaceless %} <a> <b> x </b>	{{ e }} </a> > < {% endspaceless %}{% spaceless %}{% endspaceless %}
{% widthratio 175 200 100 %} {% widthratio one 0 5 %} {% widthratio s 1 1 %} {% widthratio 1 2 5 %}
{% widthratio -7 2 "1" as w %}[{{ w }}]{% widthratio missing 1 1 %}
{% widthratio 1 2 s %}
{% now "Y" as y %}{{ y|length }}{% now "\Y<" %}
{% lorem %}{% lorem 3 w %}{% lorem 1 p %}{% lorem 0 w %}{% filter wordcount %}{% lorem 30 w random %}{% endfilter %}
{% block a %}x{% block b %}{{ s }}{% endblock b %}{% endblock %}
{% extends "base.html" %}
text {# c #}{% extends "base.html" %}dropped{{ s }}{% block a %}{{ block.super|upper }}{% endblock %}
{% extends "middle.html" %}{% block a %}{{ block.super }}{{ block.super }}{% endblock %}{% block d %}d{% endblock %}
{% extends "middle.html" %}{% block b %}<{{ block.super }}>{% endblock %}{% block new %}n{% endblock %}
{% extends "base.html" %}{% if f %}{% block c %}{% if block.super %}y{% endif %}{% endblock %}{% endif %}
{% extends "base.html" %}{% block a %}{% block new %}[{{ block.super }}]{% endblock %}{% endblock %}
{% extends "base.html" %}{% block c %}{% block b %}inverted{% endblock %}{% endblock %}
{% extends "base.html" %}{% block a %}{% with s=1 %}{{ block.super }}{% endwith %}{% endblock %}
{% extends "loop.html" %}{% block row %}{{ forloop.counter }}{{ block.super }}{% endblock %}
{% extends "raw.html" %}{% block a %}{{ s }}{{ block.super }}{% endblock %}
{% extends "base.html" %}{% block a %}{% include "middle.html" %}{% endblock %}{% block c %}c{% endblock %}
{% include "row.html" %}{% include "row.html" with x=s one=2 %}{% include "row.html" only with x=one %}
{% for r in grid %}{% for x in r %}{% include "row.html" %}{% include "row.html" only %}{% endfor %}{% endfor %}
{% autoescape off %}{% include "row.html" with x=s only %}{% endautoescape %}{% include "sub/a.html" %}
{% for x in n %}{% include "state.html" %}{{ one }}{% endfor %}{% include "state.html" %}
{% include "tree.html" with node=tree %}
{% load i18n %}{% trans "a < 5%" %}{% translate s %}{% trans "x"|upper noop %}{% trans "<" context "c" as a %}{{ a }}
{% load i18n %}{{ _("a <") }}{{ e|default:_('b c') }}{% trans missing %}{% trans s as a %}{{ a }}
{% load i18n %}{% blocktrans %}<{{ s }}> 5% {{ missing }}{{ m.k }}{% endblocktrans %}
{% load i18n %}{% blocktranslate with a=s|upper b="<" asvar c %}{{a}}:{{ b }}{% endblocktranslate %}{{ c }}
{% load i18n %}{% for x in n %}{% blocktrans count c=x %}one{% plural %}{{ c }} many{% endblocktrans %}{% endfor %}
{% load i18n %}{% blocktrans with s as a count l|length as c context "x" %}{{ a }}{% plural %}{{ a }}s{% endblocktrans %}
{% load i18n %}{% blocktrans count c=s %}a{% plural %}b{% endblocktrans %}
{% load i18n %}{% blocktrans count c=s %}a{{ c }}{% plural %}{% endblocktrans %}
{% load trans from i18n %}{% trans "x" %}
{% load i18n %}{% language "de" %}{% trans "x" %}{% endlanguage %}
""".splitlines() + [
    "a\r\nb\rc{{ one\n}}{# x\n#}",
    "{{\u00a0one\u3000}}{%\tif  t %}x{%endif%}",
    "{% load i18n %}{% blocktrans trimmed %}\n  a  b \n\n  {{ one }}\n{% endblocktrans %}",
    "{{ one }}x" * 1500,
    "é <b>\n" * 100,
    "{% for x in n %}{% if x == 1 %}{% cycle 'a' 'b' %}"
    + "".join("{%% elif x == %d %%}%d{%% firstof x as y %%}" % (n, n) for n in range(70, 2, -1))
    + "{% else %}none{% endif %}{{ y }}{% endfor %}",
]


def test_the_cases_cover_every_tag():
    tags = {*defaulttags.register.tags, *loader_tags.register.tags}
    untested = {tag for tag in tags if "{% " + tag + " " not in "".join(TEMPLATES)}
    assert untested == {"csrf_token", "debug", "url"}


def test_tags(tmp_path, write):
    for name, text in FILES.items():
        write(name, text)
    datasets = [DATA, {}]
    assert_same_as_django(tmp_path, [(text, datasets) for text in TEMPLATES])


def test_tags_and_operators_on_every_kind_of_value(tmp_path):
    singles = [{}] + [{"a": value} for value in VALUES]
    pairs = [{**first, "b": b} for first, b in itertools.product(singles, VALUES)] + singles
    operators = ["==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or", "and not"]
    cases = [("{%% if a %s b %%}y{%% else %%}n{%% endif %%}" % op, pairs) for op in operators]
    cases += [("{% widthratio a b 10 %}|{% firstof a b %}", pairs)]
    cases += [(text, singles) for text in [
        "{% if a is None %}n{% elif a is True %}t{% elif a is not False %}o{% endif %}",
        "{{ a }}{% autoescape off %}{{ a }}{% endautoescape %}{% cycle a a %}{{ a.0 }}{{ a.a }}",
        "{% for x in a %}{{ x }},{% empty %}none{% endfor %}",
        "{% load i18n %}{% blocktrans %}{{ a }}{% endblocktrans %}",
    ]]
    assert_same_as_django(tmp_path, cases)


def random_body(chance, depth):
    """Tags that read and write the same few names, nested in each other."""
    def name():
        return chance.choice("abc")

    def body():
        return random_body(chance, depth - 1)

    leaves = [
        lambda: "{{ %s }}," % name(),
        lambda: "{{ forloop.counter }}{{ forloop.parentloop.last }}",
        lambda: "{%% firstof %s 7 as %s %%}" % (name(), name()),
        lambda: "{%% cycle %s 'x' 'y' %%}" % name(),
        lambda: "{% cycle k %}{{ k }}",
        lambda: "{% resetcycle k %}",
        lambda: "{%% include 'part.html' with b=%s %%}" % name(),
    ]
    blocks = [
        lambda: "{%% for %s in n %%}%s{%% endfor %%}" % (name(), body()),
        lambda: "{%% for a, b in p %%}%s{%% empty %%}%s{%% endfor %%}" % (body(), body()),
        lambda: "{%% if %s == 1 %%}%s{%% else %%}%s{%% endif %%}" % (name(), body(), body()),
        lambda: "{%% with %s=%s %%}%s{%% endwith %%}" % (name(), name(), body()),
        lambda: "{%% ifchanged %s %%}%s{%% endifchanged %%}" % (name(), body()),
        lambda: "{%% filter upper %%}%s{%% endfilter %%}" % body(),
        lambda: "{%% block b%d %%}%s{%% endblock %%}" % (chance.getrandbits(40), body()),
    ]
    choices = leaves + blocks * 2 if depth > 0 else leaves
    return "".join(chance.choice(choices)() for _ in range(chance.randint(1, 3)))


@pytest.mark.unsanitized
def test_random_nesting_of_scopes(tmp_path, write):
    write("part.html", "{% ifchanged %}({{ a }}{{ b }}){% endifchanged %}{{ forloop.first }}")
    chance = random.Random(3)
    datasets = [{"n": [1, 1, 2], "p": [[1, 2], [3, 1]], "a": 1}, {"n": [2], "c": "<"}]
    templates = ["{% cycle 1 2 3 as k %}" + random_body(chance, 3) for _ in range(80)]
    assert_same_as_django(tmp_path, [(text, datasets) for text in templates])
