"""Every built-in filter, against Django."""

import datetime
import itertools
import random

import pytest
from django.template.defaultfilters import register
from django.utils.safestring import mark_safe

from dtl.compare import assert_same_as_django

pytestmark = pytest.mark.unsanitized

TEXTS = [
    "", " ", "a", "0", "1", "12", " -3 ", "1_000", "2.50", "1e3", ".5", "one two  three\tfour",
    "<a href='x'>&\"", "<b>абв</b> <i>где</i>", "héllo wörld", "e\u0301cole\u0301s a\u0308b",
    "ǆungla ß ŉ İ ﬁn", "ΟΔΥΣΣΕΥΣ ΑΣ. Σ", "日本語 テキスト", "😀 x😀y", "a\u00a0b\u2028c\u200b",
    "it's 1st o'Neil mc-DONALD", "a\nb\n\n\nc\r\nd\r", "\\ / ; = ` \x00\x7f", "&amp; &lt &#39; &",
    "٣٤", "1-800-COLLECT", " _Slug -- ME!_ ", "100%",
    mark_safe("<b>safe & sound</b>\nx;"), mark_safe(""),
]
NUMBERS = [0, 1, 2, -1, 12345, 1023, 1024, 1280, 10**15, -10**22, 0.0, -0.0, 1.0, 0.5, 2.675, -1.5,
           -0.04, 99.995, 1e15, 1e16, 1e20, 1.5e-7, 1e-4, 1.5e250, 1.5e-250]
OTHERS = [None, True, False, [1], [3, 1, 2], ["b", "<a>", "é"], [mark_safe("<i>"), None, 1.5],
          ["a", ["b", ["c"], "<d>"], "e"], (), ("x",), ("x", 2), {}, {"a": 1, "k": "<v>"}]
VALUES = [{}] + [{"v": value} for value in TEXTS + NUMBERS + OTHERS]

COUNTS = ["0", "1", "2", "5", "-1", '"3"', '"x"', "None"]
ARGUMENTS = {
    "add": ["2", '"3"', '"<x>"', "1.5", "v", "None"],
    "center": ["0", "6", "15", '"x"'],
    "cut": ['" "', '";"', '""', '"é"', "1"],
    "date": ["", '"Y"'],
    "default": ['"<d>"', "0", "missing"],
    "default_if_none": ['"<d>"'],
    "dictsort": ["0", '"k"'],
    "dictsortreversed": ["0"],
    "divisibleby": ["2", '"3"', "0"],
    "floatformat": ["", "0", "2", "-2", '"3"', '"2g"', '"g"', '"x"', "20", "None"],
    "get_digit": COUNTS,
    "join": ['", "', '"<br>"', "v", "1"],
    "json_script": ['"<id>"'],
    "length_is": ["0", "3", '"1"', '"x"'],
    "ljust": ["0", "15"],
    "pluralize": ["", '"es"', '"y,ies"', '"a,b,c"'],
    "rjust": ["-1", '"15"'],
    "slice": ['":2"', '"1:"', '"-2:"', '"::-1"', '"1:-1:2"', '"5:0:-2"', "2", '"x"', '"::0"', '""'],
    "stringformat": [f'"{format}"' for format in [
        "s", "r", "a", "10s", "-10.3s", "d", "05d", "+.3d", "x", "#X", "#o", "f", ".2f", "08.1f",
        "#.0f", "e", ".0E", "g", ".3G", "#g", "s%%", "s and %s", "y", "", "%"]],
    "time": ["", '"H"'],
    "timesince": ["v"],
    "timeuntil": ["v"],
    "truncatechars": COUNTS,
    "truncatechars_html": COUNTS,
    "truncatewords": COUNTS,
    "truncatewords_html": COUNTS,
    "urlencode": ["", '""', '"/ <é"'],
    "urlizetrunc": ["5"],
    "wordwrap": ["1", "9", "0"],
    "yesno": ["", '"<y>,n"', '"y,n,m"', '"y"', '"a,b,c,d"'],
}
# The results of these depend on chance or on the clock, except for the values chosen here.
ONLY_FOR = {"random": lambda v: v in ("a", [1], ("x",), "", (), 1, None),
            "timesince": lambda v: not v, "timeuntil": lambda v: not v}


def uses(name):
    return [name + (":" + argument if argument else "")
            for argument in ARGUMENTS.get(name, [""])]


