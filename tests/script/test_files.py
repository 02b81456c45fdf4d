"""What a script reads and writes."""

import json
import os

import pytest

from support.tools import BUILD


def test_arguments_and_status(script):
    text = 'print_string (String.concat "|" (Array.to_list Sys.argv)); exit 3'
    assert script(text, "--", "-o", "a b", status=3).out == "gen.ml|-o|a b"


def test_runs_by_its_first_line(write, tool):
    write("gen", '#!/usr/bin/env -S quotec run --\nprint_string Sys.argv.(1)').chmod(0o755)
    assert tool("./gen", "-x", env={"PATH": f"{BUILD}:{os.environ['PATH']}"}).out == "-x"


def test_line_ends_and_a_byte_order_mark_change_nothing(script):
    text = ('#!/usr/bin/env quotec\nlet s = "a\nb" ^ {|c\nd|}\n(* e *)\nlet () =\n'
            '  Tree.print <:str_item<\n  (* f\n  g *)\n  let s = $str:s$, "h\ni"\n>>\n')
    assert script("\ufeff" + text.replace("\n", "\r\n")).raw == script(text).raw


def test_use_looks_beside_the_file_that_asks(quotec, write):
    write("tools/gen.ml", '#use "parts/a.ml";;\nprint_int (a + b)')
    write("tools/parts/a.ml", '#use "b.ml";;\nlet a = b + 1')
    write("tools/parts/b.ml", "let b = 1")
    assert quotec("run", "tools/gen.ml").out == "3"


def test_depfile_lists_all_that_was_read(script, write, tmp_path):
    write("used.ml", "")
    write("a.txt", "")
    write("b.json", "1")
    write("c.ml", "")
    write("d.erl", '-module(d).\n-include("e.hrl").\n')
    write("e.hrl", "")
    script('#use "used.ml";; let _ = open_in "a.txt", Json.from_file "b.json", Tree.read "c.ml",'
           ' Erlang.preprocess "d.erl";; Tree.write "out.mli" <:sig_item< >>',
           "-o", "out.ml", "--depfile", "out.d")
    outputs, inputs = (tmp_path / "out.d").read_text().replace("\\\n", "").split("\n")[0].split(":")
    assert set(outputs.split()) == {"out.ml", "out.mli"}
    assert set(inputs.split()) == set("gen.ml used.ml a.txt b.json c.ml d.erl e.hrl".split())


@pytest.mark.parametrize("ending, status", [("failwith \"late\"", 1), ("exit 2", 2)])
def test_a_failed_run_leaves_old_files_whole(script, write, tmp_path, ending, status):
    files = [write("a.ml", "old"), write("b.ml", "old")]
    script(f'print_string "new"; output_string (open_out "b.ml") "new"; flush_all (); {ending}',
           "-o", "a.ml", status=status)
    assert [path.read_text() for path in files] == ["old", "old"]
    assert sorted(os.listdir(tmp_path)) == ["a.ml", "b.ml", "gen.ml"]


def test_a_failed_run_writes_none_of_the_files_that_it_closed(script, write, tmp_path):
    old = write("a.ml", "old")
    script('List.iter (fun f -> Tree.write f <:str_item< let a = 1 >>) [ "a.ml"; "b.ml" ];'
           ' assert (Sys.file_exists "b.ml"); failwith "late"', status=1)
    assert old.read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["a.ml", "gen.ml"]


def test_a_script_sees_what_it_wrote(script):
    text = """let put file = Out_channel.with_open_text file (fun out -> output_string out file)
        let () = put "a"; print_string (input_line (open_in "./a"))
        let () = put "b"; ignore (Sys.command "cat b")
        let () = put "c"; Sys.rename "c" "d"; put "e"; Sys.remove "e"
        let () = put "f"; Array.iter print_string (Sys.readdir ".")"""
    assert script(text).out == "ab" + "abdf" + "gen.ml"


def test_at_exit_runs_after_a_failure(script):
    result = script('at_exit (fun () -> print_string "bye"; raise Exit); failwith "x"', status=1)
    assert result.out == "bye"
    assert 'Failure "x"' in result.err


def test_unchanged_files_are_not_touched_and_can_be_verified(script, tmp_path):
    text = 'Tree.write "a.ml" <:str_item< let a = 1 >>; output_string (open_out "b.txt") "open"'
    script(text)
    assert (tmp_path / "b.txt").read_text() == "open"
    os.utime(tmp_path / "a.ml", (1, 1))
    script(text)
    script(text, "--verify")
    assert "a.ml" in script(text.replace("1", "2"), "--verify", status=1).err
    assert (tmp_path / "a.ml").stat().st_mtime == 1


def test_an_input_is_not_overwritten(script, write):
    path = write("a.ml", "let a = 1")
    assert "a.ml" in script('Tree.write "a.ml" (Tree.read "a.ml")', status=1).err
    assert path.read_text() == "let a = 1"


def test_json_reads_as_yojson_does(script):
    text = '\ufeff{"b": [1, -2.5e0, null, true], /* note */ "a": "\\u00e9\\ud83d\\udc2b", "b": ' \
           '4611686018427387904}'
    show = "Tree.print (Ocaml.term (Json.from_channel stdin))"
    assert script(show, "--width", 200, stdin=text).out == (
        '`Assoc [ ("b", `List [ `Int 1; `Float (-2.5); `Null; `Bool true ]);'
        ' ("a", `String "é🐫"); ("b", `Intlit "4611686018427387904") ]\n')


