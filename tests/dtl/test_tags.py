"""Every tag, against Django."""

import itertools
import random
from pathlib import Path

import pytest
from django.template import defaulttags, loader_tags
from django.utils.safestring import mark_safe

from dtl.cases import read_cases
from dtl.compare import assert_same_as_django

DATA = {
    "s": "<a href='x'>&", "u": "héllo wörld", "l": ["a", "<b>", "c"], "n": [1, 1, 2, 3, 3],
    "m": {"a": 1, "k": "<v>"}, "t": True, "f": False, "none": None, "one": 1, "e": "", "el": [],
    "pairs": [["a", 1], ("b", 2), "cd"], "grid": [[1, 1], [1, 2], []], "ключ": "é",
    "shadow": {"items": "mine", "0": "zero", "upper": "up"},
    "people": [{"name": "Zoë <z>", "city": "Oslo"}, {"name": "Al", "city": "Oslo"},
               {"name": "Bo", "city": "Riga"}, {"name": "Cy"}],
    "rows": [{"a": 1, "b": {"x": "<"}, "e": 2, "other": 3, "title": "T"}, {"a": 1}, "text", None],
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
    "state.html": "{% cycle 'p' 'q' %}{% ifchanged x %}{{ x }}{% endifchanged %}"
                  "{% firstof 9 as one %}",
    "tree.html": "{{ node.name }}({% for node in node.kids %}{% include 'tree.html' %}"
                 "{% endfor %})",
    "sub/a.html": '{% include "./b.html" %}{% include "../row.html" %}',
    "sub/b.html": "b",
}

TEMPLATES = Path(__file__).with_name("tag_cases.txt").read_text("utf-8").splitlines() + [
    "",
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
    newer = [text for text, _ in read_cases("newer_cases.txt")]
    tags = {*defaulttags.register.tags, *loader_tags.register.tags}
    untested = {tag for tag in tags if "{% " + tag + " " not in "".join(TEMPLATES + newer)}
    assert untested == {"csrf_token", "debug", "url"}


def test_tags(tmp_path, write):
    for name, text in FILES.items():
        write(name, text)
    datasets = [DATA, {}]
    assert_same_as_django(tmp_path, [(text, datasets) for text in TEMPLATES], outdated=5)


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


def test_variables_that_name_templates(tmp_path, write):
    for name, text in FILES.items():
        write(name, text)
    write("chosen.html", "{% extends t %}{% block a %}c{{ block.super }}{% endblock %}")
    names = ["base.html", "middle.html", "loop.html", "state.html", "sub/a.html"]
    datasets = [{**DATA, "t": name} for name in [*names, "unknown.html"]]
    templates = [
        "{% for x in n %}{% include t %}{% include t with x=s only %}{% endfor %}",
        '{% include missing|default:"base.html" %}',
        "x{% extends t %}{% block a %}{{ block.super }}!{% endblock %}{% block d %}{% endblock %}",
        '{% extends "chosen.html" %}{% block row %}{% cycle 3 4 %}{{ block.super }}{% endblock %}',
        '{% for x in n %}{% include "chosen.html" %}{% endfor %}',
    ]
    assert_same_as_django(tmp_path, [(text, datasets) for text in templates],
                          *(f"--template={name}" for name in names))


def test_with_binary_strings_no_list_is_text(tmp_path):
    values = [[], [85, 92, 78], [[65], []], {"a": [10]}, "", "U"]
    datasets = [{"a": a, "b": b} for a in values for b in values]
    templates = [
        '{{ a }}{{ a|json_script:"i" }}{{ a|slice:":2" }}{{ a|upper }}{{ a|pluralize }}',
        "{{ a|add:b }}{% if a == b %}={% endif %}{% if a < b %}<{% endif %}",
        "{% if a in b %}in{% endif %}{% if a not in b %}out{% endif %}",
    ]
    assert_same_as_django(tmp_path, [(text, datasets) for text in templates], "--binary-strings")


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
