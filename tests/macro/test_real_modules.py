"""Real modules, with macros that give back what they took the place of, must stay the same."""

import re
from pathlib import Path

import pytest

from support.tools import ocaml_version, otp_libraries, otp_release

pytestmark = pytest.mark.unsanitized


@pytest.mark.parametrize("module", ["camlinternalFormat", "camlinternalOO", "format", "hashtbl",
                                    "int32", "list", "map", "scanf", "stack"])
def test_a_module_of_ocaml(write, quotec, ocamlc, module):
    write("macros.ml", "let same item = item")
    original = (Path(ocamlc("-where").out.strip()) / f"{module}.ml").read_text()
    write("original.ml", original)
    write("main.ml", re.sub(r"^(let|type) ", r"\1%same ", original, flags=re.MULTILINE))
    quotec("expand", "--ocaml", ocaml_version(), "--macros", "macros.ml", "main.ml", "-o", "out.ml")
    before, after = (ocamlc("-stop-after", "parsing", "-dsource", "-w", "-a", "-c", name).err
                     for name in ("original.ml", "out.ml"))
    assert "let " in before and before == after


SAME_CODE_AND_LINES = '''
    Read = fun(Path) ->
        {ok, Forms} = epp:parse_file(Path, []),
        Functions = [Form || {function, _, _, _, _} = Form <- Forms],
        Lines = fun Lines({call, Line, F, Args}) -> [Line | Lines([F | Args])];
                    Lines(Node) when is_tuple(Node) -> Lines(tuple_to_list(Node));
                    Lines(Nodes) when is_list(Nodes) -> lists:flatmap(Lines, Nodes);
                    Lines(_) -> []
                end,
        {[erl_parse:map_anno(fun(_) -> 0 end, Form) || Form <- Functions], Lines(Functions)}
    end,
    io:write(Read("original.erl") =:= Read("out.erl"))'''


@pytest.mark.parametrize("module", ["lists", "string"])
def test_a_module_of_otp(write, quotec, erl, module):
    write("m.ml", "let is_list x = <:erl.expr< is_list($x$) >>")
    (path,) = otp_libraries().glob(f"stdlib-*/src/{module}.erl")
    write("original.erl", path.read_bytes())
    text, calls = re.subn(rb"(?<![\w:])is_list\(", b"m:is_list(", path.read_bytes())
    assert calls > 0
    write("main.erl", text)
    quotec("expand", "--otp", otp_release(), "--macros", "m.ml", "main.erl", "-o", "out.erl")
    assert erl(SAME_CODE_AND_LINES).out == "true"
