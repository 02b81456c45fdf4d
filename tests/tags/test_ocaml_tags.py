import re

import pytest

SOURCE = """\
(* café: t and f come later *)
type ('a, 't) t =
  | A
  | B of { x : int; mutable y : 'a. 'a } [@foo]
  | C : int -> (int, int) t
and u = < not_a_field : int > [@@deriving show]
exception E of { z : int }
let (a, (b as c)), ( // ) = assert false
let rec
  f local = let hidden = 1 in hidden
module M (X : S) = struct
  type t = int
  external e : int = "\\\\"
  type ext += Ext
  module type S = sig val v : int end
end
module N = struct
  type t = int
end
class k = object method m = 1 end
let%test wrapped = 1
"""
EXPECTED = [("t", 2), ("A", 3), ("B", 4), ("x", 4), ("y", 4), ("C", 5), ("u", 6), ("E", 7),
            ("z", 7), ("a", 8), ("b", 8), ("c", 8), ("//", 8), ("f", 10), ("M", 11), ("t", 12),
            ("e", 13), ("Ext", 14), ("S", 15), ("v", 15), ("N", 17), ("t", 18), ("k", 20),
            ("m", 20), ("wrapped", 21)]
SAVED_AS = {"clean": SOURCE, "crlf": SOURCE.replace("\n", "\r\n"), "bom": "\ufeff" + SOURCE}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_etags_has_true_prefixes_offsets_and_sizes(quotec, write, text):
    source = write("a.ml", text).read_bytes()
    header, section = quotec("tags", "a.ml").raw.removeprefix(b"\f\n").split(b"\n", 1)
    assert header == b"a.ml,%d" % len(section)
    entries = re.findall(rb"(.*)\x7f(.*)\x01(\d+),(\d+)\n", section)
    assert [(name.decode(), int(line)) for _, name, line, _ in entries] == EXPECTED
    for prefix, name, line, offset in entries:
        assert source[int(offset):].startswith(prefix) and prefix.endswith(name)
        assert source[:int(offset)].count(b"\n") == int(line) - 1


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_vim_jumps_to_every_tag(quotec, tool, write, tmp_path, text):
    write("lib/a b.ml", text)
    (tmp_path / "out").mkdir()
    quotec("tags", "lib/a b.ml", "-o", "out/tags")
    names = [name for name, _ in EXPECTED]
    jumps = [f"{names[:i + 1].count(name)}tag {name}\n.number\n" for i, name in enumerate(names)]
    # A name that starts with a slash would be a search.
    script = "".join(jumps).replace("tag //", "tag /^//$")
    lines = tool("vim.tiny", "-es", "-u", "NONE", "-N", "-i", "NONE", "--cmd",
                 "set encoding=utf-8 tags=out/tags tagcase=match", stdin=script + "q\n").out
    numbers = [int(line.split()[0]) for line in lines.splitlines()]
    assert numbers == [line for _, line in EXPECTED]


def test_a_bad_file_leaves_the_others_tagged(quotec, write, tmp_path):
    write("bad.ml", "let = 1\n")
    write("good.mli", "val good : int\n")
    result = quotec("tags", "bad.ml", "missing.ml", "good.mli", "-o", "TAGS", status=1)
    assert "bad.ml:1:5: error" in result.err and "missing.ml" in result.err
    assert (tmp_path / "TAGS").read_text() == "\f\ngood.mli,18\nval good\x7fgood\x011,0\n"


def test_a_long_line_gives_output_of_linear_size(quotec, write):
    write("a.ml", "type t = " + " | ".join(f"C{i}" for i in range(20_000)))
    for name in ("etags", "ctags"):
        assert len(quotec("tags", "a.ml", "--format", name).raw) < 20_000 * 300
