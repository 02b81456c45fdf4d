"""Erlang's own preprocessor and parser judge what quote reads and prints."""

from pathlib import Path

import pytest

from conformance.roundtrip import CASES, cases_newer_than, judge, roundtrip, sources
from support.tools import BUILD, otp_libraries, otp_release

HERE = Path(__file__).parent
CASE_FILES = [CASES / "erlang.txt", HERE / "preprocessor_cases.txt"]
# How many of OTP's sources need a header or a macro that only OTP's own build gives them. On
# Debian it is fewer if more of OTP is installed than ./dev asks for.
UNREADABLE = {"25": 336, "29": 377}

# Prints the files that epp accepts and whose bytes do not hold its forms, warnings aside.
DIFFERING_BYTES = """
    io:format("~p", [[File || File <- filelib:wildcard(filename:absname("cases-*/*.erl")),
                              {ok, Forms} <- [epp:parse_file(File, [])],
                              not lists:keymember(error, 1, Forms),
                              {ok, Bytes} <- [file:read_file(File ++ ".etf")],
                              binary_to_term(Bytes) =/=
                                  [Form || Form <- Forms, element(1, Form) =/= warning]]])"""


def too_new():
    return sorted(name for file in CASE_FILES for name in cases_newer_than(otp_release(), file))


@pytest.mark.parametrize("mode", ["erlang", "forms"])
def test_hard_cases(mode, tmp_path):
    tally = roundtrip(mode, CASE_FILES, tmp_path)
    assert tally.failures == []
    assert sorted(file.stem for file in tally.skipped) == too_new()


@pytest.mark.unsanitized
def test_conditions_compute_as_in_erlang(quotec, tool):
    assert int(tool("escript", HERE / "conditions.escript", "m.erl").out) > 30_000
    assert quotec("print", "--otp", otp_release(), "m.erl").out == ""


def test_a_release_refuses_what_its_epp_does(write, tmp_path):
    lines = (HERE / "release_cases.txt").read_text("utf-8").splitlines()
    files = [write(f"m{number}.erl", f"{line}\n") for number, line in enumerate(lines, 1)]
    tally = roundtrip("forms", files, tmp_path)
    assert tally.failures == []
    assert len(tally.skipped) == {"25": 55, "29": 56}[otp_release()]


@pytest.mark.unsanitized
@pytest.mark.parametrize("mode", ["erlang", "forms"])
def test_otp_sources(mode, tmp_path):
    tally = roundtrip(mode, [otp_libraries()], tmp_path)
    assert tally.failures == []
    assert tally.passed > 500, "OTP's sources are missing"
    assert len(tally.skipped) <= UNREADABLE[otp_release()]


@pytest.mark.unsanitized
def test_otp_sources_keep_their_comments(tmp_path):
    tally = roundtrip("commented", sources(otp_libraries(), (".erl",), tmp_path)[::4], tmp_path)
    assert tally.failures == [] and tally.skipped == [] and tally.passed > 120


@pytest.mark.unsanitized
def test_external_format_and_back(quotec, erl, tmp_path):
    otp = ["--otp", otp_release()]
    files = [file for cases in CASE_FILES for file in sources(cases, (".erl",), tmp_path)]
    for name in files:
        if quotec("forms", *otp, name, "--etf", "-o", f"{name}.etf", status=None).status == 0:
            quotec("print", *otp, "--from-forms", f"{name}.etf", "-o", f"{name}.again")
    assert erl(DIFFERING_BYTES).out == "[]"
    verdicts = judge("erlang", [(file, f"{file}.again") for file in files], tmp_path)
    others = {file.stem: verdict for file, verdict in zip(files, verdicts) if verdict != "ok"}
    assert others == dict.fromkeys(too_new(), "skip")


@pytest.mark.unsanitized
def test_random_trees(tool, write):
    cases = tool(BUILD / "tests" / "random_erlang_tool", otp_release(), 1, 2000).raw
    verdict = tool("escript", HERE / "judge_random.escript", write("cases", cases))
    assert verdict.out == "2000 sound\n"


def test_random_trees_of_the_newest_syntax(tool):
    assert tool(BUILD / "tests" / "random_erlang_tool", 29, 2, 1000).raw.count(b"\n") >= 1000


def test_generated_forms_compile_and_run(tool, write, erl):
    write("forms", tool(BUILD / "tests" / "generate_forms_tool").raw)
    result = erl(r"""
        {ok, Bytes} = file:read_file("forms"),
        {ok, prices, Beam, []} = compile:forms(binary_to_term(Bytes), [return]),
        {module, prices} = code:load_binary(prices, "prices", Beam),
        io:format("~0tp", [[prices:price('caf\x{e9}'), prices:price('maybe')]])""")
    assert result.out == '[{<<"café"/utf8>>,[-1.5,2.0e20]},{<<"maybe">>,[]}]'
