"""The real parsers judge edits of real files, printed with their own text."""

import pytest

from conformance.rewrite import lost_line, rewrite
from conformance.roundtrip import CASES, judge, sources
from support.tools import BUILD, ocaml_version, otp_libraries, otp_release, unpack_ocaml_sources


def sample(files, count, largest):
    small = [file for file in files if file.stat().st_size < largest]
    return small[::len(small) // count]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    work = tmp_path_factory.mktemp("corpus")
    return {"ocaml": sources(unpack_ocaml_sources(work / "ocaml"), (".ml", ".mli"), work),
            "erlang": sources(otp_libraries(), (".erl",), work)}


def test_a_changed_line_is_noticed():
    assert lost_line(b"a\nb\nc", b"a\nB\nc", "2 2\n") is None
    assert lost_line(b"a\nb\nc", b"a\nB\nc ", "2 2\n") == 3


@pytest.mark.unsanitized
@pytest.mark.parametrize("language", ["ocaml", "erlang"])
def test_a_rewrite_touches_only_its_matches(language, corpus, tmp_path):
    tally = rewrite(language, sample(corpus[language], 60, 30_000), tmp_path)
    assert tally.failures == [] and tally.passed > 50


@pytest.mark.parametrize("language", ["ocaml", "erlang"])
def test_random_edits_read_back(language, corpus, tool, tmp_path):
    if language == "ocaml":
        major, minor = map(int, ocaml_version().split("."))
        mode, release, suffixes = "ocaml", major * 100 + minor, (".ml",)
    else:
        mode, release, suffixes = "source", otp_release(), (".erl",)
    hard_cases = sources(CASES / f"{language}.txt", suffixes, tmp_path)
    files = sample(corpus[language], 60, 6000) + hard_cases
    verdicts = judge(language, zip(files, files), tmp_path)
    files = [file for file, verdict in zip(files, verdicts) if verdict == "ok"]

    edits = tool(BUILD / "tests" / "random_edits_tool", release, 1, 1000, tmp_path, *files).out
    rows = [line.split("\t") for line in edits.splitlines()]
    verdicts = judge(mode, [(afresh, kept) for afresh, kept, _ in rows], tmp_path)
    assert [(row, why) for row, why in zip(rows, verdicts) if why.startswith("FAIL")] == []
    assert verdicts.count("ok") > 900
    # A fresh layout of everything would read back too.
    assert sum(extent == "local" for _, _, extent in rows) > 900
