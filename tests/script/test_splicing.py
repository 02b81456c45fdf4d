"""What scripts add to the library's splicing: options, names as strings, and long folds."""

import pytest


@pytest.mark.parametrize("script, expected", [
    ("Tree.print <:match_case< x when $list:Some <:expr< a >>$ -> 1 | y when $list:None$ -> 2 >>",
     "x when a -> 1 | y -> 2"),
    ('Tree.print <:str_item< type t [@@deriving $list:[ "show"; "eq" ]$] >>',
     "type t [@@deriving show, eq]"),
    ('print_string (Names.camel_case "HTTPServer" ^ " " ^ Names.upper_case "newText")',
     "httpServer NEW_TEXT"),
    ("Tree.print (Tree.map \"ident\" (function <:ident< Old >> -> <:ident< New >> | p -> p)"
     " <:expr< Old.f M.Old (Old : Old.t) >>)", "New.f M.Old (New : New.t)"),
    ('print_int (List.length (Tree.find_all "ident" <:expr< fun x -> M.f x >>))', "3"),
])
def test_splice(script, expected, quotec, write):
    assert quotec("run", write("gen.ml", f"let () = {script}")).out.strip() == expected


def test_statements_that_a_fold_joins_run_in_order(quotec, ocaml, write):
    write("gen.ml", """
        let add e i = <:expr< $e$; print_int $int:i$ >>
        let () = Tree.print (List.fold_left add <:expr< () >> (List.init 2000 Fun.id))""")
    quotec("run", "gen.ml", "-o", "out.ml")
    assert ocaml("out.ml").out == "".join(map(str, range(2000)))


@pytest.mark.parametrize("items", ["exception $c$", "val x : int type t += $c$"])
def test_an_interface_cannot_rebind_a_constructor(script, items):
    text = f"let c = <:constructor< A = B >> let () = Tree.print <:sig_item< {items} >>"
    assert "cannot define a constructor as another" in script(text, status=1).err
