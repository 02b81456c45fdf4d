"""Each case is a script in which ^ marks where the error points, then part of the message."""

import random
import re

import pytest

BEFORE_RUNNING = [
    ('let f () = <:expr< 1 + ^>>', 'expected an expression'),
    ('let f () = <:erl.expr< [a ^b] >>', 'expected'),
    ('let f () = <:expr< $<:patt< A | ^>>$ >>', 'expected a pattern'),
    ('let f () = <:^exp< 1 >>', 'did you mean "expr"?'),
    ('let f () = <:expr< $^lidd:"a"$ >>', 'did you mean "lid"?'),
    ('let f () = ^<:expr< a', 'no closing >>'),
    ('let f () = <:expr< ^$a >>', 'no closing $'),
    ('let f <:expr< [ $list:a$; ^$list:b$ ] >> = 1', 'only one $list:'),
    ('let f name = <:expr< $lid:^nmae$ >>', 'unbound value "nmae"; did you mean "name"?'),
    ('let f () = ^List.iterr', 'did you mean "iter"?'),
    ('let f () = ^Lst.iter', 'unbound module "Lst"; did you mean "List"?'),
    ('type t = Circle let f () = ^Circel', 'did you mean "Circle"?'),
    ('type t = Alpha let a = ^Alph type u = Aleph', 'did you mean "Alpha"?'),
    ('type t = { width : int } let f r = ^r.widht', 'did you mean "width"?'),
    ('type t = { a : int; b : int } let r = ^{ a = 1 }', 'lacks the field b'),
    ('type t = A of int * int let a = ^A 1', 'takes 2 arguments'),
    ('module F (X : sig end) = struct let a = ^b end', 'unbound value "b"'),
    ('module M ^: sig val a : int end = struct end', 'lacks "a"'),
    ('module F (X : Set.S) = struct let a = ^X.b end module M = F (Set.Make (Int))', 'lacks "b"'),
    ('let f (a, ^a) = a', 'bound twice'),
    ('let f () = ^Unix.time ()', "do not have OCaml's module Unix"),
    ('let f () = ^Runtime.stop 0', 'unbound module "Runtime"'),
    ('let f () = ^object end', 'objects or classes'),
    ('^class c = object end', 'objects or classes'),
    ('^external f : int -> int = "f"', 'external'),
    ('^#use "missing.ml"', 'missing.ml'),
    ('^#use "gen.ml"', 'does a file use itself?'),
]

WHILE_RUNNING = [
    ('let _ = ^1 + "a"', 'expected an integer, but got the string "a"'),
    ('let _ = ^fst (1, 2, 3)', 'expected a pair'),
    ('let _ = ^List.map succ 3', 'expected a list, but got the integer 3'),
    ('let _ = ^1 = "a"', 'compares the integer 1 with the string "a"'),
    ('let _ = if ^1 then ()', 'expected true or false'),
    ('let _ = ^succ 1 2', 'an argument too many'),
    ('let ^() = Printf.printf "%d %d" 1', 'is an argument missing?'),
    ('let f ?(a = 1) () = a let _ = ^f ~b:1 ()', 'no parameter ~b'),
    ('let _ = ^Printf.sprintf "%d" "a"', 'expected an integer'),
    ('let _ = ^match Some 3 with None -> 0', 'no pattern fits the value Some 3'),
    ('exception E of int list let _ = ^raise (E [ 1 ])', 'uncaught exception E [1]'),
    ('let _ = ^List.assoc 1 []', 'uncaught exception Not_found'),
    ('let _ = ^open_in "missing"', 'missing: No such file'),
    ('let rec f n = 1 + ^f n let _ = f 0', 'does this recursion ever end?'),
    ('let _ = <:expr< a + ^$lid:"type"$ >>', 'is a keyword; to_lid'),
    ('let _ = <:expr< a + ^$1$ >>', 'a value becomes code with $term:'),
    ('let _ = <:expr< f ^$[ <:expr< a >> ]$ >>', 'spliced with $list:'),
    ('let _ = <:expr< [ ^$<:patt< _ >>$ ] >>', 'expected an expression, but got a pattern'),
    ('let _ = <:expr< a + ^$<:erl.expr< a >>$ >>', 'Erlang'),
    ('let a = <:expr< a >> let _ = <:expr< C ^$Tree.concat [ a; a ]$ >>', '$tup: makes a tuple'),
    ('let _ = <:expr< match a with ^$list:[]$ >>', 'a match needs a case'),
    ('let _ = <:expr< $term:^succ$ >>', 'a function'),
    ('let _ = <:erl.expr< ^$var:"x"$ >>', 'to_var'),
]
STARTED = 'let () = print_string "started"\n'


