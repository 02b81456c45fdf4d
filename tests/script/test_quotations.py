"""Quotations in scripts. Each case is an expression, then the code or the text that it gives."""

import pytest

BUILT = [
    ('let a = <:expr< 1 + 2 >> in <:expr< $a$ * $a$ >>', '(1 + 2) * (1 + 2)'),
    ('<:expr< f $list:List.init 2 (fun i -> <:expr< $lid:"x" ^ string_of_int i$ >>)$ >>',
     'f x0 x1'),
    ('<:expr< [| $list:Array.make 2 <:expr< () >>$ |] >>', '[| (); () |]'),
    (r'<:expr< $str:"a\"$>>"$ ^ "$x$ >>" (* >> *) >>', r'"a\"$>>" ^ "$x$ >>" (* >> *)'),
    ('<:expr< a >>= b $$ c >>', 'a >>= b $ c'),
    ("<:expr< f $chr:'$'$ $int:-1$ $int:\"0x1F\"$ $flo:0.1$ $bool:1 > 2$ $int64:5L$ >>",
     "f '$' (-1) 0x1F 0.1 false 5L"),
    ('let x = <:expr< a >> and xs = [] in <:expr< [ $list:x::xs$ ] >>', '[ a ]'),
    ('<:expr< $id:<:ident< $uid:"M"$.x >>$ >>', 'M.x'),
    ('<:str_item< let $rec:true$ f x = x >>', 'let rec f x = x'),
    ('<:str_item< type t = $list:[]$ >>', 'type t = |'),
    ('<:str_item< type t = $list:[ <:ctyp< $uid:"A"$ >>; <:ctyp< B of int >> ]$ >>',
     'type t = A | B of int'),
    ('<:str_item< type t = { $<:ctyp< f : a -> b >>$ } >>', 'type t = { f : a -> b }'),
    ('<:sig_item< val g : $<:ctyp< f : a -> b >>$ >>', 'val g : f:a -> b'),
    ("""<:expr< $term:[ (Some 1, `A "a", Ok [| 'c' |]) ]$ >>""",
     """[ (Some 1, `A "a", Ok [| 'c' |]) ]"""),
    ('let module M = Map.Make (Int) in <:expr< $term:M.singleton 1 2.$ >>', '[ (1, 2.0) ]'),
    ('<:erl.expr< $atom:"Odd one"$($var:"X"$, $bin:"b"$, $str:"s"$, $$a) >>',
     """'Odd one'(X, <<"b">>, "s", $a)"""),
    ('<:erl.expr< <<$int:1$:8, <<2>>/binary>> >>', '<<1:8, <<2>>/binary>>'),
    ('<:erl.expr< $term:([ Some 1; None ], `Not_found, Error "e", ref true)$ >>',
     '{[1, undefined], not_found, {error, "e"}, #{contents => true}}'),
    ('<:erl.expr< $str:Tree.to_string <:expr< fun x -> x >>$ >>', '"fun x -> x"'),
    ('Tree.parse "erl.type" "[a|b]"', '[a | b]'),
    ('Tree.map "expr" (function <:expr< 0 >> -> <:expr< zero >> | e -> e) <:expr< fun 0 -> f 0 >>',
     'fun 0 -> f zero'),
    ('Tree.map "match_case" (fun c -> Tree.concat [ c; c ]) <:expr< function A -> 1 >>',
     'function A -> 1 | A -> 1'),
    ('Tree.map "erl.expr" (fun e -> <:erl.expr< {$e$} >>) <:erl.expr< [a] >>', '{[{a}]}'),
    ('let t = <:expr< a, b >> in Tree.with_children t (List.rev (Tree.children t))', '(b, a)'),
]

MATCHED = [
    ('<:expr< g 1 2 >>', '<:expr< $f$ $x$ >>', 'Tree.to_string f ^ "|" ^ Tree.to_string x',
     'g 1|2'),
    ('<:expr< 0x10 >>', '<:expr< $`int:n$ >>', 'string_of_int (n + 1)', '17'),
    ('<:expr< 0x10 >>', '<:expr< $int:digits$ >>', 'digits', '0x10'),
    ('<:expr< a + (a) >>', '<:expr< $x$ + $x$ >>', 'Tree.to_string x', 'a'),
    ('<:expr< a + b >>', '<:expr< $x$ + $x$ >>', '"yes"', 'no'),
    ('(<:patt< a >> : Tree.t)', '<:expr< $_$ >>', '"yes"', 'no'),
    ('(<:erl.expr< a >> : Tree.t)', '<:expr< $lid:_$ >>', '"yes"', 'no'),
    ('<:expr< a - 1 >>', '<:expr< $lid:("+" | "-") as op$ $<:expr< a >>$ $_$ >>', 'op', '-'),
    ('<:expr< [ a; b; c ] >>', '<:expr< [ $_$; $list:[ _; last ]$ ] >>',
     'Tree.to_string last', 'c'),
    ('<:ctyp< f : a -> b >>', '<:ctyp< $lid:name$ : $t$ >>', 'name ^ Tree.to_string t', 'fa -> b'),
    ('<:field< f : a -> b >>', '<:ctyp< $lid:name$ : $_$ -> $_$ >>', 'name', 'f'),
    (r'Tree.parse ~file:"in.ml" "expr" "\n  f x"', '<:expr@at< f $_$ >>', 'Loc.to_string at',
     'File "in.ml", line 2, characters 2-5'),
    ('<:erl.expr< m:f(1, X) >>', '<:erl.expr< $atom:m$:$_$($`int:n$, $var:v$) >>',
     'm ^ string_of_int n ^ v', 'm1X'),
]

