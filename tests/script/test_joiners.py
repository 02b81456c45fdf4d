"""Camlp4's ways to join trees two at a time, and to split them."""

import pytest

PRELUDE = """open Camlp4.PreCast
let es = [ <:expr< a >>; <:expr< b >>; <:expr< c >> ]
let ps = [ <:patt< a >>; <:patt< b >>; <:patt< c >> ]
let ts = [ <:ctyp< a >>; <:ctyp< b >> ]
let sem = Ast.exSem_of_list es and com = Ast.exCom_of_list es
"""

BUILT = [
    ("<:expr< f ($Ast.exCom_of_list es$) >>", "f (a, b, c)"),
    ("<:patt< C ($Ast.paCom_of_list ps$) >>", "C (a, b, c)"),
    ("<:expr< (x, $Ast.exCom_of_list es$) >>", "(x, a, b, c)"),
    ("<:expr< fun () -> $Ast.exSem_of_list es$ >>", "fun () -> a; b; c"),
    ("<:expr< fun () -> $Ast.exSem_of_list []$ >>", "fun () -> ()"),
    ("<:ctyp< ($Ast.tySta_of_list ts$) list >>", "(a * b) list"),
    ("<:ctyp< ($Ast.tyCom_of_list ts$) t >>", "(a, b) t"),
    ("<:ctyp< C of $Ast.tySta_of_list ts$ >>", "C of a * b"),
    ("<:ctyp< C of $<:ctyp< $List.hd ts$ and $List.hd ts$ >>$ >>", "C of a * a"),
    ("<:expr< f [| $sem$ |] (fun () -> $sem$) >>", "f [| a; b; c |] (fun () -> a; b; c)"),
    ("<:expr< Some ($tup:com$) >>", "Some (a, b, c)"),
    ("<:expr< [ $com$; $com$ ] >>", "[ (a, b, c); (a, b, c) ]"),
    ("<:expr< [ $Ast.exSem_of_list [ com; com ]$ ] >>", "[ (a, b, c); (a, b, c) ]"),
    ("<:expr< [ $list:[ <:expr< x, $com$ >>; com ]$ ] >>", "[ (x, a, b, c); (a, b, c) ]"),
    ("List.fold_right (fun e rest -> <:expr< $e$; $rest$ >>) es <:expr< >>", "a; b; c"),
    ("com", "(a, b, c)"),
    ("<:expr< [ $<:expr< $List.hd es$; 1 >>$ ] >>", "[ (a; 1); ]"),
    ("List.fold_left (fun f x -> <:expr< $f$ $x$ >>) <:expr< C >> es", "C (a, b, c)"),
    ("List.fold_left (fun f x -> <:patt< $f$ $x$ >>) <:patt< C >> ps", "C (a, b, c)"),
    ("List.fold_left (fun f x -> <:expr< $f$ $x$ >>) <:expr< C >> [ <:expr< a, b >>; List.hd es ]",
     "C ((a, b), a)"),
    ("<:patt< { $list:<:patt< x = 1 >> :: ps$ } >>", "{ x = 1; a; b; c }"),
    ("<:expr< { $list:es$ } >>", "{ a; b; c }"),
]

MATCHED = [
    ("<:ctyp< A | B | C >>", "<:ctyp< $_$ | $x$ >>", "B | C"),
    ("<:ctyp< a : t; b : t >>", "<:ctyp< $_$ ; $x$ >>", "b : t"),
    ("<:binding< a = 1 and b = 2 and c = 3 >>", "<:binding< $x$ and $_$ >>", "a = 1"),
    ("<:ctyp< A | B >>", "<:ctyp< $x$ | $x$ >>", "no"),
    ("<:expr< a, b, c >>", "<:expr< $x$, $_$ >>", "no"),
    ("<:expr< fun a b -> c >>", "<:expr< fun $_$ $list:_$ -> $x$ >>", "c"),
]

# A tree, and the constructor that must take it apart and put it together again.
VIEWS = [
    ("expr< M.x", "ExId (l, a)"), ("expr< a; b", "ExSeq (l, a)"),
    ("expr< f 1 2", "ExApp (l, a, b)"),
    ("expr< match e with A -> 1 | B -> 2", "ExMat (l, a, b)"),
    ("expr< let rec a = 1 in a", "ExLet (l, a, b, c)"), ("patt< M.C", "PaId (l, a)"),
    ("patt< Some x", "PaApp (l, a, b)"), ("patt< A | B", "PaOrp (l, a, b)"),
    ("patt< a = 1", "PaEq (l, a, b)"), ("ctyp< M.t", "TyId (l, a)"),
    ("ctyp< int list", "TyApp (l, a, b)"), ("ctyp< a -> b", "TyArr (l, a, b)"),
    ("binding< a = 1", "BiEq (l, a, b)"), ("rec_binding< a = 1", "RbEq (l, a, b)"),
    ("match_case< A -> 1", "McArr (l, a, b, c)"),
    ("match_case< A when g -> 1", "McArr (l, a, b, c)"),
    ("ident< x", "IdLid (l, a)"), ("ident< M", "IdUid (l, a)"),
]


@pytest.mark.parametrize("expression, code", BUILT)
def test_builds(script, expression, code):
    assert script(f"{PRELUDE};; Tree.print ({expression})").out.split() == code.split()


@pytest.mark.parametrize("subject, pattern, code", MATCHED)
def test_splits(script, subject, pattern, code):
    text = f'match {subject} with {pattern} -> Tree.print x | _ -> print_string "no"'
    assert script(text).out.split() == code.split()


@pytest.mark.parametrize("tree, view", VIEWS)
def test_a_view_gives_back_what_it_took(script, tree, view):
    text = f"let t = <:{tree} >>;; match t with {view} -> print_int (compare ({view}) t)"
    assert script("open Camlp4.PreCast.Ast " + text).out == "0"


@pytest.mark.unsanitized
def test_a_long_run_splits_in_linear_time(script):
    text = """let rec count = function <:ctyp< $a$ | $b$ >> -> count a + count b | _ -> 1
        let () = print_int (count (Tree.concat (List.init 100_000 (fun _ -> <:ctyp< A >>))))"""
    assert script(text).out == "100000"
