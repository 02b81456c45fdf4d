"""Many templates in one run, and the runtime that they can share."""

import pytest

from dtl.cases import read_cases, write_cases
from support.tools import otp_libraries, otp_release


@pytest.fixture
def site(write):
    write("site/base.html", "<{% block a %}{{ v|upper }}{% endblock %}>")
    write("site/shop/my-cart.html",
          '{% extends "base.html" %}{% block a %}{{ block.super }}'
          "{{ m.items|length }}{% endblock %}")
    for name in ("site/.git/index", "site/.swap", "site/base.html~", "site/notes.hrl"):
        write(name, "{% broken %}")


def test_a_folder_with_a_shared_runtime(site, quotec, erlc, erl, tmp_path):
    command = ["dtl", "site", "--out-dir", "out/pages", "--runtime", "shared"]
    quotec(*command, "--depfile", "site.d")
    modules = {path.stem: path for path in (tmp_path / "out/pages").iterdir()}
    assert sorted(modules) == ["base_dtl", "shared", "shop_my_cart_dtl"]
    assert "uppercase" not in modules["base_dtl"].read_text()
    assert "filter_lower" not in modules["shared"].read_text()
    assert {"site", "site/shop", "site/base.html"} <= set((tmp_path / "site.d").read_text().split())
    quotec(*command, "--verify")
    erlc(*modules.values())
    assert erl('{ok, Page} = shop_my_cart_dtl:render(#{<<"v">> => "é&", m => #{a => 1}}),'
               "io:put_chars(Page)").out == "<É&amp;1>"


def test_which_files_and_which_names(site, quotec, write, tmp_path):
    write("site/logo.png", b"\xff")
    write("mail.txt", "")
    quotec("dtl", "site", "mail.txt", "--out-dir", "out", "--extension", ".html", "--suffix", "_t")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "base_t.erl", "mail_t.erl", "shop_my_cart_t.erl"]
    write("site/base.txt", "")
    assert "would be the module base_dtl" in quotec("dtl", "site", "--out-dir", "o", status=1).err
    assert "--out-dir" in quotec("dtl", "site", status=2).err


def test_every_fault_is_shown_once_and_nothing_is_written(site, quotec, write, tmp_path):
    write("site/base.html", "{{ a|uper }}")
    write("site/good.html", "")
    write("site/z.html", "{% fro %}")
    lines = quotec("dtl", "site", "--out-dir", "out", status=1).err.splitlines()
    assert [line.split()[0] for line in lines if "error" in line] == [
        "site/base.html:1:6:", "site/z.html:1:4:"]
    assert not (tmp_path / "out").exists()


@pytest.mark.unsanitized
def test_modules_pass_dialyzer(quotec, write, tool, otp_app, tmp_path):
    write("site/plain.html", "text")
    write("site/constants.html", "{{ 1|add:2 }}{% if 1 %}{{ None|length }}{% endif %}"
                                 '{% for c in "ab" %}{{ c|upper }}{% endfor %}{{ "a"|date }}')
    write("site/tags.html", "{% for a, b in l %}{% cycle a b %}{% ifchanged a %}{{ b.0 }}"
                            '{% endifchanged %}{% endfor %}{% trans "a" %}{% include name %}')
    quotec("dtl", "site", "--out-dir", "out", "--template", "plain.html")
    quotec("dtl", "--only-runtime", "--runtime", "whole", "-o", "out/whole.erl")
    cases = [text for text, _ in read_cases("erlydtl_cases.txt") if "include" not in text]
    write_cases(tmp_path, cases)
    quotec("dtl", "--erlydtl", "cases.html", "-o", "out/cases.erl")

    called = ["erlang", "lists", "maps", "binary", "unicode", "calendar", "dict", "gb_trees"]
    libraries = otp_libraries()
    beams = [next(libraries.glob(f"*/ebin/{name}.beam")) for name in called]
    dialyzer = ["dialyzer", *(["-Wno_unknown"] if int(otp_release()) > 25 else [])]
    tool(*dialyzer, "--build_plt", "--output_plt", "otp.plt", *beams)
    tool(*dialyzer, "--plt", "otp.plt", "--no_check_plt", "--src", "out",
         *otp_app.glob("src/quote_dtl*.erl"), otp_app / "src/quote_program.erl")
