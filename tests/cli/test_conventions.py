"""What every command shares: help, exit statuses, and how files are written."""

import os
import re
import stat
import time

import pytest

MANY = "".join(f"Name{i}\n" for i in range(20_000))


def listing(folder):
    return sorted(path.name for path in folder.iterdir())


def test_version(quotec):
    assert re.fullmatch(r"quotec \d+\.\d+\.\d+\n", quotec("--version").out)


def test_every_command_has_help_with_an_example_and_is_in_the_manual(quotec, tool):
    manual = tool("groff", "-man", "-Tascii", "-ww", "-P-cbou", stdin=quotec("manual").raw)
    assert manual.err == ""
    names = re.findall(r"^  ([a-z]+)  ", quotec("--help").out, re.MULTILINE)
    assert "variant" in names
    for name in names:
        text = quotec(name, "--help").out
        assert f"quotec {name}" in text.partition("Examples:")[2]
        assert quotec("help", name).out == text
        assert f"quotec {name} [OPTIONS]" in manual.out


@pytest.mark.parametrize("line, offered", [
    ("quotec vari", "variant"),
    ("quotec variant --inter", "--interface"),
    ("quotec variant --lang e", "erlang"),
    ("quotec variant na", "names.txt"),
    ("quotec variant --width na", ""),
])
def test_bash_completion(line, offered, shell, write):
    write("names.txt", "")
    *_, previous, current = words = line.split()
    script = (f'source <("$0" completions bash); COMP_WORDS=({line}); COMP_CWORD={len(words) - 1};'
              f'_quotec quotec {current} {previous}; echo "${{COMPREPLY[*]}}"')
    assert shell(script).out == offered + "\n"


def test_zsh_and_fish_accept_their_completions(quotec, tool):
    tool("zsh", "-n", stdin=quotec("completions", "zsh").raw)
    script = quotec("completions", "fish").out + "complete -C 'quotec variant --lang e'"
    assert tool("fish", "--no-config", stdin=script).out.startswith("erlang")


@pytest.mark.parametrize("arguments, message", [
    ([], "Usage: quotec"),
    (["varient"], 'unknown command "varient"; did you mean "variant"?'),
    (["variant", "--widht", "3"], 'unknown option "--widht"; did you mean "--width"?'),
    (["variant", "-x"], 'unknown option "-x"'),
    (["variant", "--width"], "--width"),
    (["variant", "--width", "0"], "--width takes a whole number from 1"),
    (["variant", "--width", "8x"], "--width takes a whole number from 1"),
    (["variant", "--lang", "c"], '--lang takes ocaml or erlang, not "c"'),
    (["variant", "--ocaml", "4.08"], "--ocaml takes 4.13"),
    (["variant", "--otp", "24"], "--otp takes 25"),
    (["variant", "a", "b"], 'unexpected argument "b"'),
    (["variant", "--verify"], "--verify needs an output file"),
    (["variant", "--depfile", "d"], "--depfile needs an output file"),
    (["variant", "-o", ""], "--output needs the name of a file"),
    (["variant", "-o", "x", "--depfile", "./x"], "both the depfile and an output"),
    (["completions"], "expected SHELL"),
])
def test_wrong_call(arguments, message, quotec, tmp_path):
    result = quotec(*arguments, stdin="A\n", status=2)
    assert message in result.err
    assert (result.out, listing(tmp_path)) == ("", [])


def test_operands_are_taken_as_typed(quotec, write):
    for name in ("[a,b]", "--odd"):
        write(name, "A\n")
        assert "type t = A" in quotec("variant", "--", name).out
    assert "type t = A" in quotec("variant", "[a,b]").out


@pytest.mark.parametrize("path, cause", [("absent", "No such file"), (".", "Is a directory")])
def test_unreadable_input(path, cause, quotec):
    assert f"cannot read {path}: {cause}" in quotec("variant", path, status=1).err


