"""Uses quote as other projects do: installed, packaged, or as a part of their own build."""

import os
import re
import shutil
import tarfile
import time

import pytest

from install.greeter import CLANG, GREETING
from support.tools import BUILD, ROOT, cpp_command, run

pytestmark = pytest.mark.unsanitized
CMAKE_HEAD = "cmake_minimum_required(VERSION 3.21)\n"
SHIPPED = ["bin/quotec", "include/quote/ocaml.hpp", "include/quote/erlang.hpp",
           "share/man/man1/quotec.1", "share/bash-completion/completions/quotec",
           "share/zsh/site-functions/_quotec", "share/doc/quote/LICENSE"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation that was moved afterwards, to a path with a space in it."""
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture
def installed(prefix, tool):
    """Runs a command with the installed quotec on PATH."""
    environment = {**os.environ, "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}"}
    return lambda *command, **options: tool(*command, env=environment, **options)


def copy_sample(name, folder):
    shutil.copytree(ROOT / "samples" / name, folder, dirs_exist_ok=True)


def test_installed_files_do_not_name_the_checkout(prefix):
    assert [name for name in SHIPPED if not (prefix / name).is_file()] == []
    for path in prefix.rglob("*.cmake"):
        assert str(ROOT) not in path.read_text(), path


def test_installed_quotec_runs_every_command(installed, write):
    write("names.txt", "red\n")
    write("a.ml", "let () = print_string (String.concat \"-\" (List.map String.trim [\" a\"]))\n")
    write("a.erl", "-module(a).\nf() -> ok.\n")
    write("a.html", "{{ x|title }}")
    calls = {"variant": ["names.txt"], "words": ["names.txt"], "run": ["a.ml"], "expand": ["a.erl"],
             "dtl": ["a.html"], "print": ["a.ml"], "check": ["a.erl"], "ast": ["a.ml"],
             "forms": ["a.erl"], "tags": ["a.erl", "-o", "-"], "manual": [],
             "find": ["ok", "a.erl"], "rewrite": ["ok", "no", "a.erl"], "completions": ["zsh"]}
    listed = re.findall(r"^  ([a-z]+)  ", installed("quotec", "--help").out, re.MULTILINE)
    assert sorted([*calls, "transform"]) == listed
    assert "error" in installed("quotec", "transform", "a.erl", status=1).err
    for command, arguments in calls.items():
        assert installed("quotec", command, *arguments).out or command == "check"


def test_packages_hold_the_installed_files(tool, tmp_path):
    tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (deb,) = tmp_path.glob("quote_*.deb")
    tool("dpkg-deb", "--extract", deb, "deb")
    assert [name for name in SHIPPED if not (tmp_path / "deb/usr" / name).is_file()] == []
    assert "libc6" in tool("dpkg-deb", "--field", deb, "Depends").out
    assert "type t = A" in tool(tmp_path / "deb/usr/bin/quotec", "variant", stdin="A").out
    (archive,) = tmp_path.glob("quote-*.tar.gz")
    with tarfile.open(archive) as files:
        assert {name.partition("/")[2] for name in files.getnames()} >= set(SHIPPED)


def test_one_file_compiles_the_headers_for_the_others(tool, write):
    write("quote.cpp", """
        #define QUOTE_IMPLEMENTATION
        #include <quote/erlang.hpp>
        #include <quote/ocaml.hpp>
    """)
    compiler = [CLANG, *cpp_command()[1:]]
    tool(*compiler, "-DQUOTE_COMPILED", "-c", "quote.cpp", ROOT / "samples/library/main.cpp",
         timeout=600)
    assert "ocaml::detail::grammar" not in tool("nm", "--demangle", "main.o").out
    tool(*compiler, "-pthread", "quote.o", "main.o", "-o", "main")
    assert tool("./main").out == GREETING


def repository_of_the_library(folder):
    for name in ("cmake", "include", "src"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init", "-b", "main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "The library")
    return folder.as_uri()


# Each way and each compiler gets its turn; all combinations would take many minutes.
@pytest.mark.parametrize("way, compiler, forms", [
    ("find_package", "g++", ["compiled", "header_only"]), ("find_package", CLANG, ["compiled"]),
    ("add_subdirectory", CLANG, ["header_only"]), ("FetchContent", CLANG, ["header_only"]),
])
def test_a_project_uses_the_library(way, compiler, forms, prefix, tool, tmp_path):
    if way == "find_package":
        setting = f"-DCMAKE_PREFIX_PATH={prefix}"
    elif way == "add_subdirectory":
        setting = f"-DQUOTE_FOLDER={ROOT}"
    else:
        setting = f"-DQUOTE_GIT_URL={repository_of_the_library(tmp_path / 'repository')}"
    tool("cmake", "-S", ROOT / "samples/library", "-B", "out", setting,
         f"-DCMAKE_CXX_COMPILER={compiler}", "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror")
    assert not re.search("CLI11|Catch2|nlohmann", (tmp_path / "out/CMakeCache.txt").read_text())
    for form in forms:
        tool("cmake", "--build", "out", "--target", f"greeter_{form}", timeout=900)
        assert tool(f"out/greeter_{form}").out == GREETING


def test_both_languages_work_header_only(tool):
    tool(CLANG, *cpp_command()[1:], "-pthread", ROOT / "samples/idl/main.cpp", "-o", "idlc",
         timeout=600)
    for target in (["ocaml"], ["erlang", "example"]):
        arguments = [ROOT / "samples/idl/example.idl", *target]
        assert tool("./idlc", *arguments).out == tool(BUILD / "tests/idlc", *arguments).out


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_quote_generate_follows_its_input(generator, prefix, tool, ocamlc, erlc, tmp_path):
    copy_sample("cmake", tmp_path / "my project")
    tool("cmake", "-S", "my project", "-B", "out", "-G", generator, f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake", "--build", "out")
    ocamlc("-c", "out/colour.ml")
    erlc("out/colour.erl")
    assert "Generating" not in tool("cmake", "--build", "out").out

    time.sleep(0.05)
    (tmp_path / "my project/colours.txt").write_text("ochre\n")
    tool("cmake", "--build", "out")
    assert "Ochre" in (tmp_path / "out/colour.ml").read_text()
    assert "ochre" in (tmp_path / "out/colour.erl").read_text()


def test_a_project_without_a_compiler_generates(prefix, tool, write, tmp_path):
    write("c.txt", "red\n")
    write("CMakeLists.txt", f"""{CMAKE_HEAD}project(x NONE)
find_package(quote REQUIRED)
quote_generate(OUTPUT c.ml COMMAND variant c.txt TARGET c)""")
    tool("cmake", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake", "--build", "out")
    assert "Red" in (tmp_path / "out/c.ml").read_text()


def test_the_documented_generator_is_checked_and_run(prefix, tool, write, tmp_path):
    page = (ROOT / "docs/api.md").read_text().partition("\n## Files\n")[2]
    program, lists = (re.search(f"```{kind}.*?\n(.*?)```", page, re.DOTALL)[1]
                      for kind in ("cpp", "cmake"))
    write("CMakeLists.txt", f"{CMAKE_HEAD}project(x CXX)\nfind_package(quote REQUIRED)\n{lists}")
    write("banner.cpp", program)
    tool("cmake", "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    for text in ("one", "two"):
        write("banner.txt", text)
        tool("cmake", "--build", "out")
        assert (tmp_path / "out/text.ml").read_text() == f'let banner = "{text}"\n'
    assert "no work" in tool("cmake", "--build", "out").out

    write("banner.cpp", program + 'void unused() { ml::expr<"f (x">(); }\n')
    for _ in range(2):
        failure = tool("cmake", "--build", "out", status=1).out
        assert f"banner.cpp:{len(program.splitlines()) + 1}:5: error: expected" in failure


def test_gdb_shows_trees_as_code(prefix, tool, write):
    write("main.cpp", """#include <quote/ocaml.hpp>
void stop() {}
int main() {
    const auto cases = quote::ocaml::match_case<"A -> 1 | B -> (2)">();
    const quote::ocaml::Expr unset;
    stop();
}""")
    tool(*cpp_command(), "-g", "-DQUOTE_COMPILED", "main.cpp", BUILD / "libquote.a", "-o", "main")
    commands = [f"source {prefix}/share/quote/gdb/quote_printers.py", "break stop", "run", "up",
                "info locals"]
    shown = tool("gdb", "-batch", *(f"-ex={command}" for command in commands), "main").out
    assert "cases = << A -> 1 | B -> 2 >>" in shown and "unset = << nothing >>" in shown


def test_dune_sample(installed, tmp_path):
    copy_sample("dune", tmp_path)
    assert installed("dune", "exec", "--root", ".", "./main.exe").out == "red green sky-blue\n"


def test_rebar3_sample(installed, tmp_path):
    copy_sample("rebar3", tmp_path)
    installed("rebar3", "escriptize")
    assert installed("_build/default/bin/palette").out == "red green sky-blue\n"
