let empty = concat []
let is_empty tree = to_list tree = []
let error tree message = Loc.raise (loc tree) (Failure message)
let value tree = if is "erl.expr" tree then Erlang.value tree else Ocaml.value tree

(* Walking the nodes of one tag *)

let map tag f tree =
  let tagged = Runtime.tagged tag in
  let rec change_parts with_root tree =
    match Runtime.parts tagged with_root tree with
    | [] -> tree
    | parts -> Runtime.with_parts tagged with_root tree (List.map change parts)
  and change part = f (change_parts false part) in
  change_parts true tree

let fold tag f state tree = List.fold_left f state (find_all tag tree)
let iter tag f tree = List.iter f (find_all tag tree)

(* Reading and writing *)

let parse ?(file = "<string>") tag text = Reading.parsed (Runtime.parse tag file text)
let read path = parse ~file:path (Runtime.tag_of_file path) (Reading.contents path)
let print tree = output stdout tree
let write path tree = Out_channel.with_open_bin path (fun channel -> output channel tree)
