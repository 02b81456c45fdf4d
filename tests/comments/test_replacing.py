"""What becomes of the comments of a node that a script replaces."""

import pytest


@pytest.fixture
def rewritten(quotec, write):
    def run(name, text, tag, rule, *options):
        script = write("rule.ml", f"""
            let change = function {rule} | other -> other
            let () = Tree.print (Tree.map "{tag}" change (Tree.read Sys.argv.(1)))""")
        return quotec("run", script, *options, "--", write(name, text)).out
    return run


LAYOUTS = pytest.mark.parametrize("options", [[], ["--reformat"]], ids=["kept", "fresh"])


@LAYOUTS
@pytest.mark.parametrize("rule, before, after", [
    ("<:expr< f $_$ $y$ >> -> <:expr< g $y$ >>",
     "(* a *) f (h (* b *) 1) (* c *) y", "(* a *) (* b *) g (* c *) y"),
    ("<:expr< twice $x$ >> -> <:expr< $x$ + $x$ >>", "twice (f (* a *) 1)", "f (* a *) 1 + f 1"),
    ("<:expr< id $x$ >> -> x", "(* a *) id (* b *) x", "(* a *) (* b *) x"),
    ("<:expr< f $lid:x$ >> -> <:expr< $str:x$ >>", "f (* a *) x", '(* a *) "x"'),
])
def test_ocaml(rewritten, options, rule, before, after):
    assert rewritten("a.ml", f"let v = {before}\n", "expr", rule, *options) == f"let v = {after}\n"


@LAYOUTS
def test_erlang(rewritten, options):
    text = "f() ->\n    % a\n    twice(g(1, % b\n            2), % c\n          0).\n"
    rule = "<:erl.expr< twice($x$, $_$) >> -> <:erl.expr< {$x$, $x$} >>"
    code = rewritten("a.erl", text, "erl.expr", rule, *options)
    assert [code.count(f"% {name}\n") for name in "abc"] == [1, 1, 1]
    assert code.index("% a") < code.index("{")


@LAYOUTS
def test_a_removed_item_leaves_its_heading(rewritten, options):
    text = "(* Licence. *)\n\n(** Gone. *)\nlet a = 1\n\nlet b = 2\n"
    code = rewritten("a.ml", text, "str_item", "<:str_item< let a = 1 >> -> Tree.empty", *options)
    assert code == "(* Licence. *)\n\nlet b = 2\n"


def test_the_doc_of_a_replaced_constructor_documents_nothing_else(rewritten):
    code = rewritten("a.ml", "type t = A (** a *)\n", "str_item",
                     "<:str_item< type t = A >> -> <:str_item< type t = int >>", "--reformat")
    assert code == "(* * a *)\ntype t = int\n"
