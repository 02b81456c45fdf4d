import re

import pytest

SOURCE = """\
-module(m).
-include("missing.hrl").
-define(PLAIN, café, 1 +).
-define(GETTER(Name), Name() -> ok).
-record(point, {x = ?FROM_THE_HEADER, y}).
-record(?MODULE, {}).
-record #native{a}.
-type t() :: ?ALSO_MISSING.
-opaque(
    hidden(A) :: A).
-type(not_a_definition).
-spec f(a) -> ok.
f(a) -> fun(X) -> X end;
f(b) -> "é". f(_, _) -> ?UNKNOWN(when).
-ifdef(TEST).
'maybe'() -> 1.
-else.
'maybe'() -> 2.
-endif.
?GETTER(made).
-error(never_mind).
"""
EXPECTED = [("PLAIN", "macro", 3), ("GETTER", "macro", 4), ("point", "record", 5),
            ("m", "record", 6), ("native", "record", 7), ("t", "type", 8), ("hidden", "type", 10),
            ("f", "function", 13), ("f", "function", 14), ("maybe", "function", 16),
            ("maybe", "function", 18), ("made", "function", 20)]
SAVED_AS = {
    "clean": SOURCE.encode(),
    "crlf": SOURCE.replace("\n", "\r\n").encode(),
    "bom": SOURCE.encode("utf-8-sig"),
    "latin-1": SOURCE.replace("\n", " % coding: latin-1\n", 1).encode("latin-1"),
}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_each_definition_has_its_true_place(quotec, write, text):
    write("m.erl", text)
    rows = re.findall(r"^(.*?)\t.*\tkind:(\w+)\tline:(\d+)$",
                      quotec("tags", "m.erl", "--format", "ctags").out, re.MULTILINE)
    assert sorted((name, kind, int(line)) for name, kind, line in rows) == sorted(EXPECTED)

    entries = re.findall(rb"(.*)\x7f.*\x01(\d+),(\d+)\n", quotec("tags", "m.erl").raw)
    assert [int(line) for _, line, _ in entries] == [line for _, _, line in EXPECTED]
    for prefix, line, offset in entries:
        assert prefix and text[int(offset):].startswith(prefix)
        assert text[:int(offset)].count(b"\n") == int(line) - 1


def test_a_bad_form_is_reported_and_the_rest_tagged(quotec, write):
    write("h.hrl", "in_header() -> ).\n")
    write("m.erl", '-include("h.hrl").\na() -> ).\nb() -> 37#1.\nc() -> ok.\n')
    result = quotec("tags", "m.erl", status=1)
    assert re.findall(r"^\S+: error", result.err, re.MULTILINE) == ["m.erl:2:8: error",
                                                                    "m.erl:3:8: error"]
    assert re.findall("\x7f(.*)\x01", result.out) == ["a", "b", "c"]
