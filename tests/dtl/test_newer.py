"""What Django has gained since 3.2, its own libraries, and the warning for a broken tag."""

import datetime

import pytest

from dtl.cases import assert_pages
from dtl.compare import term

NOW = datetime.datetime(2020, 3, 1, 12)
DATA = {
    "s": "a&b", "l": ["a", "<"], "q": {"a": 1, "b": "x y"},
    "tree": {"name": "a", "below": [{"name": "b", "below": [{"name": "c"}]}, {"name": "d"}]},
    "counts": [-1, 0, 1, 2, 3, 9, 11, 12, 21, 113, 122],
    "days": [NOW.date() + datetime.timedelta(days) for days in (-2, -1, 0, 1)],
    "times": [NOW + datetime.timedelta(seconds=seconds)
              for seconds in (0, -1, 30, -119, -300, 3600, -11000, -176400)],
}
FILES = {
    "parts.html": "{% partialdef card %}[{{ x }}{{ s }}{% partial mark %}]{% endpartialdef %}"
                  "{% partialdef mark %}!{% endpartialdef %}whole",
    "frame.html": "({% block main %}main{% endblock %})",
}


def test_pages(write, tmp_path):
    for name, text in FILES.items():
        write(name, text)
    options = f'[{{now, {term(NOW)}}}, {{static_prefix, "/assets/"}}, {{thousand_separator, ","}}]'
    assert_pages(tmp_path, "newer_cases.txt", term(DATA), options)


@pytest.mark.parametrize("text, places", [
    ("a {% if a\n %}", ["1:3"]), ("{{\r\na|upper }}{# a\n {{ b }} #}", ["1:1", "2:11"]),
    ("{% verbatim %}{% a\n %}{% endverbatim %}{% comment %}{{\na }}{% endcomment %}", []),
    ("f({{\na: 1 }}); @media x {#id {\n color: #}", []),
])
def test_a_tag_that_spans_lines_draws_a_warning(text, places, quotec):
    lines = quotec("dtl", "--module", "m", stdin=text).err.splitlines()
    assert [line for line in lines if "warning" in line] == [
        f"<stdin>:{place}: warning: a tag cannot span lines, so this is printed into the page"
        for place in places]
