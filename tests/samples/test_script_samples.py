"""Runs each sample script, then compiles and runs what it wrote."""

import shutil

import pytest

from support.tools import ROOT


@pytest.fixture
def sample(tmp_path):
    scripts = ROOT / "samples/scripts"
    return lambda name: shutil.copytree(scripts / name, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def run_with(ocaml, write):
    """run_with(code, phrase) runs generated OCaml and then one more phrase."""
    return lambda code, phrase: ocaml(write("main.ml", f"{code};;\n{phrase}")).out


def test_variant(sample, quotec, run_with, erlc, erl, tmp_path):
    sample("variant")
    quotec("run", "gen.ml", "--", "header.txt")
    texts = (tmp_path / "header.txt").read_text()
    assert run_with((tmp_path / "header.ml").read_text(),
                    "List.iter (fun x -> assert (of_string (to_string x) = Some x);"
                    " print_endline (to_string x)) all") == texts
    erlc("header.erl")
    assert erl('[io:format("~s~n", [B]) || A <- header:all(), B <- [header:to_binary(A)],'
               " header:from_binary(B) =:= {ok, A}]").out == texts


def test_codecs(sample, quotec, run_with):
    sample("codecs")
    assert run_with(quotec("run", "gen.ml", "--", "shop.json").out, """
        let item = { name = "tea"; unit_price = 2.5; tags = [ "hot" ] } in
        let order = { id = 1; type_ = "cash"; paid = true; items = [ item ]; note = None } in
        assert (order_of_json (order_to_json order) = order);
        let (`Assoc members) = item_to_json item in
        print_string (String.concat " " (List.map fst members))""") == "name unit-price tags"


def test_codecs_for_awkward_records(sample, quotec, run_with, write):
    sample("codecs")
    write("odd.json", """{"option": {}, "list": {"all": ["option"], "first": "list?"},
                          "member": {"all": "int?", "first": "string"}, "unit": {},
                          "expected": {"a": [["float"]]}, "json": {"a": "json?"}}""")
    assert run_with(quotec("run", "gen.ml", "--", "odd.json").out, """
        let json = `Assoc [ ("all", `List [ `Assoc [] ]); ("first", `Null) ] in
        print_string (string_of_bool (list_2_to_json (list_2_of_json json) = json))""") == "true"


def test_rewrite(sample, quotec, run_with, tmp_path):
    sample("rewrite")
    tidied = quotec("run", "gen.ml", "--", "clumsy.ml").out
    assert tidied.startswith("(* Comments stay where they are. *)\n"
                             "let is_empty items = items = []\n")
    assert "List.rev" not in tidied and "not" not in tidied
    use = 'List.iter print_string (initials [ [ "ab"; "" ]; [ "cd" ] ]); assert (is_empty [])'
    assert run_with(tidied, use) == run_with((tmp_path / "clumsy.ml").read_text(), use) == "ac"


def test_atoms(sample, quotec, tmp_path):
    sample("atoms")
    warnings = quotec("run", "lint.ml", "--", "door.erl", status=1).out.splitlines()[::3]
    assert warnings == ["door.erl:10:6: warning: the atom opend is used only once"]
    door = tmp_path / "door.erl"
    door.write_text(door.read_text().replace("opend", "opened"))
    assert quotec("run", "lint.ml", "--", "door.erl").out == ""
