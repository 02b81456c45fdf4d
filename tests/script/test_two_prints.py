"""Items that are printed one after another on a channel stay separate items."""

import pytest

CALL = '<:str_item< print_string "hello" >>'


@pytest.mark.parametrize("second", [CALL, 'Tree.read "call.ml"'])
def test_an_expression_is_no_argument_of_the_item_before(script, tool, write, second):
    write("call.ml", 'print_string "hello"\n')
    printed = script(f"let () = List.iter Tree.print [ <:str_item< let id x = x >>; {second} ]").out
    assert tool("ocaml", write("out.ml", printed)).out == "hello"


def test_the_first_needs_nothing_before_it(script):
    assert script(f"let () = Tree.print {CALL}").out == 'print_string "hello"\n'


def test_a_file_with_no_last_newline_is_ended(script, write):
    write("a.ml", "let a = b")
    printed = script('let () = List.iter Tree.print [ Tree.read "a.ml"; <:str_item< let c = d >> ]')
    assert printed.out == "let a = b\nlet c = d\n"
