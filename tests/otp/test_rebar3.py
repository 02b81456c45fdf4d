"""The rebar3 plugin, taken from a git repository, on samples/otp."""

import os
import shutil

import pytest

from support.tools import QUOTEC, ROOT

pytestmark = pytest.mark.unsanitized


@pytest.fixture
def rebar3(tmp_path, tool, quotec):
    shutil.copytree(ROOT / "samples/otp", tmp_path, dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns("_*"))
    quotec("otp-app", "origin/src/otp")
    shutil.copy(ROOT / "rebar.config", tmp_path / "origin")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-b", "main"], ["add", "."], [*author, "commit", "-m", "Add"]):
        tool("git", "-C", "origin", *command)
    source = f'{{git, "file://{tmp_path}/origin", {{branch, "main"}}}}'
    edit(tmp_path / "rebar.config", "[quote]", f"[{{quote, {source}}}]")
    settings = {"QUOTEC": str(QUOTEC), "HOME": str(tmp_path), "REBAR_COLOR": "none"}
    return lambda *words, **options: tool("rebar3", *words, env=os.environ | settings,
                                          timeout=600, **options).out


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_sample_passes_eunit_cover_and_dialyzer(rebar3, write, tool, tmp_path):
    # A table of all of OTP takes minutes to build.
    with (tmp_path / "rebar.config").open("a") as config:
        config.write("{dialyzer, [{base_plt_apps, [erts]}, {exclude_apps, [kernel, stdlib]}]}.\n")
    said = rebar3("do", "eunit,", "cover", "--verbose,", "dialyzer")
    assert "1 tests, 0 failures" in said
    assert ["|", "shop", "|", "100%", "|"] in [line.split() for line in said.splitlines()]


def test_only_what_changed_is_rebuilt(rebar3, write, tmp_path):
    ebin = tmp_path / "_build/default/lib/shop/ebin"

    def rebuilt():
        before = {beam: beam.stat().st_mtime_ns for beam in ebin.glob("*.beam")}
        rebar3("compile")
        return {beam.stem for beam in ebin.glob("*.beam")
                if beam.stat().st_mtime_ns != before.get(beam)}

    write("templates/more/other.dtl", "other")
    write("templates/gone.dtl", "gone")
    assert {"shop", "shop_prices", "receipt_dtl", "other_dtl", "gone_dtl"} < rebuilt()
    assert "receipt_dtl" in (ebin / "shop.app").read_text()
    assert rebuilt() == set()

    edit(tmp_path / "templates/base.dtl", "Shop", "Store")
    edit(tmp_path / "macros/log.erl", "compare_levels(info", "compare_levels(notice")
    (tmp_path / "templates/gone.dtl").unlink()
    assert rebuilt() == {"base_dtl", "receipt_dtl", "shop"}
    assert not (ebin / "gone_dtl.beam").exists()

    write("templates/bad.dtl", "\n{% if %}")
    assert "templates/bad.dtl:2:" in rebar3("compile", status=1)


def test_each_application_of_an_umbrella_has_its_own_folders(rebar3, write, erl, tmp_path):
    config = (tmp_path / "rebar.config").read_text().splitlines(keepends=True)
    write("rebar.config", "".join(line for line in config if line.startswith("{plugins")))
    shutil.rmtree(tmp_path / "src")
    write("macros/own.ml", "let name () = <:erl.expr< root >>")
    for app in "ab":
        write(f"apps/{app}/rebar.config", """
            {provider_hooks, [{pre, [{compile, {quote, generate}}]},
                              {post, [{erlc_compile, {quote, compile}}]}]}.
            {erl_opts, [{parse_transform, quote_transform}, {i, "macros"}]}.""")
        write(f"apps/{app}/src/{app}.app.src", f'{{application, {app}, [{{vsn, "1"}}]}}.')
        write(f"apps/{app}/src/{app}.erl", f"""-module({app}). -export([f/0]).
            -macro_modules([own]). f() -> [own:name(), element(2, {app}_dtl:render())].""")
        write(f"apps/{app}/macros/own.ml", f'let name () = <:erl.expr< "{app}" >>')
        write(f"apps/{app}/templates/{app}.dtl", app.upper())

    def built():
        rebar3("compile")
        return erl("io:put_chars([a:f(), b:f()])",
                   env=os.environ | {"ERL_LIBS": "_build/default/lib"}).out

    assert built() == "aAbB"
    edit(tmp_path / "apps/b/macros/own.ml", '"b"', '"c"')
    assert built() == "aAcB"
