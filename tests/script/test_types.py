"""The checker beside ocamlc, on programs and on seeded slips in them.

ocamlc knows no quotations, so for it each becomes a call of a function that has the same type.
"""

import random
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PROGRAMS = sorted(HERE.glob("typed/*.ml"))
SLIPS = 40
WORD = re.compile(r"""\(\*.*?\*\)|<:\w+<|\$\w+:|"[^"]*"|'.'|[A-Za-z_'][\w']*|\d[\w.]*|[+*^@]\.?""")
KEYWORDS = set("""and as begin constraint do done else end exception for fun function functor if in
    include lazy let match module mutable of open private rec sig struct then to try type val when
    with _""".split())
QUOTATION = re.compile(r"<:(\w+)<((?:(?!<:).)*?)>>", re.DOTALL)
HOLE = re.compile(r"\$(?:(\w+):)?([^$]*)\$")
# The programs' quotations are expressions and types, and an untagged hole takes one of its own tag.
TREES = """type expr type ctyp
module Tree = struct let to_string : expr -> string = fun _ -> assert false end
let quoted_expr : unit list -> expr = fun _ -> assert false
let quoted_ctyp : unit list -> ctyp = fun _ -> assert false
"""


def without_quotations(text):
    def call(quotation):
        tag = quotation[1]
        types = {"": tag, "list": f"{tag} list", "lid": "string", "str": "string", "bool": "bool"}
        holes = [f"ignore (({code}) : {types[kind]})" for kind, code in HOLE.findall(quotation[2])]
        return f"(quoted_{tag} [{'; '.join(holes)}])"

    while QUOTATION.search(text):
        text = QUOTATION.sub(call, text)
    return TREES + text


def is_template_text(text, at):
    opened = text.rfind("<:", 0, at)
    return opened > text.rfind(">>", 0, at) and text.count("$", opened, at) % 2 == 0


def slips(text, dice):
    """The program with one word left out, or replaced by one that stands near it."""
    words = [word for word in WORD.finditer(text)
             if word[0] not in KEYWORDS and not word[0].startswith(("(*", "<:", "$"))
             and not is_template_text(text, word.start())]
    for word in dice.sample(words, SLIPS):
        near = [other[0] for other in words if 0 < abs(other.start() - word.start()) < 150]
        yield text[:word.start()] + dice.choice(["", *near]) + text[word.end():]


@pytest.mark.unsanitized
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_agrees_with_ocamlc(program, script, ocamlc, write):
    original = program.read_text()
    verdicts = []
    for text in [original, *slips(original, random.Random(program.name))]:
        write("real.ml", without_quotations(text))
        real = ocamlc("-i", "-w", "-a+5", "-warn-error", "+5", "real.ml", status=None)
        ours = script(text, "--check", status=None)
        assert ours.status == min(real.status, 1), text + real.err + ours.err
        verdicts.append(ours.status)
    assert verdicts[0] == 0 and 1 in verdicts


@pytest.mark.parametrize("program", [path for path in PROGRAMS if "<:" not in path.read_text()],
                         ids=lambda path: path.stem)
def test_decides_as_ocaml(program, quotec, ocaml):
    assert quotec("run", program).out == ocaml("-w", "-a", program).out != ""


@pytest.mark.parametrize("text", [
    # A function keeps the choice that a hole or Tree gives.
    'let n x = <:expr< $int:x$ >> let _ = n 1, n "0x1", n 2L',
    'let show t = Tree.to_string t let _ = show <:expr< a >>, show [ <:patt< _ >> ]',
    'let all xs = <:expr< f $list:xs$ >> let _ = all [], all [||], all None, all <:expr< a >>',
    'let count tag t = List.length (Tree.find_all tag t) let _ = count Sys.argv.(0) Tree.empty',
    'let size (t : Tree.t) = match t with <:expr< a >> -> 1 | <:erl.type< a >> -> 2 | _ -> 3',
    'let f = function <:ctyp< int >> -> 1 | <:type_body< { $_$ } >> -> 2 | _ -> 3',
    'let f (e : expr) (t : Erlang.type_) : Erlang.form = <:erl.form< -type t() :: $t$. >>',
    'let f p = <:expr< fun $p$ -> 1 >> let _ = f <:patt< _ >>, f <:expr< x >>',
    "type 'a shape = [ `Leaf | `Node of 'a ] type t = t shape let t : t = `Node `Leaf",
    'let f (x : [< `A | `B ]) = match x with `A | `B | `C -> 0',
    'module rec A : sig type t val a : t end = struct type t = T let a = B.same T end'
    ' and B : sig val same : A.t -> A.t end = struct let same a = a end',
    'module type S = sig type t end let f (m : (module S with type t = int)) = (m :> (module S))',
    'let id = if true then fun x -> x else raise Exit let _ = id 1, id "a"',
    'let first () : int = try while true do raise Exit done with Exit -> 1',
    '[@@@warning "-5"] let () = print_endline; List.iter ignore; ()',
])
def test_allows(script, text):
    script(text, "--check")


