"""What must not compile, pinned by the words of the compiler's message."""

import os
import re

import pytest

from support.tools import compile_cpp, cpp_command, run

MISUSES = {
    'ml::expr<"$a$ + $other$">("a"_h = e)': ["missing_argument_for_hole", "$other$"],
    'ml::expr<"$a$">("a"_h = e, "spare"_h = e)': ["no_hole_for_argument", "spare"],
    'ml::expr<"$twice$">("twice"_h = e, "twice"_h = e)': ["no_hole_for_argument", "twice"],
    'ml::expr<"$str:s$">("s"_h = 1)': ["wrong_type_for_hole", "$str:s$", "takes a string"],
    'ml::expr<"$tree$">("tree"_h = 1.5)': ["wrong_type_for_hole", "$tree$", "takes a tree"],
    'ml::expr<"[$list:xs$]">("xs"_h = e)': ["wrong_type_for_hole", "$list:xs$", "takes a run"],
    'ml::expr<"$a$ $int:n$">(e, 1.5)': ["$int:n$", "double", "takes an integer"],
    'ml::expr<"$a$ $a$">(e, e)': ["one argument for each name"],
    'ml::expr<"$a$ $b$">(e, "b"_h = e)': ["all by position"],
    'ml::expr<"$foreign$">("foreign"_h = erl::Expr())': ["wrong_type_for_hole", "$foreign$"],
    'ml::expr<"$atom:a$">("a"_h = "a")': ["unknown_tag_in_hole", "$atom:a$"],
    'erl::expr<"$lits:a$">("a"_h = "a")': ["unknown_tag_in_hole", "$lits:a$"],
    'ml::expr<"a $ b">()': ["unclosed_hole", "a literal dollar is written $$"],
    'ml::expr<"$a$">.match(e, "a"_h = ml::Expr())': ["variables that it can assign"],
    'ml::expr<"$term:v$">("v"_h = Opaque())': ["specialise quote::Term"],
    'quote::Ref& untyped = e': ["Ref"],
    'e = ml::patt<"_">()': ["operator="],
    'e.ref().with_span({})': ["with_span"],
    'ml::exp<"1">()': ["exp"],
    'ml::expr<"1">().as<ml::Integer>()': ["deleted"],
}
PRELUDE = """\
#include <quote/erlang.hpp>
#include <quote/ocaml.hpp>
namespace ml = quote::ocaml;
namespace erl = quote::erlang;
using namespace quote::literals;
class Opaque { int hidden = 0; };
ml::Expr e;
"""


def compile_lines(folder, lines, status):
    text = "".join(f"void f{index}() {{ {line}; }}\n" for index, line in enumerate(lines))
    (folder / "misuse.cpp").write_text(PRELUDE + text)
    return run(*cpp_command(), "-DQUOTE_COMPILED", "-fsyntax-only", "-fno-diagnostics-show-caret",
               "misuse.cpp", cwd=folder, status=status).err


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    """What the compiler says of each line, from one run."""
    errors = compile_lines(tmp_path_factory.mktemp("misuse"), MISUSES, 1)
    by_line = {}
    for block in re.split(r"^(?=.*(?:In instantiation of|In function))", errors, flags=re.M):
        if place := re.search(r"misuse\.cpp:(\d+):\d+:", block):
            index = int(place[1]) - PRELUDE.count("\n") - 1
            by_line[index] = by_line.get(index, "") + block
    return {line: by_line.get(index, "") for index, line in enumerate(MISUSES)}


@pytest.mark.unsanitized
@pytest.mark.parametrize("line", MISUSES)
def test_misuse_does_not_compile(messages, line):
    assert all(word in messages[line] for word in ["error", *MISUSES[line]]), messages[line]


@pytest.mark.unsanitized
@pytest.mark.parametrize("compiler", ["g++", os.environ.get("CLANG", "clang++-16")])
def test_a_wrong_hole_is_told_in_a_few_lines(tmp_path, compiler):
    (tmp_path / "wrong.cpp").write_text(PRELUDE + 'auto wrong = ml::expr<"f $str:s$">(1);\n')
    errors = run(compiler, *cpp_command()[1:], "-DQUOTE_COMPILED", "-fsyntax-only", "wrong.cpp",
                 cwd=tmp_path, status=1).err
    assert errors.count("error:") == 1 and "takes a string" in errors and "$str:s$" in errors
    assert "wrong.cpp:8" in errors and len(errors.splitlines()) < 20


@pytest.mark.unsanitized
def test_check_templates_finds_wrong_sorts_in_calls_that_never_ran(tmp_path):
    wrong = {
        'ml::expr<"f $x$">(ml::Type())': "expected an argument, but got a type",
        'ml::expr<"[$list:x$]">(std::vector<ml::Patt>())':
            "expected an expression, but got a pattern",
        'ml::str_item<"let a = $x$">("text")': "expected an expression, but got a string",
        'erl::form<"f() -> $x$.">(erl::Form())': "expected an expression, but got a form",
        'ml::Type t; ml::expr<"not $x$">.match(e, t)': "this hole binds an argument",
        'ml::expr<"f (x">()': 'expected ")"',
    }
    right = [
        'ml::patt<"Some $x$">(e)', 'ml::str_item<"$x$">(e)', 'ml::expr<"r.$x$ $id:y$">("a", e)',
        'ml::type_decl<"$x$ t = $y$">(ml::Type(), ml::Field())', 'ml::patt<"$id:x$">("A")',
        'ml::expr<"fun $x$ -> f $y$">(ml::Patt(), e)',
        'ml::ctyp<"[ $x$ | `A ]">(ml::Type())', 'erl::form<"$x$.">(erl::Clause())',
        'erl::expr<"[X || $x$]">(erl::Guard())', 'erl::expr<"#r{$x$}">(erl::Expr())',
        'erl::form<"-spec $f$ $x$.">("f", erl::Type())',
    ]
    lines = [*wrong, *right]
    calls = "".join(f"void f{index}() {{ {line}; }}\n" for index, line in enumerate(lines))
    main = """int main() try { quote::check_templates(); } catch (const quote::Error& error) {
                  std::puts(error.what());
              }"""
    (tmp_path / "calls.cpp").write_text(PRELUDE + calls + main)
    compile_cpp(tmp_path / "calls.cpp", tmp_path / "calls")
    found = re.findall(r"calls\.cpp:(\d+):\d+: (.*)", run(tmp_path / "calls").out)
    first = PRELUDE.count("\n") + 1
    assert [int(line) for line, _ in found] == list(range(first, first + len(wrong)))
    assert all(message in said for message, (_, said) in zip(wrong.values(), found)), found


@pytest.mark.unsanitized
def test_a_dispatch_that_lacks_a_node_names_it(tmp_path):
    lines = ["quote::dispatch(ml::Payload(), [](const ml::ItemsPayload&) {})"]
    assert "PatternPayload" in compile_lines(tmp_path, lines, 1)


@pytest.mark.unsanitized
def test_right_use_compiles(tmp_path):
    compile_lines(tmp_path, ['ml::expr<"$a$ + $int:n$">("a"_h = e, "n"_h = 1)'], 0)
