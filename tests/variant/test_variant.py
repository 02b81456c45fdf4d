"""quotec variant, judged by the real compilers."""

import pytest

AWKWARD = ["content-type", "404", "type", "maybe", "Some", "None", "café", 'say "hi"', "日本",
           "end", "Invalid_argument", "(* *) % \\n $x$", "a=b", "x == y", "1 + 1 = 2", "it's",
           "_hidden", "tab\there", "true", "Stdlib", "é" * 300, "HTTPServer"]
EXPLICIT = {"Plus = +": "+", "Minus=-": "-", "Equal = =": "=", "Nothing =": "",
            "big-one = A B": "A B"}
INPUT = "\n".join([*AWKWARD, *EXPLICIT])
TEXTS = [*AWKWARD, *EXPLICIT.values()]
ALL_WARNINGS = ("-w", "+a-70", "-warn-error", "+a")
LANGUAGES = ["ocaml", "erlang"]

OCAML_CHECK = """
let () =
  List.iter (fun x ->
    let text = Variant.to_string x in
    assert (Variant.of_string text = x && Variant.of_string_opt text = Option.Some x);
    print_endline text) Variant.all;
  assert (Variant.of_string_opt "?" = Option.None);
  try ignore (Variant.of_string "?"); exit 1 with Invalid_argument _ -> ()
"""

ERLANG_CHECK = """
[begin
     Text = variant:to_string(X),
     X = variant:of_string(Text),
     X = variant:of_string(unicode:characters_to_binary(Text)),
     io:format("~ts~n", [Text])
 end || X <- variant:all()],
[{'EXIT', {badarg, _}} = catch variant:of_string(Bad) || Bad <- ["?", <<"?">>, <<255>>, 7]]
"""


def test_ocaml_text(quotec):
    assert quotec("variant", stdin="Foo\nBar\n").out == """\
type t = Foo | Bar

let to_string = function Foo -> "Foo" | Bar -> "Bar"

let of_string_opt = function "Foo" -> Some Foo | "Bar" -> Some Bar | _ -> None

let of_string text =
  match of_string_opt text with
  | Some value -> value
  | None -> invalid_arg ("of_string: " ^ text)

let all = [ Foo; Bar ]
"""


@pytest.mark.parametrize("name", ["t", "string", "option", "list"])
def test_every_name_comes_back_in_ocaml(name, quotec, ocamlc, tool, write):
    quotec("variant", "--name", name, "-o", "variant.ml", stdin=INPUT)
    quotec("variant", "--name", name, "--interface", "-o", "variant.mli", stdin=INPUT)
    write("check.ml", OCAML_CHECK)
    ocamlc(*ALL_WARNINGS, "variant.mli", "variant.ml", "check.ml", "-o", "check")
    assert tool("./check").out.split("\n")[:-1] == TEXTS


def test_ocamlc_takes_twenty_thousand_names(quotec, ocamlc, tool, write):
    more = [f"name {i}" for i in range(20_000)]
    names = "\n".join([INPUT, *more])
    quotec("variant", "-o", "variant.ml", stdin=names)
    quotec("variant", "-o", "variant.mli", stdin=names)
    write("check.ml", OCAML_CHECK)
    ocamlc(*ALL_WARNINGS, "variant.mli", "variant.ml", "check.ml", "-o", "check")
    assert tool("./check").out.split("\n")[:-1] == TEXTS + more


def test_every_name_comes_back_in_erlang(quotec, erlc, erl):
    quotec("variant", "--lang", "erlang", "-o", "variant.erl", stdin=INPUT)
    erlc("+warn_missing_spec", "variant.erl")
    assert erl(ERLANG_CHECK).out.split("\n")[:-1] == TEXTS


def test_one_name_compiles(quotec, ocamlc, erlc):
    quotec("variant", "-o", "one.ml", stdin="only")
    quotec("variant", "-o", "one.erl", "--name", "kind", stdin="only")
    assert ocamlc(*ALL_WARNINGS, "-c", "one.ml").err == ""
    assert erlc("one.erl").out == ""


@pytest.mark.parametrize("line, constructor, atom", [
    ("content-type", "Content_type", "content_type"),
    ("404", "N404", "n404"),
    ("type", "Type", "type"),
    ("maybe", "Maybe", "maybe_"),
    ("café", "Cafe", "café"),
    ("__init__", "Init__", "init__"),
    ("NotFound = 404", "NotFound", "not_found"),
    ("charset=utf-8", "Charset_utf_8", "charset_utf_8"),
])
def test_constructors(line, constructor, atom, quotec):
    assert f"type t = {constructor}\n" in quotec("variant", stdin=line).out
    assert f"-type t() :: {atom}.\n" in quotec("variant", "--lang", "erlang", stdin=line).out


@pytest.mark.parametrize("untidy", [
    "a\r\nB = c d\r\n", "\ufeffa\nB = c d\n", "\n\na\n \t\nB = c d\n\n", "  a \t\n\tB  =  c d ",
    "a\rB = c d\r", "a\u00a0\n\ufeffB = c d",
])
def test_untidy_input_changes_nothing(untidy, quotec):
    assert quotec("variant", stdin=untidy).out == quotec("variant", stdin="a\nB = c d\n").out


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text, place, message", [
    ("a\nb\n\na\n", "4:1", 'duplicate name "a" on lines 1 and 4'),
    ("A = x\nB = x\n", "2:5", 'duplicate name "x" on lines 1 and 2'),
    ("a-b\n a b\n", "2:2", '"a-b" and "a b" on lines 1 and 2 both give the constructor'),
    ("a\n++\n", "2:1", '"++" on line 2 has no letter or digit'),
    ("_\n", "1:1", '"_" on line 1 has no letter or digit'),
    (b"a\ncaf\xe9\n", "2:4", "line 2 is not UTF-8"),
    ("", "1:1", "the input is empty"),
    ("\ufeff \r\n\n", "1:1", "the input is empty"),
])
def test_bad_input(language, text, place, message, quotec):
    result = quotec("variant", "--lang", language, stdin=text, status=1)
    assert result.err.startswith(f"<stdin>:{place}: error: {message}")
    assert result.out == ""


@pytest.mark.parametrize("arguments, message", [
    (["--name", "type"], '--name "type" cannot name an OCaml type; try "type_"'),
    (["--name", "Colour"], 'try "colour"'),
    (["--lang", "erlang", "--name", "string"], "is a built-in Erlang type"),
    (["--lang", "erlang", "--module", ""], "cannot name an Erlang module"),
    (["--lang", "erlang", "--interface"], "--interface is for OCaml"),
])
def test_wrong_call(arguments, message, quotec):
    result = quotec("variant", *arguments, stdin="a", status=2)
    assert message in result.err
    assert result.out == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_keep_to_the_width(language, quotec):
    names = "".join(f"name-{i}\n" for i in range(200))
    output = quotec("variant", "--lang", language, "--width", "60", stdin=names).out
    assert max(map(len, output.splitlines())) <= 60


def test_utf16_is_named(quotec):
    assert "UTF-16" in quotec("variant", stdin="a\nb".encode("utf-16-le"), status=1).err
