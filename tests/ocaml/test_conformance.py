"""The compiler's own parser judges what quote reads and prints."""

import shutil
from pathlib import Path

import pytest

from conformance.roundtrip import CASES, cases_newer_than, judge, roundtrip, sources
from support.tools import BUILD, QUOTEC, ocaml_version, run, unpack_ocaml_sources

RELEASE = ocaml_version()
VERSION = ["--ocaml", RELEASE]
# How many files of 4.13's sources and test suite each judge rejects.
REJECTED = {"4.13": 46, "4.14": 46, "5.3": 54}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """The compiler's sources and test suite, by whether its parser accepts them."""
    work = tmp_path_factory.mktemp("corpus")
    files = sources(unpack_ocaml_sources(work / "ocaml"), (".ml", ".mli"), work)
    verdicts = judge("ocaml", zip(files, files), work)
    return {kind: [file for file, verdict in zip(files, verdicts) if verdict == kind]
            for kind in ("ok", "skip")}


def test_hard_cases_read_back(tmp_path):
    tally = roundtrip("ocaml", [CASES / "ocaml.txt"], tmp_path)
    assert tally.failures == [] and tally.passed > 70
    skipped = sorted(file.stem for file in tally.skipped)
    assert skipped == cases_newer_than(RELEASE, CASES / "ocaml.txt")


@pytest.mark.unsanitized
def test_the_installed_standard_library_reads_back(tmp_path):
    library = Path(run("ocamlc", "-where").out.strip())
    files = [*library.glob("*.ml"), *library.glob("*.mli"), *library.glob("compiler-libs/*.mli")]
    tally = roundtrip("ocaml", files, tmp_path)
    assert tally.failures == [] and tally.skipped == [] and tally.passed > 200


@pytest.mark.unsanitized
def test_the_compilers_sources_read_back(corpus, tmp_path):
    tally = roundtrip("ocaml", corpus["ok"], tmp_path)
    assert tally.failures == [] and tally.skipped == [] and tally.passed > 2000


@pytest.mark.unsanitized
def test_printing_a_printed_file_changes_nothing(corpus):
    """But a comment before closing parentheses may pass one of them each time, and then stays."""
    settling = []
    for file in corpus["ok"]:
        command = [QUOTEC, "print", *VERSION, *(["--interface"] if file.suffix == ".mli" else [])]
        once = run(*command, file).raw
        twice = run(*command, stdin=once).raw
        if twice != once:
            settled = run(*command, stdin=twice).raw
            assert b"(*" in once and run(*command, stdin=settled).raw == settled, file
            settling.append(file)
    assert len(settling) < len(corpus["ok"]) / 100


@pytest.mark.unsanitized
def test_what_the_compiler_rejects_is_rejected(corpus):
    rejected = corpus["skip"]
    assert len(rejected) == REJECTED[RELEASE]
    assert [file for file in rejected
            if run(QUOTEC, "check", *VERSION, file, status=None).status != 1] == []


@pytest.mark.unsanitized
@pytest.mark.parametrize("options", [["--width", "1"], ["--line-directives"]], ids=" ".join)
def test_every_layout_reads_back(corpus, tmp_path, options):
    pairs = [(file, tmp_path / f"{index}{file.suffix}")
             for index, file in enumerate(corpus["ok"][::10])]
    for file, output in pairs:
        run(QUOTEC, "print", *VERSION, *options, file, "-o", output)
    verdicts = judge("ocaml", pairs, tmp_path)
    assert [pair for pair, verdict in zip(pairs, verdicts) if verdict != "ok"] == []


@pytest.mark.unsanitized
def test_random_trees_read_back(tool, tmp_path):
    source = shutil.copy(Path(__file__).with_name("judge_random.ml"), tmp_path)
    tool("ocamlopt", "-I", "+compiler-libs", "ocamlcommon.cmxa", source, "-o", "judge")
    generator = BUILD / "tests" / "random_ocaml_tool"
    major, minor = map(int, ocaml_version().split("."))
    verdict = tool(tmp_path / "judge", stdin=tool(generator, major * 100 + minor, 1, 5000).raw).out
    assert "##" not in verdict and int(verdict.split()[0]) > 4500
    # quote's own parser can judge the newest syntax, whichever compiler is installed.
    tool(generator, 505, 2, 3000)
    # Each release between refuses its own share of the trees.
    for release in (414, 500, 502, 503, 504):
        tool(generator, release, release, 500)
