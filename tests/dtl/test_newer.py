"""What Django has gained since 3.2, its own libraries, and the warning for a broken tag."""

import pytest

from dtl.cases import assert_pages
from dtl.compare import term
from dtl.newer_data import DATA, FILES, NOW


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
