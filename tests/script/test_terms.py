"""`$term:` and `Tree.value` undo each other."""

import pytest

from support.tools import erlang_value

OCAML_LITERALS = """
    [ -1, 2l, -3L, 4n, 2.5, '\\n', "é", true, () ]
    [| None; Some (Some 1); Some (1, 2) |]
    `A, `B 1, `c (1, [])
    Leaf, Node (Leaf, 1), Wrapped (1, 2), Ok [||]
    { b = 1; a = Inline { x = "" } }
    Tip, Branch (1, 2, 3, 4, 5)
""".strip().split("\n")

ERLANG_LITERALS = """
    ['GET', 'Content-Type', fooBar, 'A b', undefined, true, '']
    [{}, {ok}, {{a}}, {a, b}, [a | b], [1, 2 | <<>>], "", "é€", $a, -1, -2.5]
    [<<"abc">>, <<>>, <<1, 2:4>>, <<"é"/utf8>>, <<1.5/float>>, fun lists:map/2]
    [#{}, #{a => #{"k" => []}}, [{a, 1}], #{1 => a, 1 => b}, [a | #{b => c}], [a | #{}]]
    [123456789012345678901234567890, -123456789012345678901234567890]
""".strip().split("\n")


@pytest.mark.parametrize("literal", OCAML_LITERALS)
def test_an_ocaml_literal_comes_back(script, literal):
    script(f"let t = <:expr< {literal} >> let () = assert (<:expr< $term:Tree.value t$ >> = t)")


def test_an_ocaml_value_comes_back(script):
    script("""type t = Leaf | Node of t * int | Wrapped of (int * int) | Inline of { x : r }
        and r = { a : int; b : float }
        let v = [ Node (Leaf, 1); Wrapped (1, 2); Inline { x = { b = infinity; a = min_int } } ]
        let () = assert (Tree.value (Ocaml.term v) = v)
        let () = assert (Hashtbl.hash (Tree.value (Ocaml.term v) : t list) = Hashtbl.hash v)
        let () = assert (Tree.value <:expr< { b = 1.; a = 2 } >> = { a = 2; b = 1. })""")


def test_erlang_literals_come_back(script):
    whole = f"[{', '.join(ERLANG_LITERALS)}]"
    tree = f'Tree.parse "erl.expr" {{x|{whole}|x}}'
    again = script(f"Tree.print (Erlang.term (Tree.value ({tree})))")
    assert erlang_value(f"atom_to_list({again.out} =:= {whole})") == "true"


def test_what_tells_erlang_literals_apart_is_no_part_of_their_values(script):
    script("""let read = Tree.value <:erl.expr< {#{<<"k">> => 'GET'}, #{}} >>
        let written = ([ ("k", `GET) ], [])
        let () = assert (read = written && Hashtbl.hash read = Hashtbl.hash written)""")


@pytest.mark.parametrize("tree", ["<:expr< f 1 >>", "<:expr< [ { r with a = 1 } ] >>",
                                  "<:erl.expr< {<<X>>} >>", "<:erl.expr< fun M:f/1 >>"])
def test_other_code_has_no_value(script, tree):
    assert "expected a literal" in script(f"Tree.value {tree}", status=1).err


def test_a_record_that_repeats_a_field_has_no_value(script):
    assert "a is given twice" in script("Tree.value <:expr< { a = 1; a = 2 } >>", status=1).err


def test_sets_and_maps_are_told_apart(script):
    text = """module S = Set.Make (Int) module M = Map.Make (Int)
        let () = Tree.print (Erlang.term (S.(remove 1 (singleton 1)), S.of_list [ 2; 1 ], M.empty,
                                          M.singleton 1 ()))"""
    assert script(text).out == "{[], [1, 2], #{}, #{1 => {}}}\n"


def test_keys_that_would_become_one_are_refused(script):
    text = "Erlang.term (Hashtbl.of_seq (List.to_seq [ (`FooBar, 1); (`Foo_bar, 2) ]))"
    assert "two keys of this map would both become foo_bar" in script(text, status=1).err


def test_a_value_that_holds_itself_is_refused(script):
    assert "no end" in script("let rec x = `A x in Ocaml.term x", status=1).err
