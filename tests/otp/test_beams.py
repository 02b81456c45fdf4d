"""print --from-forms on what the VM writes."""

import pytest

CODE = "-module(m).\n-export([f/0]).\n\nf() -> 1 + 2.5.\n"


@pytest.mark.parametrize("options", [[], ["+compressed"]])
def test_a_beam_prints_as_its_source_does(options, write, erlc, quotec):
    write("m.erl", CODE)
    erlc("+debug_info", *options, "m.erl")
    assert quotec("print", "--from-forms", "m.beam").out == quotec("print", "m.erl").out


def test_a_beam_without_code_is_refused(write, erlc, quotec, tmp_path):
    write("m.erl", CODE)
    erlc("m.erl")
    assert "compile it with +debug_info" in quotec("print", "--from-forms", "m.beam", status=1).err
    write("cut.beam", (tmp_path / "m.beam").read_bytes()[:40])
    assert "cut.beam holds no" in quotec("print", "--from-forms", "cut.beam", status=1).err


def test_compressed_terms_and_old_floats(erl, write, quotec, tmp_path):
    erl("""file:write_file("a.etf", term_to_binary(
        lists:duplicate(40, {attribute, 1, a, -1.5}), [compressed, {minor_version, 0}]))""")
    assert quotec("print", "--from-forms", "a.etf").out.split() == ["-a(-1.5)."] * 40
    write("cut.etf", (tmp_path / "a.etf").read_bytes()[:-9])
    assert "damaged or cut short" in quotec("print", "--from-forms", "cut.etf", status=1).err
