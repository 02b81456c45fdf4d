"""Past a million tokens the parser forgets those behind it, which must not change what it reads."""

import pytest

pytestmark = pytest.mark.unsanitized
ROWS = 6000
ROW = [str(number) for number in range(100)]
FILES = {
    "a.ml": ("let l = [\n", ";", "(* row {} *)", "0 ]\n"),
    "a.erl": ("-module(a).\nl() -> [\n", ",", "% row {}", "0 ].\n"),
}


def dense(name):
    start, separator, comment, end = FILES[name]
    row = separator.join(ROW) + separator
    return start + "".join(f"{row} {comment.format(n) if n % 50 == 0 else ''}\n"
                           for n in range(ROWS)) + end


@pytest.mark.parametrize("name", FILES)
def test_every_element_and_comment_stays_in_its_place(quotec, write, name):
    write(name, dense(name))
    script = write("copy.ml", f'let () = Tree.print (Tree.read "{name}")')
    printed = quotec("run", "--reformat", script).out
    squeezed = "".join(printed.split()).replace("0;]", "0]")
    assert squeezed == "".join(dense(name).split())


@pytest.mark.parametrize("name", FILES)
def test_an_error_at_the_end_has_its_place(quotec, write, name):
    text = dense(name).replace("0 ]", "0 )")
    assert f"{name}:{text.count(chr(10))}:3: " in quotec("check", write(name, text), status=1).err


def test_a_long_form_that_only_a_macro_explains_is_kept_as_text(quotec, write):
    text = dense("a.erl").replace("0 ]", "0 ?CLOSE") + "f() -> last.\n"
    assert quotec("find", "last", write("a.erl", text)).out.endswith(" last\n")
