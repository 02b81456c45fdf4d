"""OCaml 5.4 and 5.5 beyond the parser: scripts, macros and tags. Debian's compiler reads none."""

import re

import pytest


def words(text):
    return " ".join(re.sub(r"^# \d+ .*$", "", text, flags=re.MULTILINE).split())


@pytest.mark.parametrize("quotation, printed", [
    ("<:expr< ~x:1, ~y >>", "(~x:1, ~y)"),
    ("<:patt< ~x, .. >>", "~x, .."),
    ("<:ctyp< (x:a * b) >>", "x:a * b"),
    ('<:expr< $term:(~x:1, "a")$ >>', '(~x:1, "a")'),
])
def test_a_script_builds_labelled_tuples(quotec, write, quotation, printed):
    write("gen.ml", f"let () = Tree.print {quotation}")
    assert words(quotec("run", "gen.ml").out) == printed


@pytest.mark.parametrize("template, expanded", [
    ("let ~x, .. = p in x, $e$", "let (~x:x__1, ..) = p in (x__1, x M.v A)"),
    ("function ~x, ~y:_ | ~y:x, .. -> x, $e$",
     "function ~x:x__1, ~y:_ | ~y:x__1, .. -> (x__1, x M.v A)"),
    ("fun ~(x : 'a. 'a) -> x, $e$", "fun ~x:(x__1 : 'a. 'a) -> (x__1, x M.v A)"),
    ("let type t = A in (A : t), $e$", "let type t__1 = A__1 in ((A__1 : t__1), x M.v A)"),
    ("let module rec M : S = F (M) in $e$", "let module rec M__1 : S = F (M__1) in x M.v A"),
    ("(f : (module M : M.S) -> M.t), $e$", "(f : (module M__1 : M.S) -> M__1.t), x M.v A"),
])
def test_the_new_binders_are_fresh(quotec, write, template, expanded):
    write("macros.ml", f"let m e = <:expr< {template} >>")
    write("main.ml", "let _ = [%m x M.v A]")
    result = quotec("expand", "main.ml", "--macros", "macros.ml").out
    assert words(result) == f"let _ = {expanded}"


def test_a_local_item_may_give_way_to_any_items(quotec, write):
    write("macros.ml", "let two () = <:str_item< let a = 1 type t = A include M >>\n"
                       "let none () = []")
    write("main.ml", "let _ = let [%%two] in let [%%none] in 2")
    result = quotec("expand", "main.ml", "--macros", "macros.ml").out
    assert words(result) == "let _ = let a__1 = 1 in let type t__1 = A__1 in let open M in 2"


def test_a_local_type_has_its_derived_functions(quotec, write):
    write("main.ml", "let _ = let type t = A [@@deriving string] in to_string A")
    write("out.ml", quotec("expand", "main.ml", "--derive", "string").out
          .replace("let _ = ", "let () = print_string @@ ", 1))
    assert quotec("run", "out.ml").out == "A"


def test_tags_see_the_names_of_a_labelled_pattern(quotec, write):
    write("a.ml", 'let ~x, ~y:z, .. = p\ntype t = external "a"\n')
    assert re.findall("\x7f(.*)\x01", quotec("tags", "a.ml").out) == ["x", "z", "t"]
