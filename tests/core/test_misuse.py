"""What must not compile, pinned by the words of the compiler's message."""

import re

import pytest

from support.tools import cpp_command, run

MISUSES = {
    'ml::expr<"$a$ + $other$">("a"_h = e)': ["missing_argument_for_hole", "$other$"],
    'ml::expr<"$a$">("a"_h = e, "spare"_h = e)': ["no_hole_for_argument", "spare"],
    'ml::expr<"$twice$">("twice"_h = e, "twice"_h = e)': ["no_hole_for_argument", "twice"],
    'ml::expr<"$str:s$">("s"_h = 1)': ["wrong_type_for_hole", "$str:s$"],
    'ml::expr<"$tree$">("tree"_h = 1.5)': ["wrong_type_for_hole", "$tree$"],
    'ml::expr<"[$list:xs$]">("xs"_h = e)': ["wrong_type_for_hole", "$list:xs$"],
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
def test_a_dispatch_that_lacks_a_node_names_it(tmp_path):
    lines = ["quote::dispatch(ml::Payload(), [](const ml::ItemsPayload&) {})"]
    assert "PatternPayload" in compile_lines(tmp_path, lines, 1)


@pytest.mark.unsanitized
def test_right_use_compiles(tmp_path):
    compile_lines(tmp_path, ['ml::expr<"$a$ + $int:n$">("a"_h = e, "n"_h = 1)'], 0)