INLINE = "type t = A of { mutable x : int; y : int } "
GADT = "type _ t = I : int t | B : bool t type empty = | "


@pytest.mark.parametrize("text", [
    *(INLINE + text for text in [
        "let f (A r) = r.x <- 1; A { r with y = r.x }", "let f (A ({ x } as r)) = x, A r",
        "let f (A r) = r", "let f r = A r", "let f (A r) = let s = r in s.x",
        "let f (A r) = { r with x = 1 }", "let f (A r) = A (Fun.id r)",
    ]),
    *(GADT + text for text in [
        "let f : int t -> int = function I -> 1 | _ -> .",
        "let f (type a) : a t -> int = function I -> 1 | _ -> .",
        "let f (type a) : a t * a t -> int = function I, I | B, B -> 1 | _ -> .",
        "let f (type a b) : a t * b t -> int = function I, I | B, B -> 1 | _ -> .",
        "let f : int t -> int = function I when true -> 1 | _ -> .",
        "let f : empty option -> int = function None -> 1 | Some _ -> .",
        "let f : empty list ref -> int = function { contents = [] } -> 1 | _ -> .",
        "let f : float t * int -> int = function _ -> .",
        "let f = function true, _ | _, true -> 1 | _ -> .", "let f = function 1 -> 1 | _ -> .",
        "let f = function Some _ -> 1 | None -> .", "let f = function `A -> 1 | `A -> .",
    ]),
])
def test_inline_records_and_refutations(text, script, ocamlc, write):
    write("real.ml", text)
    real = ocamlc("-i", "-w", "-a", "real.ml", status=None)
    assert "Syntax" not in real.err
    assert script(text, "--check", status=None).status == min(real.status, 1), real.err


@pytest.mark.parametrize("text, kind", [
    ("M.t", "NamedType"), ("F(X).t", "NamedType"), ("< a : int; b : t >", "ObjectType"),
    ("a:int -> b:t -> u", "Arrow"), ("[ `A | `B ]", "TagsType"), ("A", "ConstructorDecl"),
    ("A : M.t -> t", "ConstructorDecl"), ("`A", "TagRow"), ("(* c *) a : M.t", "FieldDecl"),
    ("f : 'a 'b. 'a -> 'b", "FieldDecl"), ("mutable f : a -> b", "FieldDecl"),
    ("{ a : int }", "RecordBody"), ("..", "ExtensibleBody"), ("'a t = A | B", "TypeDeclaration"),
])
def test_what_ctyp_reads(script, text, kind):
    assert script(f"print_string (Tree.kind <:ctyp< {text} >>)").out == kind


def test_check_runs_nothing(script):
    assert script('print_string "ran"; exit 3', "--check").out == ""


def test_expand_checks_its_macros(quotec, write):
    write("macros.ml", "let unused e = <:expr< $e$ + $e + 1$ >>")
    write("main.ml", "let a = 1")
    error = quotec("expand", "main.ml", "--macros", "macros.ml", status=1).err
    assert error.startswith("macros.ml:1:31: error: this expression has type expr, but int")


def test_every_interface_can_be_read(script):
    names = [path.stem[0].upper() + path.stem[1:]
             for path in (HERE.parents[1] / "src/script/library").glob("*.mli")]
    hidden = {"Boxed_integer", "Predefined", "Text_common"}
    script("".join(f"module _ : module type of {name} = {name}\n"
                   for name in names if name not in hidden and not name.startswith("Camlp4_")),
           "--check")


def test_modules_beside_the_script(quotec, write, tmp_path):
    write("gen/main.ml", "let () = print_string (Count.show (Count.next Count.zero) ^ Base.name)")
    write("gen/count.ml", 'type t = int let zero = 0 let next = succ let hidden = ""\n'
                          'let show n = Base.name ^ string_of_int n let () = print_string "C"')
    write("gen/count.mli", "type t val zero : t val next : t -> t val show : t -> string")
    write("lib/base.ml", 'let name = "b" let () = print_string "B"')
    quotec("run", "gen/main.ml", "-I", "lib", "-o", "out", "--depfile", "out.d")
    assert (tmp_path / "out").read_text() == "BCb1b"
    assert {"gen/count.ml", "gen/count.mli", "lib/base.ml"} <= set(
        (tmp_path / "out.d").read_text().split())

    for text, message in [("let _ = Count.hidden", 'unbound value "Count.hidden"'),
                          ("let _ = Count.next 1", "has type int, but Count.t is expected")]:
        write("gen/main.ml", text)
        assert message in quotec("run", "gen/main.ml", "-I", "lib", status=1).err


@pytest.mark.parametrize("files, message", [
    ({"a.ml": "let a = B.b", "b.ml": "let b = A.a"}, "b.ml:1:9: error: the module A depends on"),
    ({"a.ml": "let a = 1", "a.mli": "val a : string"}, "a.mli:1:1: note: it is required here"),
])
def test_a_bad_module_beside_the_script(script, write, files, message):
    for name, text in files.items():
        write(name, text)
    assert message in script("let _ = A.a", status=1).err
