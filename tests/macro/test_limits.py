"""Macros that never end, and long or deep inputs that do."""

import pytest

COUNT = '''let count n = match Tree.value n with
             | 1 -> <:expr< 0 >>
             | n -> <:expr< [%count $int:n - 1$] >>'''


@pytest.mark.unsanitized
def test_the_depth_is_exact(expand_ocaml):
    assert "let x = 0" in expand_ocaml(COUNT, "let x = [%count 1000]").out
    assert "depth 1000" in expand_ocaml(COUNT, "let x = [%count 1001]", status=1).err
    assert "let x = 0" in expand_ocaml(COUNT, "let x = [%count 50000]", "--max-depth", 50000).out


@pytest.mark.parametrize("macro, message", [
    ("let m e = <:expr< [%m $e$] >>", "depth 1000"),
    ("let m e = <:expr< [%m $e$] + [%m $e$] >>", "depth 1000"),
    ("let m e = <:expr< [%m Some ($e$, $e$)] >>", "depth 1000"),
    ("let rec m e = m e", "stopped after running"),
    ("let m e = let loc = Tree.loc e in <:expr@loc< [%m $e$] >>", "still expanding"),
    ("""let m e = match Tree.value e with
          | 0 -> e
          | n -> <:expr< [%m $int:n - 1$] + [%m $int:n - 1$] >>""", "main.ml:1:9: error:"),
])
def test_endless_macros_are_stopped(expand_ocaml, macro, message):
    error = expand_ocaml(macro, "let x = [%m 60]", "--time-limit", 1, status=1, timeout=60).err
    assert error.startswith("main.ml:1:") and message in error


@pytest.mark.unsanitized
def test_a_vast_result_is_refused(expand_ocaml):
    macro = "let m e = List.fold_left (fun e _ -> <:expr< $e$, $e$ >>) e (List.init 60 Fun.id)"
    error = expand_ocaml(macro, "let x = [%m 1]", status=1, timeout=60).err
    assert "main.ml:1:9: error: this call expands to more than 10000000 syntax nodes" in error


@pytest.mark.unsanitized
def test_a_long_chain_of_calls(expand_ocaml):
    macro = '''let m = function <:expr< let $p$ = $e$ in $rest$ >> ->
                 <:expr< let t = $e$ in let $p$ = t in $rest$ >>'''
    main = "let f t =\n" + "let%m t = t + 1 in\n" * 20_000 + "t"
    output = expand_ocaml(macro, main, timeout=60).out
    assert "t = t__20000 in" in output and "%" not in output


@pytest.mark.unsanitized
def test_a_long_chain_from_a_macro(expand_ocaml):
    macro = '''let m e = List.fold_left (fun rest _ -> <:expr< let x = f $e$ in x; $rest$ >>) e
                           (List.init 50_000 Fun.id)'''
    output = expand_ocaml(macro, "let y = [%m x]", "--no-line-directives", timeout=60).out
    assert "let x__50000 = f x in" in output


def test_deeply_nested_calls_do_not_count_as_depth(write, expand_erlang):
    write("m.ml", "let wrap e = <:erl.expr< {$e$} >>")
    output = expand_erlang(f"main() -> {'m:wrap(' * 1000}a{')' * 1000}.", "--max-depth", 1).out
    assert "{" * 1000 + "a" + "}" * 1000 in output
