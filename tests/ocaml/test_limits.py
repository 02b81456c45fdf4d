"""Chains are not nesting, nesting works to 1,000 levels, and nothing ends in a signal."""

import resource

import pytest

LINKS = 100_000
CHAINS = {
    "left operator": ("let x = a", " + a", ""),
    "right operator": ("let x = a", " ^ a", ""),
    "cons": ("let x = a", " :: a", ""),
    "pipe": ("let x = a", " |> f", ""),
    "bind": ("let x =", " a >>= fun x ->", " a"),
    "sequence": ("let x = a", "; a", ""),
    "let": ("let x =", " let a = b in", " a"),
    "let operator": ("let x =", " let* a = b in", " a"),
    "extended let": ("let x =", " let%e a = b in", " a"),
    "let and sequence": ("let x =", " let a = b in f a;", " a"),
    "else if": ("let x =", " if a then b else", " c"),
    "assignment": ("let x = a", " := a", ""),
    "field": ("let x = a", ".b", ""),
    "method": ("let x = a", "#b", ""),
    "arguments": ("let x = f", " a", ""),
    "list": ("let x = [", " a;", "]"),
    "tuple": ("let x = a", ", a", ""),
    "cases": ("let x = function", " | A -> 1", ""),
    "or-pattern": ("let x = function A", " | A", " -> 1"),
    "cons pattern": ("let x = function a", " :: _", " -> 1"),
    "arrow": ("type t = a", " -> a", ""),
    "labelled arrow": ("type t =", " x:a -> ('a. 'a) -> (module M : S) ->", " a"),
    "labelled tuple": ("let x = a", ", ~b", ""),
    "labelled tuple type": ("type t = x:a", " * y:b", ""),
    "local item": ("let x =", " let type t = a in", " a"),
    "attributes": ("let x = a", " [@a]", ""),
    "comments": ("let x = a", "; (* c *) a", ""),
    "commented operators": ("let x = a", " (* c *) + a", ""),
    "items": ("", "let x = a ", ""),
}
NESTINGS = {
    "parentheses": ("let x = ", "(", "a", ")"),
    "calls": ("let x = ", "f (", "a", ")"),
    "lists": ("let x = ", "[", "a", "]"),
    "records": ("let x = ", "{a=", "a", "}"),
    "matches": ("let x = ", "match a with _ -> ", "a", ""),
    "bound lets": ("let x = ", "let a = ", "a", " in a"),
    "conditions": ("let x = ", "if a then ", "a", ""),
    "functions": ("let x = ", "fun a -> ", "a", ""),
    "prefixes": ("let x = ", "! ", "a", ""),
    "patterns": ("let ", "Some (", "a", ")", " = a"),
    "aliases": ("let a", "", "", " as a", " = a"),
    "types": ("type t = ", "(", "a", " * a) list"),
    "type constructors": ("type t = ", "", "a", " list"),
    "paths": ("open ", "A.", "A", ""),
    "functor paths": ("type t = ", "F(", "A", ")", ".t"),
    "modules": ("", "module M = struct ", "", " end"),
    "functor types": ("module type S = ", "S -> ", "S", ""),
    "objects": ("let x = ", "object method m = ", "a", " end"),
    "extensions": ("let x = ", "[%e ", "a", "]"),
    "comments": ("", "(* ", "a", " *)"),
}


def small_stack():
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))


def nested(name, depth):
    start, opener, middle, closer, *end = NESTINGS[name]
    return start + opener * depth + middle + closer * depth + "".join(end)


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", CHAINS)
def test_a_long_chain_needs_no_stack(quotec, name):
    start, link, end = CHAINS[name]
    text = start + link * LINKS + end
    limits = {"preexec_fn": small_stack, "timeout": 60}
    printed = quotec("print", stdin=text, **limits).raw
    assert len(printed) < 100 * LINKS
    assert quotec("ast", stdin=printed, **limits).raw == quotec("ast", stdin=text, **limits).raw


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", NESTINGS)
def test_a_thousand_levels_work(quotec, name):
    printed = quotec("print", stdin=nested(name, 1000), preexec_fn=small_stack).raw
    assert quotec("ast", stdin=printed).raw == quotec("ast", stdin=nested(name, 1000)).raw


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", NESTINGS)
def test_deeper_input_works_or_is_refused(quotec, name):
    for command in ("print", "tags"):
        result = quotec(command, stdin=nested(name, 200_000), status=None, timeout=60)
        assert result.status == 0 or "nested too deeply" in result.err
