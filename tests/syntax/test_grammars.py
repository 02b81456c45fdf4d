import random
import re
import shutil
from pathlib import Path

import pytest

GRAMMARS = Path(__file__).with_name("grammars.ml")
HEAD = 'open Camlp4.PreCast\nlet e = Gram.Entry.mk "e"\nlet f = Gram.Entry.mk "f";;\n'
SHAPES = {
    "term": ["T + T", "T - T", "T * T", "T ^ T", "T < T", "T $ T", "T & T", "T !", "- T", "( T )",
             "if T then T", "if T then T else T", "let x = T in T", "f ( T , T )", "@ T @",
             "T % T"],
    "lists": ["[ a = b ; 1 ]", "[ 1 | Z ]", "( )", "( a b c )", "{ a 1 ! b ; }", "{ a }"],
    "tokens": ["0x10 1_000 7l 8L 1.5e3 '\\n' \"a\\tb\" Yes Maybe", "soft X soft y ~l: = ++ end"],
}


def sample(chance):
    entry = chance.choice(["term"] * 6 + ["lists", "lists", "tokens"])
    words = chance.choice(SHAPES[entry]).split()
    while "T" in words:
        at = chance.choice([i for i, word in enumerate(words) if word == "T"])
        grows = len(words) < 20 and chance.random() < 0.5
        words[at:at + 1] = chance.choice(SHAPES[entry] if grows else ["1", "x", "Y", "{ }"]).split()
    if chance.random() < 0.3:
        words[chance.randrange(len(words))] = chance.choice(["", *words])
    return " ".join([entry, *words]) + "\n"


@pytest.mark.unsanitized
def test_grammars_read_as_camlp4s_do(quotec, ocamlc, tool, tmp_path):
    shutil.copy(GRAMMARS, tmp_path)
    ocamlc("-w", "-a", "-pp", "camlp4of", "-I", "+camlp4", "dynlink.cma", "camlp4lib.cma",
           GRAMMARS.name, "-o", "peer")
    chance = random.Random(1)
    lines = [sample(chance) for _ in range(3000)]
    # Camlp4's lexer takes an operator in parentheses for a name.
    lines = [line for line in lines if not re.search(r"\( +[^\w\s(){}[\],;] +\)", line)]
    theirs = tool("./peer", stdin="".join(lines)).out.splitlines()
    ours = quotec("run", GRAMMARS, stdin="".join(lines)).out.splitlines()
    assert 500 < theirs.count("refused") < 2000
    assert [row for row in zip(lines, theirs, ours, strict=True) if row[1] != row[2]][:5] == []


@pytest.fixture
def parse(quotec, write):
    """Extends the entries e and f, and prints what e gives for a text."""
    def run_grammar(rules, text, status=0):
        write("in.txt", text)
        write("gen.ml", f"{HEAD}EXTEND Gram {rules} END;;\n"
                        'let () = print_string (Gram.parse_file e "in.txt")')
        result = quotec("run", "gen.ml", status=status)
        return result.err if status else result.out
    return run_grammar


CALL = 'e: [ [ x = LIDENT; "("; LIST0 INT SEP ","; ")"; EOI -> x ] ];'


@pytest.mark.parametrize("text, message", [
    ("f (1 2)", 'in.txt:1:6: error: expected ")" or ",", but found "2"\n  f (1 2)\n       ^'),
    ("f (1,\n", "in.txt:2:1: error: expected an integer, but found the end of the input"),
    ("f [", 'in.txt:1:3: error: expected "(", but found "["'),
    ('f (1, "a', "in.txt:1:7: error: this string never ends"),
])
def test_an_error_has_its_place_and_what_was_expected(text, message, parse):
    assert message in parse(CALL, text, status=1)


@pytest.mark.parametrize("symbol", ['LIDENT "soft"', '`LIDENT "soft"'])
def test_an_error_names_the_word_that_was_expected(symbol, parse):
    assert 'expected "soft", but' in parse(f'e: [ [ {symbol} -> "" ] ];', "hard", status=1)


def test_line_ends_and_a_byte_order_mark_change_nothing(parse):
    assert parse(CALL, "\ufeff\r\nf (1, (* two *)\r\n 2)  \r\n") == "f"


@pytest.mark.parametrize("rules, message", [
    ('e: [ [ x = f; "a" -> x ] ]; f: [ [ x = e; "b" -> x ] ];', "would never end"),
    ('e: [ [ x = SELF -> x | "a" -> "a" ] ];', "would never end"),
    ('e: [ [ OPT "b"; x = SELF; "c" -> x ] ];', "would never end"),
    ('e: [ [ LIST0 [ OPT "b" -> () ] -> "" ] ];', "would never end"),
    ('e: [ [ x = f -> x ] ];', "the entry f has no rules"),
    ('e: [ "sum" [ ] ]; e: LEVEL "sun" [ ];', 'no level "sun"; did you mean "sum"?'),
    ('e: [ [ "::=" -> "" ] ];', '"::=" cannot be a keyword'),
    ('e: [ [ TRY "a" -> "" ] ];', "gen.ml:4:20: error: TRY is not supported"),
    ('e: [ [ "a" -> "" ];', 'gen.ml:4:31: error: expected "]"'),
    ('Syntax.expr: [ [ x = LIDENT -> <:expr< 1 >> ] ];', "must start with a keyword"),
])
def test_a_wrong_grammar_is_refused(rules, message, parse):
    assert message in parse(rules, "a", status=1)


def test_a_rule_reads_either_language(parse):
    rules = """e: [ [ l = LIST0 f; EOI -> String.concat "|" l ] ];
      f: [ [ "ml"; p = Syntax.patt; ":"; t = Syntax.ctyp; "is"; x = Syntax.expr LEVEL "top"; ";" ->
               Tree.to_string <:expr< fun ($p$ : $t$) -> $x$ >>
           | "erl"; x = Syntax.erl_expr; "::"; t = Syntax.erl_type; ";" ->
               Tree.to_string x ^ " " ^ Tree.to_string t ] ];"""
    text = "ml Some a : int option is f a+1; erl {'it\\'s', % (* note\n $\"} :: [t()] ;\n"
    once = "fun (Some a : int option) -> f a + 1|{'it\\'s', $\"} [t()]"
    assert parse(rules, text * 300) == "|".join([once] * 300)
    assert "in.txt:1:15: error: expected an expression" in parse(rules, "ml a : t is (+;", status=1)


@pytest.mark.parametrize("rules", [
    'e: [ LEFTA [ a = SELF; "+"; SELF -> a ] | [ x = LIDENT -> x ] ];',
    'e: [ RIGHTA [ SELF; "+"; b = SELF -> b ] | [ x = LIDENT -> x ] ];',
    'e: [ [ LIDENT; "+"; rest = e -> rest | x = LIDENT -> x ] ];',
])
def test_a_chain_takes_no_stack(rules, parse):
    assert parse(rules, "+".join(["x"] * 100_000)) == "x"


def test_deep_nesting_works_or_is_refused(parse):
    rules = 'e: [ [ "("; x = SELF; ")" -> x | x = LIDENT -> x ] ];'
    assert parse(rules, "(" * 1000 + "x" + ")" * 1000) == "x"
    assert "nested too deeply" in parse(rules, "(" * 1_000_000, status=1)
