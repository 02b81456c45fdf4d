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
    ('module M ^: sig val a : int end = struct end', 'lacks the value "a"'),
    ('module F (X : Set.S) = struct let a = ^X.b end', 'unbound value "X.b"'),
    ('let f (^~x, ..) = x', 'must be known where its pattern has ..'),
    ('let _ = fst (^~x:1, 2)', "has type x:'a * 'b, but 'c * 'd is expected"),
    ('let _ = match ~x:1, 2 with ^~z, .. -> z', "lacks this pattern's element ~z"),
    ('let _ = match ~x:1, ~y:2, 3 with ^~x, _ -> x', 'lacks an element ~y'),
    ('let _ = ^~x:1, ~x:2', 'has the label x twice'),
    ('let a = let type t = A in ^A', 'would leave its scope'),
    ("let f ^(g : 'a. 'a) = g", 'cannot use polymorphic parameters'),
    ("type t = ^('a. 'a) -> int", 'cannot use polymorphic parameters'),
    ('type t = ^(module M : Set.S) -> M.t', 'depends on a module parameter'),
    ('let _ = 1 + ^"a"', 'has type string, but int is expected'),
    ('let _ = ^1 +. 2.', 'a float is written 1.'),
    ('let r = ref 1 let _ = ^r + 1', 'is a ! missing?'),
    ('let _ = fst (^1, 2, 3)', "has type 'a * 'b * 'c, but 'd * 'e is expected"),
    ('let l = [ 1 ] let _ = String.concat "" ^l', 'int is not string'),
    ('let _ = ^succ 1 2', 'too many arguments'),
    ('let _ = ^1 2', 'not a function'),
    ('let () = ^Printf.printf "%d %d" 1', 'is an argument missing?'),
    ('let () = ^print_newline', 'is the argument () missing?'),
    ('let () = ^Printf.printf "%d %d" 1; ()', 'this application is partial'),
    ('let f ~width () = width + 1 let _ = f ~widht:^1 ()', 'did you mean "width"?'),
    ('let _ = Printf.sprintf "%d" ^"a"', 'but int is expected'),
    ('let _ = Printf.sprintf ^"%y"', 'no conversion "%y"'),
    ('let f = "%d" let _ = Printf.sprintf ^f', 'a format must be a literal'),
    ('let f x = x ^x', 'contain itself'),
    ('let f (j : Json.t) = match j with ^`Strng s -> s', '`Strng; did you mean "String"?'),
    ('type t = { a : int } let f r = ^r.a <- 1', 'the field a is not mutable'),
    ('type t = Red let f : t -> int = function ^Rad -> 1', 'did you mean "Red"?'),
    ('let f : \'a. \'a -> \'a = ^succ', 'less general'),
    ('type t = T : \'a -> t let f (T x) = ^x', 'would leave its scope'),
    ('module M ^: sig val a : int end = struct let a = "" end', 'has type string, and not int'),
    ('let rec x = ^x + 1', 'before let rec has defined it'),
    ('let _ = <:expr< a + ^$1$ >>', 'a value becomes code with $term:'),
    ('let _ = <:expr< a + ^$"b"$ >>', 'say what it is with $lid:'),
    ('let _ = <:expr< f ^$[ <:expr< a >> ]$ >>', 'spliced with $list:'),
    ('let _ = <:expr< [ ^$<:patt< _ >>$ ] >>', 'takes expr, but is given patt'),
    ('let _ = <:expr< [ ^$list:[ <:ctyp< t >> ]$ ] >>', 'takes expr list, but is given ctyp list'),
    ('let _ = <:expr< a + ^$<:erl.expr< a >>$ >>', 'is given Erlang.expr'),
    ('let _ = <:expr< ^$str:1$ >>', 'a number is spliced with $int:'),
    ('let _ = <:expr< ^$int:1.5$ >>', 'is given float'),
    ('let f = function <:expr< $lid:x$ >> -> ^x + 1', 'has type string, but int'),
    ('let f = function <:expr< a >> -> 1 | ^<:ctyp< a >> -> 2', 'type ctyp, but expr is'),
    ('let f = Tree.map "patt" (function ^<:expr< a >> as e -> e)', 'type expr, but patt is'),
    ('let f = Tree.find_all ^"exp"', 'did you mean "expr"?'),
    ('let _ = Tree.print ^"a"', 'has type string'),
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
    ('let _ = ^1 + Tree.value <:expr< "a" >>', 'expected an integer, but got the string "a"'),
    ('let _ = ^fst (Tree.value <:expr< 1, 2, 3 >>)', 'expected a pair'),
    ('let _ = ^List.map succ (Tree.value <:expr< 3 >>)', 'expected a list, but got the integer 3'),
    ('let _ = ^match Some 3 with None -> 0', 'no pattern fits the value Some 3'),
    ('exception E of int list let _ = ^raise (E [ 1 ])', 'uncaught exception E [1]'),
    ('let _ = ^List.assoc 1 []', 'uncaught exception Not_found'),
    ('let _ = ^open_in "missing"', 'missing: No such file'),
    ('let rec f n = 1 + ^f n let _ = f 0', 'does this recursion ever end?'),
    ('let _ = <:expr< a + ^$lid:"type"$ >>', 'is a keyword; to_lid'),
    ('let _ = <:expr< [ ^$(<:patt< _ >> : Tree.t)$ ] >>', 'an expression, but got a pattern'),
    ('let _ = <:expr< a + ^$(<:erl.expr< a >> : Tree.t)$ >>', 'Erlang'),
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
LITERALS = ['3', "'a'", '"%d"', '1.5', '2l', '()', '[]', '[ 1 ]', '[| 1 |]', 'Some 1', '1, 2', '`A']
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


def test_a_value_of_the_wrong_kind_never_crashes(script):
    # Tree.value has any type, so it gets values past the checker.
    values = VALUES + [f"(Tree.value <:expr< {literal} >>)" for literal in LITERALS] * 4
    dice = random.Random(1)
    functions = re.findall(r"\( \S+ \)|\S+", CALLS)
    for _ in range(150):
        call = " ".join([dice.choice(functions), *dice.choices(values, k=dice.randint(1, 4))])
        for text in (call, dice.choice(HOLES) % dice.choice(values)):
            result = script(f"let _ = {text}", status=None, timeout=60)
            assert result.status == 0 or (result.status == 1 and "error: " in result.err), text