@pytest.mark.parametrize("writer", ["to_string", "pretty_to_string"])
def test_json_reads_back(script, writer):
    value = {"": [], "a\"\n": {"x": [0.1, 1e300, 2.0, -7, 10**30, None, False, "\x01é"]}, "e": {}}
    text = f"print_string (Json.{writer} (Json.from_channel stdin))"
    assert json.loads(script(text, stdin=json.dumps(value)).out) == value


def test_json_util(script):
    text = """open Yojson.Safe.Util
        let json = Yojson.Safe.from_string {|{"a": [1, 2]}|}
        let () = print_int (json |> member "a" |> index (-1) |> to_int)
        let () = try print_string (to_string (member "b" json))
                 with Type_error (m, _) -> print_string m"""
    assert script(text).out == "2Expected string, got null"


def on_disk(folder):
    return {str(path.relative_to(folder)): path.is_dir() or path.read_text()
            for path in folder.rglob("*") if path.name != "gen.ml"}


REARRANGE = """let put file = Out_channel.with_open_text file (fun out -> output_string out "new")
    let show folder = print_endline (String.concat " " (Array.to_list (Sys.readdir folder)))
    let () = Sys.remove "old/a"; Sys.rmdir "old"; Sys.rename "kept" "moved"
    let () = Sys.mkdir "made" 0o755; Sys.mkdir "made/in/" 0o755; put "made/in/c"
    let () = let draft = Filename.temp_file ~temp_dir:"." "" "" in put draft; Sys.rename draft "d"
    let () = List.iter show [ "."; "made"; "made/in"; "moved" ]
    let () = print_endline (In_channel.with_open_bin "moved/b" In_channel.input_all)
    let () = assert (Sys.is_directory "made" && not (Sys.file_exists "old"))
    """


@pytest.mark.parametrize("ending, options, status", [
    ("", [], 0), ("let () = exit 3", [], 3), ("", ["--verify"], 1)])
def test_files_and_folders_change_together(script, write, tmp_path, ending, options, status):
    write("old/a", "a")
    write("kept/b", "b")
    before = on_disk(tmp_path)
    after = {"made": True, "made/in": True, "made/in/c": "new", "d": "new", "moved": True,
             "moved/b": "b"}
    result = script(REARRANGE + ending, *options, status=status)
    assert result.out == "d gen.ml made moved\nin\nc\nb\nb\n"
    assert on_disk(tmp_path) == (before if status else after)


@pytest.mark.parametrize("call, message", [
    ('Sys.rename "outer/link" "moved"', "outer/link, which is a link"),
    ('Sys.rename "outer" "moved"', "outer/link, which is a link"),
    ('Sys.rename "to_file" "moved"', "to_file, which is a link"),
    ('Sys.rmdir "outer/link"', "Not a directory"),
])
def test_a_link_is_not_taken_for_what_it_leads_to(script, write, tmp_path, call, message):
    write("kept/a", "a")
    write("outer/b", "b")
    (tmp_path / "outer/link").symlink_to("../kept")
    (tmp_path / "to_file").symlink_to("kept/a")
    before = on_disk(tmp_path)
    assert message in script(call, status=1).err
    assert on_disk(tmp_path) == before


def test_a_channel_is_refused_once_its_file_is_opened_again(script, tmp_path):
    text = """let log () = open_out_gen [ Open_append; Open_creat ] 0o644 "log"
        let a = log () let () = output_string a "1"
        let b = log () let () = output_string b "2" """
    error = script(text + 'let () = output_string a "3"', status=1).err
    assert "log has been opened again" in error and not (tmp_path / "log").exists()
    script(text)
    assert (tmp_path / "log").read_text() == "12"


@pytest.mark.parametrize("function", ["open_in", "open_out", "Sys.remove", "Sys.is_directory"])
def test_a_name_does_not_end_at_a_nul(script, write, function):
    path = write("a", "old")
    assert "No such file" in script(f'{function} "a\\000b"', status=1).err
    assert path.read_text() == "old"


def test_a_file_that_is_removed_and_written_again_can_be_verified(script):
    text = 'if Sys.file_exists "a.ml" then Sys.remove "a.ml"; Tree.write "a.ml" <:expr< 1 >>'
    script(text)
    script(text, "--verify")


def test_what_a_child_saw_is_undone_by_a_failure(script, write, tmp_path):
    write("a.ml", "old")
    text = 'Tree.write "a.ml" <:expr< 1 >>; exit (1 + Sys.command "cat a.ml")'
    assert script(text, status=1).out == "1\n"
    assert on_disk(tmp_path) == {"a.ml": "old"}


def test_a_child_writes_to_the_output(script, tmp_path):
    script('print_string "a"; print_int (Sys.command "seq 20000; exit 7")', "-o", "out")
    assert (tmp_path / "out").read_text() == "a" + "".join(f"{n + 1}\n" for n in range(20000)) + "7"


def test_a_listed_folder_is_an_input(script, write, tmp_path):
    write("specs/a", "")
    script('Sys.readdir "specs"', "-o", "out", "--depfile", "out.d")
    assert "specs" in (tmp_path / "out.d").read_text().split()