TRUE = [
    '<:expr< (a + 1) >> = <:expr< a + 0x1 >> && <:expr< a >> <> <:expr< b >>',
    'Hashtbl.hash <:expr< f (1) >> = Hashtbl.hash <:expr< f 1 >>',
    'Tree.value <:expr< [ (1, "a", Some 2.5, `B) ] >> = [ (1, "a", Some 2.5, `B) ]',
    'Tree.value <:erl.expr< {-1, [true], #{<<"k">> => ok}} >> = (-1, [ true ], [ ("k", `ok) ])',
    'Tree.fold "patt" (fun n _ -> n + 1) 0 <:expr< fun (a, 1) -> 2 >> = 3',
    'Tree.is "patt" <:patt< _ >> && not (Tree.is "expr" <:patt< _ >>)',
    'Tree.kind <:expr< if a then b >> = "If" && Tree.is_empty <:str_item< >>',
    'let at = Loc.mk "x.ml" in Loc.file_name (Tree.loc <:expr@at< a + b >>) = "x.ml"',
    '(Ocaml.to_lid "type", Ocaml.to_uid "a-b", Erlang.to_var "a-b") = ("type_", "A_b", "AB")',
    'let set = Erlang.atoms () in'
    ' List.map (Names.name set) [ "A"; "a"; "A" ] = [ "a"; "a_2"; "a" ]',
    'let set = Ocaml.lids () in Names.reserve_all set <:expr< x >>; Names.fresh set "x" <> "x"',
    'try ignore (Tree.parse "expr" "1 +"); false with Loc.Exc_located (_, Failure _) -> true',
]

CAMLP4 = [
    ('Ast.StSem (_loc, <:str_item< let a = 1 >>, Ast.StNil _loc)', 'let a = 1'),
    ('<:expr< function $Ast.McOr (_loc, <:match_case< >>, <:match_case< _ -> 1 >>)$ >>',
     'function _ -> 1'),
    ('<:expr< ($tup:Ast.exCom_of_list [ <:expr< a >>; <:expr< b >> ]$) >>', '(a, b)'),
    ("<:str_item< type $Ast.TyDcl (_loc, \"t\", [ <:ctyp< 'a >> ], <:ctyp< A | B >>, [])$ >>",
     "type 'a t = A | B"),
    ('<:str_item< type t = $Ast.TyRec (_loc, Ast.tySem_of_list [ <:ctyp< f : a -> b >> ])$ >>',
     'type t = { f : a -> b }'),
    ('match <:str_item< type t = A | B | C >> with'
     ' Ast.StTyp (_, _, Ast.TyDcl (_, "t", [], Ast.TySum (_, Ast.TyOr (_, _, rest)), [])) -> rest',
     'B | C'),
    ('match Gram.parse_string Syntax.str_item (Loc.mk "s") "let rec a = 1 and b = 2" with'
     ' Ast.StVal (_, Ast.ReRecursive, all) -> List.nth (Ast.list_of_binding all []) 1', 'b = 2'),
    ('Syntax.parse_interf (Loc.mk "s") (Stream.of_string "val x:int")', 'val x:int'),
    ('<:expr< $id:Ast.idAcc_of_list [ <:ident< A >>; <:ident< b >> ]$ >>', 'A.b'),
]


@pytest.mark.parametrize("expression, code", BUILT)
def test_builds(script, expression, code):
    assert script(f"let () = Tree.print ({expression})").out == code + "\n"


@pytest.mark.parametrize("subject, pattern, result, text", MATCHED)
def test_matches(script, subject, pattern, result, text):
    match = f'match {subject} with {pattern} -> {result} | _ -> "no"'
    assert script(f"print_string ({match})").out == text


@pytest.mark.parametrize("claim", TRUE)
def test_holds(script, claim):
    assert script(f"print_string (string_of_bool ({claim}))").out == "true"


@pytest.mark.parametrize("expression, code", CAMLP4)
def test_camlp4(script, expression, code):
    printed = script(f"open Camlp4.PreCast;; Printers.OCaml.print_implem ({expression})").out
    assert printed.split() == code.split()


def test_holes_are_computed_in_the_order_written(script):
    text = "let n i = print_int i; i;; ignore <:expr< $int:n 1$ + $int:n 2$ + $int:n 3$ >>"
    assert script(text).out == "123"


def test_options_reach_the_printer_and_the_parser(script):
    assert "\n " in script("Tree.print <:expr< [ alpha; beta; gamma; delta ] >>", "--width", 20).out
    text = 'Tree.print (Tree.parse "expr" "effect")'
    assert script(text, "--ocaml", "4.14").out == "effect\n"
    assert "effect" in script(text, status=1).err


def test_ocamlc_reports_the_line_of_the_template(script, ocamlc):
    script('let wrong =\n  <:expr< 1 + "two" >>\n\n'
           "let () = Tree.print <:str_item< let a = 1 let b = [ a; $wrong$ ] >>\n",
           "--line-directives", "-o", "out.ml")
    assert 'File "gen.ml", line 2,' in ocamlc("-c", "out.ml", status=2).err


def test_erlc_reports_the_line_of_the_template(script, erlc):
    script("let () = Tree.print <:erl.form<\n  -module(out).\n  -export([f/0]).\n"
           "  f() ->\n    Missing.\n>>\n", "--line-directives", "-o", "out.erl")
    assert "gen.ml:5:" in erlc("out.erl", status=1).out
