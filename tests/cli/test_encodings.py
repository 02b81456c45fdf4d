"""A file in an encoding that no language here reads is refused by that name."""

import pytest


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("call", ["check in.ml", "check in.erl", "dtl in.html", "variant in.txt",
                                  "run json.ml -- in.json", "run tree.ml -- in.ml"])
def test_wide_text_is_named(call, encoding, quotec, write):
    write("json.ml", "let () = ignore (Json.from_file Sys.argv.(1))")
    write("tree.ml", "let () = ignore (Tree.read Sys.argv.(1))")
    write(call.split()[-1], "{{ a }}\n".encode(encoding))
    result = quotec(*call.split(), status=None)
    assert result.status != 0 and f"saved as {encoding[:6].upper()}" in result.err
