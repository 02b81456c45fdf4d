"""A comment between any two tokens survives, as the real lexers and parsers judge."""

import random
import shutil
from pathlib import Path

import pytest

from conformance.roundtrip import CASES, judge, roundtrip, sources

HERE = Path(__file__).parent
BLANKS = [" ", " ", "\n", "\n", "\n\n"]


def ocaml_comments(rng, number):
    kinds = [f"(* c{number} *)", f"(** d{number} *)", f"(** d{number} *)", "(**)", "(**/**)",
             f"(* c{number}\n   more *)"]
    return "".join(rng.choice(BLANKS) + rng.choice(kinds)
                   for _ in range(rng.choice([1, 1, 1, 2, 3]))) + rng.choice(BLANKS)


def erlang_comments(rng, number):
    return "".join(f"{rng.choice(BLANKS)}% c{number}.{line}\n"
                   for line in range(rng.choice([1, 1, 2]))) + rng.choice(BLANKS)


def sprinkled(files, token_ends, comments, share, seed, folder):
    """Copies of the files, in which this share of the tokens is followed by comments."""
    rng = random.Random(seed)
    folder.mkdir(exist_ok=True)
    for file, ends in zip(files, token_ends.splitlines(), strict=True):
        text = file.read_bytes()
        cuts = [int(end) for end in ends.split() if rng.random() < share]
        pieces = [text[begin:end] + comments(rng, end).encode()
                  for begin, end in zip([0, *cuts], cuts)]
        copy = folder / f"{seed}_{file.name}"
        copy.write_bytes(b"".join(pieces) + text[max(cuts, default=0):])


@pytest.mark.unsanitized
def test_ocaml(tool, tmp_path):
    files = sources(CASES / "ocaml.txt", (".ml",), tmp_path) + [HERE / "documented.mli"]
    tool("ocamlopt", "-I", "+compiler-libs", "ocamlcommon.cmxa",
         shutil.copy(HERE / "token_ends.ml", tmp_path), "-o", "token_ends")
    ends = tool(tmp_path / "token_ends", stdin="".join(f"{file}\n" for file in files)).out
    folder = tmp_path / "sprinkled"
    sprinkled(files, ends, lambda _, number: f" (* c{number} *) ", 1, 0, folder)
    for seed, share in enumerate([1, 0.5, 0.2, 0.1], 1):
        sprinkled(files, ends, ocaml_comments, share, seed, folder)
    tally = roundtrip("ocaml", [folder], tmp_path)
    assert tally.failures == [] and tally.passed > 350


@pytest.mark.parametrize("share", [1, 0.2])
def test_erlang(tool, tmp_path, share):
    files = sources(CASES / "erlang.txt", (".erl",), tmp_path)
    verdicts = judge("erlang", zip(files, files), tmp_path)
    files = [file for file, verdict in zip(files, verdicts) if verdict == "ok"]
    ends = tool("escript", HERE / "token_ends.escript",
                stdin="".join(f"{file}\n" for file in files)).out
    sprinkled(files, ends, erlang_comments, share, 1, tmp_path / "sprinkled")
    tally = roundtrip("commented", [tmp_path / "sprinkled"], tmp_path)
    assert tally.failures == [] and tally.passed > 30
