"""The interfaces of the standard modules give OCaml's types to names that exist."""

import re
from pathlib import Path

import pytest

from support.tools import ROOT, run

LIBRARY = ROOT / "src" / "script" / "library"
OCAML = Path(run("ocamlc", "-where").out.strip())
SHARED = ["Boxed_integer", "Text_common"]
NAME = r"(\w+|\( \S+ \))"


def file_of(module, folder=LIBRARY):
    return folder / f"{module[0].lower()}{module[1:]}.mli"


STANDARD = sorted(path.stem[0].upper() + path.stem[1:] for path in LIBRARY.glob("*.mli")
                  if (OCAML / path.name).exists())


def declared(module):
    """The values at the top of our interface, with those that it includes."""
    text = file_of(module).read_text()
    indent = " *" if module in SHARED else ""
    names = set(re.findall(rf"^{indent}val {NAME}", text, re.M))
    for included in re.findall(r"^include (?:module type of )?(\w+)", text, re.M):
        names |= declared(included)
    return names


def known_to_ocaml(module):
    text = file_of(module, OCAML).read_text()
    words = re.findall(r"^ *(?:val|external|exception|type) +(\w+)", text, re.M)
    operators = re.findall(r"^(?:val|external) +\( *(\S+?) *\)", text, re.M)
    return {*words, *(f"( {operator} )" for operator in operators)}


def without_newer(text, known):
    """Leaves out what the installed OCaml does not have yet."""
    newer_type = r"type(?: \(.*\))?(?= utf_decode| scanner_opt)"
    item = rf"^( *)(?:val|exception|{newer_type}) {NAME}.*\n(?:\1  .*\n)*"
    return re.sub(item, lambda found: found[0] if found[2] in known else "", text, flags=re.M)


def values_alone(text):
    return "".join(re.findall(r"^(?:val|include) .*\n(?:  .*\n)*", text, re.M))


def with_includes(module):
    """Our interface, with our own text for each module that it includes whole."""
    return re.sub(r"^include module type of (\w+)\n", lambda found: with_includes(found[1]),
                  file_of(module).read_text(), flags=re.M)


def signature_checks(text, module):
    """OCaml wants equal module types in the same order, so each S is compared apart, both ways."""
    checks = []

    def set_apart(found):
        inner = re.findall(r"^module (\w+) : sig", text[:found.start()], re.M)
        owner = ".".join([module, *inner[-1:]])
        ours = f"{found[2]}end".replace("statistics", "Hashtbl.statistics")
        checks.append(f"module _ (X : {ours}) : {owner}.S = X")
        checks.append(f"module _ (X : {owner}.S) : {ours} = X")
        return f"module type S = {owner}.S"

    rest = re.sub(r"^( *)module type S = (sig\n.*?^)\1end", set_apart, text, flags=re.M | re.S)
    return rest, checks


@pytest.mark.parametrize("module", STANDARD)
def test_has_the_types_of_ocaml(module, write, tmp_path):
    known = known_to_ocaml(module)
    ours, checks = signature_checks(without_newer(with_includes(module), known), module)
    shared = [f"module {name} = struct {without_newer(file_of(name).read_text(), known)} end"
              for name in SHARED]
    real_values = " ".join(f"let {name} = {module}.{name}" for name in declared(module) & known)
    write("check.ml", "\n".join([
        *shared,
        *checks,
        f"module No_more_general : sig {ours} end = {module}",
        f"module Real = struct {real_values} end",
        f"open {module}",
        f"module Ours : sig {values_alone(ours)} end = {module}",
        "module No_less_general : module type of Real = Ours",
    ]))
    run("ocamlc", "-c", "-w", "-a", "-alert", "-all", "-I", "+str", "check.ml", cwd=tmp_path)


def qualified_values(module):
    """With those of the modules inside it, but not those of module types or functors."""
    path = [module]
    for line in file_of(module).read_text().splitlines():
        depth = (len(line) - len(line.lstrip())) // 2 + 1
        if found := re.match(rf" *val {NAME}", line):
            if depth <= len(path) and all(path[:depth]):
                yield ".".join([*path[:depth], found[1]])
        elif re.match(r" *(module|include)\b", line):
            inner = re.match(r" *module (\w+) : sig$", line)
            path[depth:] = [inner and inner[1]]


def test_every_declared_value_exists(script):
    """Nothing else would notice, since a definition is parsed only when it is mentioned."""
    modules = {path.stem[0].upper() + path.stem[1:] for path in LIBRARY.glob("*.mli")}
    public = [name for name in modules - {*SHARED, "Predefined"} if not name.startswith("Camlp4_")]
    values = sorted(value for module in public for value in qualified_values(module))
    assert "Camlp4.PreCast.Syntax.erl_guard" in values
    script("\n".join(f"let _ = {value}" for value in values))


def test_included_values_and_those_of_functors_exist(script):
    assert len(STANDARD) > 30
    uses = [f"let _ = {module}.{name}" for module in STANDARD for name in sorted(declared(module))]
    for module in ("Map", "Set", "Hashtbl"):
        result = file_of(module).read_text().partition("module type S =")[2]
        uses.append(f"module Made_{module} = {module}.Make (Int)")
        uses += [f"let _ = Made_{module}.{name}" for name in re.findall(r"val (\w+)", result)]
    script("\n".join(uses))
