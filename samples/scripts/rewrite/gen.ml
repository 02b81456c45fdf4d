(* Tidies a module by pattern. It takes the standard names to mean what they usually do.

     quotec run gen.ml -- clumsy.ml *)

let rec tidy = function
  | <:expr< List.length $list$ = 0 >> -> <:expr< $list$ = [] >>
  | <:expr< List.rev (List.rev $list$) >> -> list
  | <:expr< List.concat (List.map $f$ $list$) >> -> tidy <:expr< List.concat_map $f$ $list$ >>
  | <:expr< List.concat_map (fun $lid:x$ -> $lid:x$) $list$ >> -> <:expr< List.concat $list$ >>
  | <:expr< if $test$ then true else false >> -> test
  | <:expr< not ($a$ = $b$) >> -> <:expr< $a$ <> $b$ >>
  | other -> other

let () = Tree.print (Tree.map "expr" tidy (Tree.read Sys.argv.(1)))
