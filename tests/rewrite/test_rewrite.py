import stat

import pytest

NOT = ("rewrite", "not $x$", "$x$ = false")
BODY = "".join(f"let v{i}  = {'not  x' if i % 9 in (0, 2) else i}\n" for i in range(40))
EDITED = BODY.replace("not  x", "x = false")


@pytest.mark.parametrize("apply", [("git", "apply", "d"), ("patch", "-p1", "--binary", "-i", "d")])
def test_the_diff_applies_and_equals_what_write_does(apply, quotec, tool, write):
    texts = {"src/a.ml": BODY, "src/with space.ml": BODY.replace("\n", "\r\n"),
             'src/é"\tb.ml': "\ufefflet a = not  x", "src/same.ml": "let  a = 1"}
    for command in (None, apply):
        paths = {write(name, text): text for name, text in texts.items()}
        if command:
            write("d", quotec(*NOT, "./src").raw)
            tool(*command)
        else:
            assert quotec(*NOT, "src", "--write").err == "21 matches in 3 of 4 files; 3 written\n"
        for path, text in paths.items():
            assert path.read_bytes() == text.replace("not  x", "x = false").encode()


def test_write_keeps_permissions_and_links(quotec, write, tmp_path):
    real = write("real.ml", BODY)
    real.chmod(0o750)
    (tmp_path / "link.ml").symlink_to("real.ml")
    quotec(*NOT, "link.ml", "--write")
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (EDITED, 0o750)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link.ml", "real.ml"]


def test_write_edits_all_the_files_or_none(shell, write):
    small, large = write("a.ml", BODY), write("b.ml", BODY * 100)
    assert "cannot write b.ml" in shell(
        """ulimit -f 20; "$0" rewrite 'not $x$' '$x$ = false' . --write""", status=1).err
    assert (small.read_text(), large.read_text()) == (BODY, BODY * 100)


def test_a_file_whose_rewrite_fails_is_left_and_the_rest_are_done(quotec, write):
    bad, good = write("a.ml", 'let x = f "not a name"\n'), write("b.ml", 'let x = f "y"\n')
    result = quotec("rewrite", "f $str:s$", "$lid:s$", ".", "--write", status=1)
    assert "a.ml:1:9: error" in result.err and "<template>:1:1: note" in result.err
    assert (bad.read_text(), good.read_text()) == ('let x = f "not a name"\n', "let x = y\n")


def test_verify_fails_on_a_match_and_writes_nothing(quotec, write):
    path = write("a.ml", BODY)
    assert "+let v0  = x = false" in quotec(*NOT, "a.ml", "--verify", status=1).out
    assert "--verify writes nothing" in quotec(*NOT, "a.ml", "--verify", "--write", status=2).err
    assert path.read_text() == BODY


@pytest.mark.parametrize("template, message", [
    ("$itme$", 'the pattern binds no "itme"; did you mean "item"?'),
    ("$_$", 'the pattern binds no "_"'),
    ("$chr:item$", "does not take what the pattern's binds"),
])
def test_a_template_takes_only_what_the_pattern_binds(template, message, quotec, write):
    write("a.ml", "")
    assert message in quotec("rewrite", "f $item$", template, "a.ml", status=2).err


def test_a_script_sees_the_files_in_their_order(quotec, write):
    write("rules.ml", """let count = ref 0
        let rewrite file = Tree.map "expr" (function
          | <:expr< next >> -> incr count; <:expr< $int:!count$ >>
          | <:expr< stop >> as e -> Tree.error e "stopped"
          | e -> e) file""")
    paths = [write(f"src/{index:03}.ml", "let  a = next\n") for index in range(300)]
    write("src/100_bad.ml", "let (")
    write("src/200_stop.ml", "let a = stop")
    result = quotec("rewrite", "--script", "rules.ml", "src", "--write", status=1)
    assert result.err.endswith("300 written; 2 with errors\n") and "stopped" in result.err
    assert [path.read_text() for path in paths] == [f"let  a = {n + 1}\n" for n in range(300)]


def test_a_script_must_define_rewrite(quotec, write):
    write("rules.ml", "let other x = x")
    assert "defines no function rewrite" in quotec(
        "rewrite", "--script", "rules.ml", "rules.ml", status=1).err


@pytest.mark.parametrize("before, after", [
    (b"f(L) ->   2 * length( L ).  % twice", b"f(L) ->   2 * (1 + size(L)).  % twice"),
    (b'%% coding: latin-1\r\nf() -> length("\xe9").\r\n',
     b'%% coding: latin-1\r\nf() -> 1 + size("\xe9").\r\n'),
])
def test_erlang_keeps_its_text(before, after, quotec, write):
    path = write("a.erl", before)
    quotec("rewrite", "length($l$)", "1 + size($l$)", "a.erl", "--write")
    assert path.read_bytes() == after
