(* Usage: quotec run rewrite_rules.ml -- FILE ocaml|erlang|none
   Prints the rewritten file, and on standard error the first and last line of each match. *)

let matched at result =
  Printf.eprintf "%d %d\n" (Loc.start_line at) (Loc.stop_line at);
  result

let ocaml = function
  | <:expr@at< fst $pair$ >> -> matched at <:expr< let first, _ = $pair$ in first >>
  | <:expr@at< $a$ ^ $b$ >> -> matched at <:expr< append $b$ $a$ >>
  | <:expr@at< incr $r$ >> -> matched at <:expr< $r$ += 1 >>
  | <:expr@at< ignore $e$ >> -> matched at <:expr< $e$; () >>
  | <:expr@at< not $e$ >> -> matched at <:expr< if $e$ then false else true >>
  | other -> other

let erlang = function
  | <:erl.expr@at< is_list($x$) >> -> matched at <:erl.expr< kind($x$) =:= list >>
  | <:erl.expr@at< $a$ ++ $b$ >> -> matched at <:erl.expr< {$b$, $a$} >>
  | <:erl.expr@at< lists:reverse($l$) >> -> matched at <:erl.expr< catch -$l$ >>
  | other -> other

let () =
  let file = Tree.read Sys.argv.(1) in
  Tree.print
    (match Sys.argv.(2) with
    | "ocaml" -> Tree.map "expr" ocaml file
    | "erlang" -> Tree.map "erl.expr" erlang file
    | _ -> file)
