"""Plain OCaml programs must print the same under `quotec run` as under `ocaml`."""

import re
import shutil
from pathlib import Path

import pytest

from support.tools import QUOTEC, ocaml_version, run

HERE = Path(__file__).parent
PROGRAMS = sorted([*HERE.glob("language/*.ml"), *HERE.glob("library/*.ml")])
WHOLE_MODULES = sorted({path.stem for path in HERE.glob("library/*.ml")} - {
    "others", "format", "moreLabels"})
INPUT = "text\n1\nx\n2.5\n3.5\nlast"

# What docs/script-library.md lists as left out.
LEFT_OUT = {
    "stdlib": "input_value output_value unsafe_really_input valid_float_lexem do_at_exit",
    "array": "create create_matrix make_float",
    "string": "copy create fill set unsafe_blit unsafe_fill unsafe_set",
    "int": "of_string",  # Only a comment there declares it.
    "hashtbl": "randomize rebuild",
    "filename": "temp_dir_name",
    "sys": r"backend_type catch_break chdir max_floatarray_length \w*runtime_\w+ set_signal sig\w+",
    "scanf": "fscanf kfscanf stdib",
    "arg": "read_arg0 write_arg0",
}


def outcome(command, program, folder):
    (folder / "here").mkdir(parents=True)
    shutil.copy(HERE / "show.ml", folder)
    shutil.copy(program, folder / "here" / "program.ml")
    return run(*command, "one", "two", stdin=INPUT, cwd=folder / "here")


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_prints_what_ocaml_prints(program, tmp_path):
    real = outcome("ocaml -w -a -alert -all ./program.ml".split(), program, tmp_path / "a")
    ours = outcome([QUOTEC, "run", "./program.ml", "--"], program, tmp_path / "b")
    assert real.out
    assert ours.raw.split(b"\n") == real.raw.split(b"\n")
    assert ours.err == real.err


def test_names_the_script_in_an_exception_as_ocaml_does(script, tmp_path):
    ours = script("try assert false with Assert_failure (file, _, _) -> print_string file")
    assert ours.out == run("ocaml", "gen.ml", cwd=tmp_path).out


def test_names_places_as_the_compiler_does(tmp_path):
    ours = outcome([QUOTEC, "run", "program.ml", "--"], HERE / "compiled" / "places.ml", tmp_path)
    run("ocamlc", "program.ml", cwd=tmp_path / "here")
    assert ours.out == run("./a.out", cwd=tmp_path / "here").out


@pytest.mark.parametrize("program", sorted(HERE.glob("newer/*.ml")), ids=lambda path: path.stem)
def test_prints_what_a_newer_ocaml_printed(program, tmp_path):
    ours = outcome([QUOTEC, "run", "./program.ml", "--"], program, tmp_path)
    assert ours.out == program.with_suffix(".expected").read_text()


@pytest.mark.parametrize("module", WHOLE_MODULES)
def test_programs_use_every_function(module):
    assert ocaml_version() == "4.13", "the programs cover the library of OCaml 4.13"
    interface = (Path(run("ocamlc", "-where").out.strip()) / f"{module}.mli").read_text()
    indent = " *" if module in ("map", "set") else ""
    declared = set(re.findall(rf"^{indent}(?:val|external) +([a-z]\w*)", interface, re.MULTILINE))
    used = set(re.findall(r"\w+", (HERE / "library" / f"{module}.ml").read_text()))
    left_out = LEFT_OUT.get(module, "").replace(" ", "|")
    assert declared
    assert [name for name in declared - used if not re.fullmatch(left_out, name)] == []