def test_every_filter_on_every_kind_of_value(tmp_path):
    cases = []
    for name in register.filters:
        values = VALUES
        if name in ONLY_FOR:
            values = [data for data in VALUES if ONLY_FOR[name](data.get("v"))]
        for use in uses(name):
            shown = "{{ v|%s }}" % use
            cases.append((shown + "|{%% autoescape off %%}%s{%% endautoescape %%}" % shown, values))
    assert len(register.filters) == 57
    assert_same_as_django(tmp_path, cases, outdated=23)


def test_chains_keep_track_of_safety(tmp_path):
    chance = random.Random(1)
    names = sorted(set(register.filters) - set(ONLY_FOR))
    chains = [[chance.choice(uses(chance.choice(names))) for _ in range(chance.randint(2, 3))]
              for _ in range(150)]
    chains += [["safe", uses(name)[0]] for name in names]
    values = [{}] + [{"v": v} for v in ["<b>R&D</b> 'é' x", "7", 2, mark_safe("<i>;"), ["<", "b"]]]
    assert_same_as_django(tmp_path, [("{{ v|%s }}" % "|".join(c), values) for c in chains],
                          outdated=9)


MARKUP = [
    "<p>one <b>two three</b> four<br> five <img src='a'/> six</p>", "<P CLASS='a>b'>x y z</P>",
    "a < b > c", "<<b>i>x", "<!-- a > b -->c<!DOCTYPE x>d<?p?>", "<script>if (a<b) c</script>d",
    "<style>x", "<a href=x/>y", "<a b='", "x<y", "AT&T <b>&amp;&#65;&#x41 &</b>",
    "<![CDATA[a>b]]>c", "<div><p>é é é</div> z z", "<!-- a > <![CDATA[ b >", "</b>a b c",
    "<>a b c<>", "<a\nhref='x'>one\ntwo three</a >",
]
LINKS = [
    "see http://example.com/a?b=c&d=é f.", "(www.example.org), [example.com/x_(y)]!",
    "a@b.co, @x.y", "https://bücher.example/ü%20x#é", "HTTP://X.com:80?q=a+b&&r&s=%2541",
    "http://x.com/?a=1&amp;b=2", "'example.net' <http://a.b> x.io http:// www.",
    "é@日本語。example.jp a@b..c a@b@c.d", "http://a..b/é", "http://x.com/%ff%zz",
    mark_safe("<b>www.x.com/&amp;</b>"), "mailto:a@b.c http://[::1]/", "www.a]b.com%",
]
PARAGRAPHS = ["  indented text that is long\n\nsecond\tline  with   gaps  \n", "x " * 60,
              "line one\n" * 12, "a" * 90]
STRUCTURES = [list(range(40)), {"key": ["word " * 20, {"a": "b" * 70, "c": (1,)}], "z": None},
              ("x" * 78,), [["a" * 36, "b" * 36], ["a" * 35, "b" * 35]]]
PEOPLE = [[{"a": {"x": 2}, "n": "b"}, {"a": {"x": 1}, "n": "é"}, {"a": {"x": 2.0}, "n": "B"}],
          [{"n": 1}, {"n": "1"}], [["b", 1], ["a", 2], ["a", 0]], [{"n": None}]]
MOMENTS = [datetime.datetime(2024, 2, 29, 0, 0), datetime.datetime(1999, 9, 11, 12, 0, 7),
           datetime.datetime(2021, 1, 3, 23, 5, 9, 250000), datetime.date(2010, 3, 22),
           datetime.date(1969, 12, 1), datetime.time(13, 30), datetime.time(9, 0)]


def each(values):
    return [{"v": value} for value in values]


