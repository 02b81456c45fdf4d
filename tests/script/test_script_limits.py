"""Long inputs work in little memory, and what is past a limit is refused."""

import resource

import pytest

from support.tools import ROOT

pytestmark = pytest.mark.unsanitized


def capped(megabytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)}


def test_recursion_over_a_million_lines(script):
    text = """let rec loop () = try match read_line () with x -> x :: loop () with End_of_file -> []
              let () = print_int (List.length (List.fold_right List.cons (loop ()) []))"""
    assert script(text, stdin="line\n" * 1_000_000).out == "1000000"


@pytest.mark.parametrize("text", [
    "let rec a n = if n > 0 then b (n - 1) and b n = a n;; a 20_000_000",
    "let rec f ~n ?(by = 1) g = if n > 0 then (Fun.id f) ~n:(n - by) g;; f ~n:2_000_000 ()",
    "let rec f n = match 1 / n with _ -> f (n - 1) | exception _ -> ();; f 20_000_000",
    "for i = 1 to 300_000 do ignore (String.make 1000 'x', Array.make 100 i) done",
    "for i = 1 to 1_000_000 do ignore <:expr< f $int:i$ [ $str:String.make 100 'x'$ ] >> done",
    "for _ = 1 to 3000 do Buffer.add_string (Buffer.create 1) (String.make 100_000 'x') done",
    "for _ = 1 to 3000 do ignore <:expr< $str:String.make 100_000 'x'$ >> done",
    "let s = \"(*\" ^ String.make 100_000 'x' ^ \"*) 1\" in"
    " for _ = 1 to 2000 do ignore (Tree.parse \"expr\" s) done",
    "let a = Array.make 10_000 1 in for _ = 1 to 400 do ignore (Ocaml.term a) done",
    "Seq.iter ignore (Seq.map string_of_int (Seq.init 3_000_000 Fun.id))",
    "for _ = 1 to 5000 do ignore (open_in Sys.argv.(0)) done",
])
def test_runs_in_constant_space(script, text):
    assert script(text + ';; print_string "done"', **capped(100)).out == "done"


@pytest.mark.parametrize("text", [
    "let rec grow list = grow (1 :: list);; grow []",
    "let rec grow list = grow (<:expr< f $str:String.make 50 'x'$ >> :: list);; grow []",
    "let rec grow text = grow (text ^ text);; grow \"x\"",
    "let rec deep n = 1 + deep n;; deep 0",
])
def test_running_out_of_memory_is_an_error(script, text):
    error = script(text, status=1, **capped(200)).err
    assert error.startswith("gen.ml:1:") and "memory" in error


@pytest.mark.unsanitized
def test_endless_trees_meet_the_limit_on_memory(script):
    text = """let big = String.make 10_000_000 'x'
        let rec grow e = grow <:expr< f $e$ $str:big$ >>;; grow <:expr< 1 >>"""
    assert "3 GiB of memory" in script(text, status=1, **capped(5000)).err


LONG = 100_000


@pytest.mark.parametrize("text", [
    "let n = ref 0;;" + "incr n;" * LONG + "print_int !n",
    "let n = 0 in " + "let n = n + 1 in " * LONG + "print_int n",
    "let n = 0 " + "let n = n + 1 " * LONG + "let () = print_int n",
    "let n = 1;; print_int (List.length [" + "n + 1;" * LONG + "])",
    "let n = 1;; print_int (List.length (" + "n ::" * LONG + "[]))",
    "print_int (0" + " + 1" * LONG + ")",
    "print_int (String.length (" + '"a" ^ ' * 1000 + f'String.make {LONG - 1000} \'a\'))',
    "let t = true;; if " + "t && " * LONG + f"({'not t || ' * LONG} t) then print_int {LONG}",
    "print_int (" + "succ @@ " * LONG + "0)",
    "print_int (0" + " |> succ" * LONG + ")",
    f"let n = {LONG};; print_int ("
    + "".join(f"if n = {i} then 0 else " for i in range(LONG)) + "n)",
    f"print_int (match {LONG} with " + "".join(f"| {i} -> 0" for i in range(LONG)) + "| n -> n)",
    f"let e = List.fold_left (fun e _ -> <:expr< $e$ + a >>) <:expr< b >> (List.init {LONG} abs) in"
    ' let e = Tree.map "expr" (function <:expr< a >> -> <:expr< 1 >> | e -> e) e in'
    ' print_int (Tree.fold "expr" (fun n e -> if e = <:expr< 1 >> then n + 1 else n) 0 e)',
    "open Camlp4.PreCast;; let add run _ = Ast.McOr (_loc, run, <:match_case< _ -> 1 >>) in"
    " print_int (List.length (Tree.to_list (List.fold_left add Tree.empty"
    f" (List.init {LONG} abs))))",
], ids=lambda text: text[:40])
def test_chains(script, text):
    assert script(text, timeout=60).out == str(LONG)


@pytest.mark.parametrize("opener, closer", [
    ("abs (", ")"), ("(fun x -> ", ") ()"), ("match 1 with _ -> ", ""),
    ("Tree.value <:expr< $int:", "$ >>"), ("let module M = struct let n = ", " end in M.n")])
def test_nesting(script, opener, closer):
    assert script(f"print_int ({opener * 1000} 7 {closer * 1000})").out == "7"
    result = script(f"print_int ({opener * LONG} 7 {closer * LONG})", status=None, timeout=60)
    assert result.out == "7" or "nested too deeply" in result.err


def test_deep_json(script):
    assert script('print_int (String.length (Json.to_string (Json.from_channel stdin)))',
                  stdin="[" * LONG + "]" * LONG).out == str(2 * LONG)


def test_the_camlp4_peer_runs_unchanged(quotec, ocaml, write):
    names = "".join(f"Name{i}\n" for i in range(200))
    code = quotec("run", ROOT / "tests/bench/peers/variant_camlp4.ml", stdin=names).out
    write("out.ml", code + 'let () = print_string (to_string (of_string "Name7"))')
    assert ocaml("out.ml").out == "Name7"
