"""The comments and docs of templates, as OCaml and EDoc judge them."""

import random
import re

import pytest


@pytest.fixture
def generate(quotec, write):
    return lambda script, *options, **checks: quotec("run", write("gen.ml", script), *options,
                                                     **checks)


def literal(text):
    return '"' + "".join(f"\\{byte:03}" for byte in text.encode()) + '"'


def texts(pieces, count):
    rng = random.Random(1)
    return ["".join(rng.choices(pieces, k=rng.randint(1, 8))) for _ in range(count)]


VALUES = """
let n = "n" and c = "C" and none = [] and e = <:expr< $comment:"own"$ f x >>
let t = <:ctyp< int >> and es = [ <:expr< 1 >>; <:expr< 2 >> ] and a = <:erl.expr< a >>
"""


@pytest.mark.parametrize("tag, tokens", [
    ("expr", "$e$ 1 + $e$ ( ) [ ] ~ n { n ; M . m = $e$ }"),
    ("expr", "fun $lid:n$ ( $uid:c$ _ : $t$ ) -> [ $list:none$ ] , ( $list:es$ , $list:none$ )"),
    ("expr", "$list:es$ && z || $list:none$ + 1 ; $seq:es$ ; $list:es$ ; $str:n$"),
    ("expr", "let $list:none$ in match $e$ with $list:none$ | A | B when x -> $uid:c$ $e$"),
    ("str_item", "type $lid:n$ = $uid:c$ of $list:none$ | D of { $lid:n$ : $t$ } [@@ a ]"),
    ("sig_item", "val $lid:n$ : $list:none$ -> l : $t$ -> $t$ module $uid:c$ : sig end"),
    ("erl.form", "$atom:n$ ( $list:none$ ) when $a$ , b -> [ $a$ | $var:c$ ] , $atom:n$ : f ( ) ."),
    ("erl.form", "- type $atom:n$ ( ) :: $atom:n$ | { $list:none$ } | #{ } ."),
])
def test_a_comment_hole_stands_anywhere(generate, tag, tokens):
    words = tokens.split()
    holes = [f'$comment:"c{index}."$' for index in range(len(words) + 1)]
    template = " ".join(f"{hole} {word}" for hole, word in zip(holes, [*words, ""]))
    code = generate(f"{VALUES}let () = Tree.print <:{tag}< {template} >>").out
    assert sorted(map(int, re.findall(r"c(\d+)\.", code))) == list(range(len(holes)))
    assert code.count("own") == words.count("$e$")


@pytest.mark.parametrize("options", [[], ["--line-directives"], ["--width", "20"]], ids=" ".join)
def test_docs_stay_on_their_nodes(generate, tool, options):
    generate(r"""
        let one = <:str_item< $doc:"one\nmore"$ let one = 1 >>
        let bound = <:binding< $doc:"bound"$ bound = 1 >>
        let early = <:constructor< (** early *) Early >>
        let variant = <:str_item< type v = First | $early$ | Last >>
        let failure = <:constructor< $doc:"failure"$ Failed >>
        let () = Tree.print <:str_item<
          type before = Before
          $doc:"banner"$ $one$;;
          $doc:"run"$ ignore one;;
          $doc:"heading"$ let $bound$;;

          $variant$
          (** variant *)

          exception $failure$
          type r = { a : int; $doc:"nothing"$ $list:[]$; $doc:"b"$ $doc:"again"$ b : int }
          $doc:"f"$ external f : $doc:"argument"$ int -> $doc:"result"$ int = "f"
          let g = $doc:"local"$ let x = (** inner *) 1 in x
        >>""", *options, "-o", "out.ml")
    tool("ocamlc", "-w", "+50", "-warn-error", "+50", "-c", "out.ml")
    read = tool("ocamlc", "-dsource", "-stop-after", "parsing", "out.ml").err
    read = re.sub(r"\s|\\n|ocaml\.", "", read)
    for documented in ['Before[@@@text"banner"]', 'one=1[@@doc"onemore"]', '[@@@text"heading"]',
                       'bound=1[@@doc"bound"]', 'First|Early[@doc"early"]|Last[@@doc"variant"]',
                       'Failed[@doc"failure"]', '{a:int;b:int[@doc"b"]}', 'int)[@doc"argument"]',
                       '[@@doc"f"]']:
        assert documented in read


def test_a_blank_text_is_no_comment(generate):
    assert generate(r"""let () = Tree.print <:sig_item< $doc:" \n"$ val a : $comment:""$ int >>
                     """).out == "val a : int\n"


def test_an_ambiguous_doc_is_refused(generate):
    result = generate("let _ = <:sig_item<\n  type t\n  (** Which? *)\n  val a : t >>", status=1)
    assert "gen.ml:3:3: error: this doc comment touches two items" in result.err


def test_ocaml_takes_any_text(generate, tool, tmp_path):
    pieces = [*"\"'\\(*){}|%\n\r aé", "(*", "*)", "\\u{110000}", "{a|", "{é|", "{%a ", "'\"'", "/*",
              "\\999", "\\o777", "# 1 \"a\"", "word " * 20]
    generate(f"""
        let item s = <:str_item< $doc:s$ type t = $doc:s$ A of $comment:s$ int >>
        let wrap s = <:str_item< open struct $item s$ end >>
        let () = Tree.print (List.map wrap [ {"; ".join(map(literal, texts(pieces, 600)))} ])
        """, "-o", "out.ml")
    read = tool("ocamlc", "-w", "+50", "-warn-error", "+50", "-dsource", "-c", "out.ml").err
    assert len(re.findall(r"\| A of int", read)) == 600


def test_edoc_shows_any_text(generate, erl, tmp_path):
    pieces = [*"@{}<>&`'[]=\n a", "@doc", "{@link a}", "@end", "[http://", "]]>", "==", "```",
              "\n@"]
    samples = ["Is `null` if a < b & {@link c}.\n@since 3", *texts(pieces, 200)]
    generate(f"""
        let form i s =
          let name = "f" ^ string_of_int i in
          <:erl.form< $doc:s$ -type $atom:name$() :: a.
                      $doc:s$ -spec $atom:name$() -> ok.
                      $doc:s$ $atom:name$() -> $doc:s$ ok. >>
        let forms = List.mapi form [ {"; ".join(map(literal, samples))} ]
        let () = Tree.print (Erlang.make_module "m" (Tree.concat forms))""", "-o", "m.erl")
    assert erl('io:write(edoc:files(["m.erl"], [{dir, "doc"}]))').out == "ok"
    assert "Is `null` if a &lt; b &amp; {@link c}." in (tmp_path / "doc/m.html").read_text()


def test_long_docs_keep_within_the_width(generate):
    code = generate(r"""
        let doc = String.concat " - " (List.init 40 string_of_int) ^ "\n{[\n  a    b\n]}"
        let () = Tree.print <:str_item< type t = $doc:doc$ A of { $doc:doc$ a : int } >>
        """, "--width", "40").out
    lines = code.splitlines()
    assert max(map(len, lines)) <= 40 and code.count("  a    b\n") == 2
    assert not any(line.lstrip().startswith("-") for line in lines)


def test_a_script_reads_comments(generate):
    assert generate(r"""
        let show texts = print_endline (String.concat "|" texts)
        let item = Tree.parse "sig_item" "(** Far. *)\n\n(* A. *)\n(** B. *)\nval a : (* In. *) t"
        let () = show (Tree.comments item); show (Tree.docs item)
        let () = show (Tree.comments (Tree.parse "erl.form" "%% One.\nf() -> ok. % Two.\n"))
        """).out == "Far.|A.|B.\nB.\nOne.|Two.\n"
