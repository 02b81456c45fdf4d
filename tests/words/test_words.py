"""quotec words, judged by the real compilers."""

import pytest

NOUNS = ["apple", "café au lait", 'say "hi"', "日本", "\\n *) %", "apple", "a = b"]


@pytest.fixture
def lists(write):
    return [write("in/Proper-Nouns.txt", "\ufeff" + "\r\n\r\n ".join(NOUNS)),
            write("end.txt", "big\n"), write("empty.txt", "\n"), write("module_info", "x\n")]


def test_erlang(lists, quotec, erlc, erl):
    quotec("words", *lists, "--module", "grammar", "--lang", "erlang", "-o", "grammar.erl")
    erlc("+warn_missing_spec", "grammar.erl")
    result = erl('["big"] = grammar:end_(), [] = grammar:empty(), ["x"] = grammar:module_info_(),'
                 '[io:format("~ts~n", [Word]) || Word <- grammar:proper_nouns()]')
    assert result.out.splitlines() == NOUNS


def test_ocaml(lists, quotec, ocaml, write):
    check = """let () = assert (end_ () = ["big"] && empty () = [])
               let () = List.iter print_endline (proper_nouns ())"""
    write("check.ml", quotec("words", *lists).out + check)
    assert ocaml("-w", "+a-70", "-warn-error", "+a", "check.ml").out.splitlines() == NOUNS


@pytest.mark.unsanitized
def test_ocamlc_takes_a_whole_dictionary(quotec, ocaml, write):
    module = quotec("words", stdin="".join(f"w{i}\n" for i in range(450_000))).out
    write("check.ml", module + "let () = print_int (List.length (words ()))")
    assert ocaml("check.ml").out == "450000"


@pytest.mark.parametrize("language", ["ocaml", "erlang"])
@pytest.mark.parametrize("name, text, message", [
    ("b/nouns.txt", "x", 'a/nouns.txt and b/nouns.txt both give the function "nouns"'),
    ("verbs.txt", b"go\n\xff\n", "verbs.txt:2:1: error: line 2 is not UTF-8"),
])
def test_bad_input(language, name, text, message, quotec, write):
    write("a/nouns.txt", "x")
    write(name, text)
    result = quotec("words", "--lang", language, "a/nouns.txt", name, status=1)
    assert message in result.err
    assert result.out == ""


@pytest.mark.parametrize("command", ["words", "variant", "dtl"])
@pytest.mark.parametrize("module", ["user", "unicode"])
def test_no_generator_takes_the_name_of_an_otp_module(command, module, quotec, write):
    write("input.txt", "a")
    result = quotec(command, "input.txt", "-o", f"{module}.erl", status=1)
    assert f'"{module}" is one of OTP\'s own modules' in result.err