def check(script, marked, message):
    result = script(STARTED + marked.replace("^", ""), status=1)
    first, source, caret = result.err.splitlines()[:3]
    assert first.startswith(f"gen.ml:2:{marked.index('^') + 1}: error: ")
    assert message in first
    assert source[caret.index("^"):] == marked.split("^")[1]
    return result


@pytest.mark.parametrize("marked, message", BEFORE_RUNNING)
def test_refused_before_anything_runs(script, marked, message):
    assert check(script, marked, message).out == ""


@pytest.mark.parametrize("marked, message", WHILE_RUNNING)
def test_stopped_while_running(script, marked, message):
    assert check(script, marked, message).out == "started"


def test_shows_the_calls_that_led_there(script):
    error = script("let first list = [ List.hd list ]\nlet all lists = [ List.map first lists ]\n"
                   "let _ = try all [ [] ] with Exit -> []\n", status=1).err
    assert re.findall(r"^gen.ml:(\d+):\d+: (\w+)", error, re.MULTILINE) == [
        ("1", "error"), ("2", "note"), ("3", "note")]


def test_points_into_the_input(script, write):
    write("in.ml", "let a = 1\nlet b = 2\n")
    write("in.json", '{\n  "a": }')
    text = 'Tree.error (List.nth (Tree.to_list (Tree.read "in.ml")) 1) "no b"'
    assert script(text, status=1).err.startswith("in.ml:2:1: error: no b\n  let b = 2\n")
    error = script('Json.from_file "in.json"', status=1).err
    assert error.startswith("in.json:2:8: error: invalid JSON")


VALUES = ['0', '3', '(-1)', "'a'", '""', '"%d"', '"expr"', '1.5', '2l', '3L', '()', 'true', '[]',
          '[ 1 ]', '[ "a" ]', '(1 :: 2)', '[||]', '[| 1 |]', 'None', '(Some 1)', '(1, 2)',
          '(ref 0)', '`A', '(`List 1)', 'Exit', '(Failure 1)', 'succ', '(fun _ _ -> 0)', '(lazy 1)',
          '<:expr< f 1 >>', '<:str_item< >>', '<:erl.form< f() -> 1. >>', '<:ident< A.b >>',
          '[ <:patt< _ >>; <:match_case< a -> b >> ]', 'Loc.ghost', '(Buffer.create 1)',
          '(Hashtbl.create 1)', '(module List : Set.S)']
# Functions that touch nothing outside the script.
CALLS = """fst snd compare ( @ ) ( ^ ) ( := ) incr raise max List.length List.concat List.nth
    Array.blit Array.concat Array.sub Array.of_list String.concat String.sub Bytes.set Bytes.fill
    Buffer.add_string Buffer.add_utf_8_uchar Hashtbl.hash Hashtbl.add Lazy.force Int64.div
    Printf.sprintf Printexc.to_string Json.to_string Loc.merge Loc.text Loc.message Loc.raise
    Names.name Ocaml.term Erlang.term Tree.value Tree.to_string Tree.concat Tree.dump Tree.kind
    Tree.with_loc Tree.with_children Tree.map Tree.find_all Tree.is Tree.parse"""
HOLES = ["<:expr< f $%s$ >>", "<:expr< ($list:%s$) >>", "<:str_item< type t = $%s$ >>",
         "<:patt< $id:%s$ >>", "<:expr< $chr:%s$ >>", "<:erl.form< $list:%s$ >>",
         "<:erl.expr< f($%s$) >>", "match %s with <:expr< $a$ $b$ >> -> a",
         "{ (%s) with contents = 1 }"]


def test_an_ill_typed_script_never_crashes(script):
    dice = random.Random(1)
    functions = re.findall(r"\( \S+ \)|\S+", CALLS)
    for _ in range(150):
        call = " ".join([dice.choice(functions), *dice.choices(VALUES, k=dice.randint(1, 4))])
        for text in (call, dice.choice(HOLES) % dice.choice(VALUES)):
            result = script(f"let _ = {text}", status=None, timeout=60)
            assert result.status == 0 or (result.status == 1 and "error: " in result.err), text
