(* What a value is made of, for $term:. Scripts cannot name this module.

   [view] gives `Int, `Int32, `Int64, `Nativeint, `Float, `Char, `String, `Bool, `Unit, `Tree,
   `List, `Array or `Option with the value itself; `Tuple with a list; `Record or `Map with a list
   of pairs; and `Constructor or `Variant with a name and a list. *)

open struct
  let of_tree tree =
    let pairs = Search_tree.fold_back (fun key value rest -> (key, value) :: rest) tree [] in
    let is_unit (_, value) = value == () in
    if pairs <> [] && List.for_all is_unit pairs then `List (List.map fst pairs) else `Map pairs

  let of_table table =
    let keys = List.sort_uniq compare (Hashtbl.fold (fun key _ keys -> key :: keys) table []) in
    `Map (List.map (fun key -> (key, Hashtbl.find table key)) keys)
end

let view value =
  match Runtime.inspect value with
  | `Constructor _ when Search_tree.is_one value -> of_tree value
  | `Record [ ("buckets", _); ("entries", _); ("least", _) ] -> of_table value
  | other -> other
