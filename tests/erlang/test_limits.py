"""Chains are not nesting, and no depth ends in a signal."""

import resource

import pytest

LINKS = 100_000


def one_megabyte_of_stack():
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))


SMALL_STACK = {"preexec_fn": one_megabyte_of_stack, "timeout": 60}


def assert_is_a_chain(quotec, path, expected):
    printed = quotec("print", path, **SMALL_STACK).out
    assert "".join(printed.split()) == expected.replace(" ", "")
    for command in ("ast", "tags"):
        quotec(command, path, **SMALL_STACK)
    for option in ([], ["--etf"]):
        forms = quotec("forms", path, *option, **SMALL_STACK).raw
        assert quotec("print", "--from-forms", stdin=forms, **SMALL_STACK).out == printed


@pytest.mark.unsanitized
@pytest.mark.parametrize("start, link", [
    ("f() -> ", "a + "), ("f() -> ", "a ++ "), ("f() -> ", "A = a ! "), ("f() -> ", "a andalso "),
    ("f() -> ", "a * b - "), ("f() -> ", "a, "), ("", "f() -> a; "), ("f() -> [", "a, "),
    ("-type t() :: ", "a | "), ("-type t() :: ", "1 + "), ("f() -> ", "not "),
    ("f() -> ", "catch "),
])
def test_long_chains(quotec, write, start, link):
    end = {"": "f() -> a", "f() -> [": "a]"}.get(start, "a")
    text = f"{start}{link * LINKS}{end}."
    assert_is_a_chain(quotec, write("m.erl", text), text)


@pytest.mark.unsanitized
@pytest.mark.parametrize("link", ["#r.a", "#r{a = 1}", "#{a => 1}"])
def test_long_chains_of_suffixes(quotec, write, link):
    text = f"f(X) -> X{link * LINKS}."
    assert_is_a_chain(quotec, write("m.erl", text), text)


@pytest.mark.unsanitized
@pytest.mark.parametrize("start, tail, end", [("f() -> ", "[]", "]"), ("f(T) -> ", "T", " | T]"),
                                              ("-a ", "[]", "]")])
def test_a_long_chain_of_cells(quotec, write, start, tail, end):
    write("m.erl", f"{start}{'[a | ' * LINKS}{tail}{']' * LINKS}.")
    flat = f"[{', '.join('a' * LINKS)}{end}"
    assert_is_a_chain(quotec, "m.erl", f"-a({flat})." if start == "-a " else f"{start}{flat}.")


def test_columns_on_a_long_line(quotec, write):
    errors = quotec("check", write("m.erl", "'é'(. " * 1000), status=1).err
    assert "m.erl:1:5: error" in errors and "m.erl:1:5999: error" in errors


def test_a_macro_of_many_parameters(quotec, write):
    names = ", ".join(f"A{i}" for i in range(LINKS))
    write("m.erl", f"-define(M({names}), {{{names}}}).\nf() -> ?M({names.lower()}).")
    assert quotec("print", "m.erl", **SMALL_STACK).out.count(",") == LINKS - 1


NESTINGS = [
    ("f() -> ", "{", "}"), ("f() -> ", "[", "]"), ("f() -> ", "g(", ")"), ("f() -> ", "<<", ">>"),
    ("f() -> ", "case a of _ -> ", " end"), ("f() -> ", "fun() -> ", " end"),
    ("f() -> ", "a - (a - ", ")"), ("f() -> ", "not ", ""), ("f() -> ", "", "#r.f"),
    ("f() -> ", "#{a => ", "}"), ("-type t() :: ", "[", "]"), ("-type t() :: ", "A :: ", ""),
    ("-a ", "{", "}"), ("-a ", "#{a => ", "}"),
]


@pytest.mark.parametrize("start, opening, closing", NESTINGS)
def test_a_thousand_levels(quotec, write, start, opening, closing):
    text = f"{start}{opening * 1000}a{closing * 1000}."
    printed = quotec("print", write("m.erl", text)).out
    assert "".join(printed.split()).count("".join((opening or closing).split())) >= 999
    assert quotec("print", "--from-forms", stdin=quotec("forms", "m.erl").raw).out == printed


@pytest.mark.unsanitized
@pytest.mark.parametrize("start, opening, closing",
                         [*NESTINGS, ("-define(M(X), X).\nf() -> ", "?M(", ")"),
                          ("-if(", "{", "}"), ("-if(", "", " + 1")])
def test_deeper_input_works_or_is_refused(quotec, write, start, opening, closing):
    end = ").\n-endif." if start == "-if(" else "."
    write("m.erl", f"{start}{opening * 200_000}a{closing * 200_000}{end}")
    for command in (["print"], ["forms", "--etf"]):
        result = quotec(*command, "m.erl", status=None, **SMALL_STACK)
        assert result.status == 0 or "too deeply" in result.err or "more than" in result.err