def test_unchanged_output_is_not_touched(quotec, tmp_path):
    quotec("variant", "-o", "out.ml", stdin=MANY)
    os.utime(tmp_path / "out.ml", (1, 1))
    quotec("variant", "-o", "out.ml", stdin=MANY)
    assert (tmp_path / "out.ml").stat().st_mtime == 1


@pytest.mark.parametrize("spoil", [
    lambda text: text + "x", lambda text: text[:-1], lambda text: text[:-9] + "?" + text[-8:],
    lambda text: "?" + text[1:], lambda text: "",
], ids=["longer", "shorter", "late", "early", "empty"])
def test_stale_output_fails_verify_and_is_replaced(spoil, quotec, write, tmp_path):
    right = quotec("variant", stdin=MANY).out
    path = write("out.ml", spoil(right))
    assert "out.ml is out of date" in quotec("variant", "-o", "out.ml", "--verify", "--depfile",
                                             "out.d", stdin=MANY, status=1).err
    assert path.read_text() == spoil(right)
    quotec("variant", "-o", "out.ml", stdin=MANY)
    assert path.read_text() == right
    quotec("variant", "-o", "out.ml", "--verify", stdin=MANY)
    assert listing(tmp_path) == ["out.ml"]


def test_verify_of_a_missing_file(quotec, tmp_path):
    assert "x is missing" in quotec("variant", "-o", "x", "--verify", stdin="A", status=1).err
    assert listing(tmp_path) == []


def test_links_and_permissions_survive(quotec, write, tmp_path):
    real = write("real/out.ml", "old")
    real.chmod(0o640)
    (tmp_path / "link.ml").symlink_to("real/out.ml")
    quotec("variant", "-o", "link.ml", stdin="A")
    assert (tmp_path / "link.ml").is_symlink() and "type t = A" in real.read_text()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    quotec("variant", "-o", "new.ml", stdin="A", umask=0o022)
    assert stat.S_IMODE((tmp_path / "new.ml").stat().st_mode) == 0o644


@pytest.mark.parametrize("call", ["names -o names", "names -o link", "-o names < names",
                                  "names -o out --depfile names"])
def test_an_input_is_never_overwritten(call, shell, write, tmp_path):
    names = write("names", "A\n")
    (tmp_path / "link").symlink_to("names")
    assert "both an input and an output" in shell(f'"$0" variant {call}', status=2).err
    assert names.read_text() == "A\n"


def test_make_reads_the_depfile(quotec, tool, write):
    names = write("odd #1: $x.txt", "A\n")
    quotec("variant", names.name, "-o", "my out.ml", "--depfile", "out.d")
    write("Makefile", "my\\ out.ml:\n\t@echo stale\ninclude out.d\n")
    assert "stale" not in tool("make").out
    os.utime(names, (time.time() + 5,) * 2)
    assert "stale" in tool("make").out
    names.unlink()
    assert "stale" in tool("make").out


@pytest.mark.parametrize("call, message", [
    ("variant > /dev/full", "cannot write standard output: No space left on device"),
    ("--help > /dev/full", "cannot write standard output: No space left on device"),
    ("variant -o /dev/full", "cannot write /dev/full: No space left on device"),
    ("variant >&-", "cannot write standard output"),
    ("variant -o absent/x.ml", "cannot write absent/x.ml: No such file or directory"),
    ("variant -o .", "cannot write .: Is a directory"),
])
def test_failed_write(call, message, shell):
    assert message in shell(f'"$0" {call}', stdin="A\n", status=1).err


def test_a_closed_pipe_ends_the_run_quietly(shell):
    result = shell('"$0" variant | head -c 1', stdin=MANY, status=1)
    assert result.err == ""


def test_bad_input_leaves_the_old_file(quotec, write, tmp_path):
    old = write("out.ml", "old")
    quotec("variant", "-o", "out.ml", stdin="A\nA\n", status=1)
    assert (old.read_text(), listing(tmp_path)) == ("old", ["out.ml"])
