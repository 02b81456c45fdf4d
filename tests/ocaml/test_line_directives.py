"""With --line-directives, ocamlc reports an error where it would have in the source."""

import pytest

WRONG = 'let b : int = "x"\n'
SOURCES = {
    "renamed": f'# 100 "p.mly"\nlet a = 1\n\n{WRONG}',
    "renamed back": f'# 100 "p.mly"\nlet a = 1\n# 7 "a.ml"\n\n(** Doc. *)\n{WRONG}',
    "inside an item": 'let a =\n  1 +\n# 50 "q.mll"\n  "x"\n',
    "before any": f'\n{WRONG}# 100 "p.mly"\nlet a = 1\n',
    "in a string": f'let a = {{|\n# 100 "p.mly"\n|}}\n\n\n{WRONG}',
    "line ends": f'# 100 "p.mly"\nlet a = 1\n\n{WRONG}'.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("text", SOURCES.values(), ids=SOURCES)
@pytest.mark.parametrize("command", [["print", "a.ml"], ["run", "same.ml"]], ids=" ".join)
def test_a_source_s_own_directives_hold(quotec, ocamlc, write, text, command):
    def place(file):
        return ocamlc("-c", file, status=2).err.split(", characters")[0]

    write("a.ml", text)
    write("same.ml", 'let () = Tree.print (Tree.read "a.ml")')
    quotec(*command, "--line-directives", "-o", "out.ml")
    assert place("out.ml") == place("a.ml")