def test_filters_on_the_input_they_are_meant_for(tmp_path):
    dates = [moment for moment in MOMENTS if isinstance(moment, datetime.date)]
    spans = [{"v": dates[1], "w": dates[1] + datetime.timedelta(minutes=minutes)}
             for minutes in [0, 1, 61, 1500, 11000, 50000, 530000, 600000, 9000000]]
    spans += [{"v": v, "w": w} for v in dates for w in dates]
    formats = [*"aAbcdDeEfFgGhHiIjlLmMnNoOPrsStTUuwWyYzZ", "", r"jS \o\f F é", "DATETIME_FORMAT",
               "SHORT_DATE_FORMAT", "YEAR_MONTH_FORMAT"]
    formatted = [{"v": v, "f": f} for v in MOMENTS for f in formats]
    limits = [{"v": v, "n": n} for v in MARKUP + PARAGRAPHS for n in range(1, 12)]
    cases = [
        ("{{ v|striptags }}", each(MARKUP)),
        ("{{ v|truncatechars_html:n }}", limits),
        ("{{ v|truncatewords_html:n }}", limits),
        ("{{ v|wordwrap:n }}", limits),
        ("{{ v|urlize }}|{{ v|urlizetrunc:9 }}", each(LINKS)),
        ('{{ v|add:1|slice:":9" }}', each(["9" * 5000])),
        ('{{ v|add:v|join:"," }}', each([[40, 60], [1]])),
        ("{{ v|pprint }}", each(PARAGRAPHS + STRUCTURES)),
        ("{{ v|linenumbers }}{{ v|linebreaks }}", each(PARAGRAPHS)),
        ('{{ v|dictsort:"n" }}{{ v|dictsortreversed:"a.x" }}', each(PEOPLE)),
        ("{{ v|dictsort:0 }}{{ v|dictsortreversed:-1 }}", each(PEOPLE)),
        ('{{ v|stringformat:"(a)03d %(b)s" }}', each([{"a": 1, "b": "<"}, {"a": 1}, 1])),
        ('{{ v|stringformat:"c" }}', each([233, "é", "ab"])),
        ("{{ v|date:f }}", formatted),
        ("{{ v|time:f }}", [data for data in formatted if type(data["v"]) is not datetime.date]),
        ("{{ v|timesince:w }}|{{ v|timeuntil:w }}", spans),
        ("{{ v.year }}-{{ v.month }}-{{ v.day }} {{ v.hour }}:{{ v.minute }}", each(MOMENTS)),
        ("{{ v.date|date }} {{ v.time|time }} {{ v.weekday }} {{ v.isoweekday }}", each(MOMENTS)),
    ]
    assert_same_as_django(tmp_path, cases, outdated=6)


def test_each_character_is_escaped_wherever_it_stands(tmp_path):
    texts = [("a" * place + chr(code)).ljust(8, filler)
             for code in range(256) for place in range(5) for filler in "aÿ"]
    assert_same_as_django(tmp_path, [("{{ v }}", each(texts + [text * 7 for text in texts]))])


def test_title_of_every_short_text(tmp_path):
    texts = [*map("".join, itertools.product("aZ1' @", repeat=5)),
             *map("".join, itertools.product("aZ1'éÉ÷", repeat=4)),
             *(f"{letter}{letter}a" for letter in map(chr, range(0xC0, 0x100)))]
    assert_same_as_django(tmp_path, [("{{ v|title }}", each(texts))])


def test_random_text(tmp_path):
    chance = random.Random(4)
    pieces = [*"aAZ1 '-_.\n\t\r\x0b\x1c\x85\xa0éÉßǆΣσİŉﬁ日😀\u0301\u0345\u2028\u200bªᵃⅣ٣<&;÷",
              *"ÿÞаяАЯёЁѣѢ\u3000",
              "word ", "<b>", "</b>", "<br>", "www.", ".com", "http://", "@", "(", ")", "/?x="]
    texts = [{"v": "".join(chance.choices(pieces, k=chance.randint(1, 10))),
              "n": chance.randint(1, 8)} for _ in range(500)]
    filters = ("title lower upper capfirst slugify wordwrap:n wordcount truncatechars:n pprint "
               "truncatewords:n truncatewords_html:n linebreaks center:n json_script:n add:n "
               "truncatechars_html:n linebreaksbr escapejs first")
    assert_same_as_django(tmp_path, [("{{ v|%s }}" % use, texts) for use in filters.split()],
                          outdated=4)


def test_random_floats(tmp_path):
    chance = random.Random(2)
    floats = [round(chance.uniform(-10, 10), chance.randint(0, 17)) * 10.0**chance.randint(-20, 20)
              for _ in range(400)]
    floats += [round(chance.uniform(0, 10**chance.randint(0, 12)), chance.randint(0, 5))
               for _ in range(400)]
    template = ('{{ v }} {{ v|safe }} {{ v|floatformat:3 }} {{ v|floatformat }} '
                '{{ v|stringformat:".2f" }} {{ v|stringformat:"g" }} {{ v|stringformat:".20e" }} '
                '{{ v|filesizeformat }} {% widthratio v 3 7 %}')
    assert_same_as_django(tmp_path, [(template, each(floats))])
