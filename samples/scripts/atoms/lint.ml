(* Lists the atoms that Erlang modules use only once, since those are often misspelled.

     quotec run lint.ml -- door.erl *)

let common = [ "ok"; "error"; "true"; "false"; "undefined" ]

(* The compiler checks the names of functions itself, so calls are reduced to their arguments. *)
let without_callee = function
  | <:erl.expr< $atom:_$($list:arguments$) >> | <:erl.expr< $_$:$_$($list:arguments$) >> ->
      <:erl.expr< [$list:arguments$] >>
  | other -> other

let atoms_in path =
  Erlang.preprocess path
  |> Tree.to_list
  |> List.filter (fun form -> Tree.kind form = "Function")
  |> Tree.concat
  |> Tree.map "erl.expr" without_callee
  |> Tree.find_all "erl.expr"
  |> List.filter_map (function <:erl.expr@at< $atom:name$ >> -> Some (name, at) | _ -> None)

let () =
  let uses = List.concat_map atoms_in (List.tl (Array.to_list Sys.argv)) in
  let is_repeated = Hashtbl.create 64 in
  let note name = Hashtbl.replace is_repeated name (Hashtbl.mem is_repeated name) in
  List.iter note (common @ List.map fst uses);
  let lonely = List.filter (fun (name, _) -> not (Hashtbl.find is_repeated name)) uses in
  let warn (name, at) = Loc.message at "warning" ("the atom " ^ name ^ " is used only once") in
  List.iter (fun use -> print_endline (warn use)) lonely;
  if lonely <> [] then exit 1
