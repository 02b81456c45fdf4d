let empty = concat []
let is_empty tree = to_list tree = []
let error tree message = Loc.raise (loc tree) (Failure message)

(* Walking. A run is not a node, so only its elements are given to [f]. *)

let rec map f tree =
  let rebuilt = with_children tree (List.map (map f) (children tree)) in
  if Runtime.is_node tree then f rebuilt else rebuilt

let rec fold f state tree =
  List.fold_left (fold f) (if Runtime.is_node tree then f state tree else state) (children tree)

let iter f tree = fold (fun () node -> f node) () tree
let filter keep tree = List.rev (fold (fun kept node -> if keep node then node :: kept else kept) [] tree)
let value tree = if is "erl.expr" tree then Erlang.value tree else Ocaml.value tree

(* Reading and writing *)

let parse ?(file = "<string>") tag text = Reading.parsed (Runtime.parse tag file text)
let read path = parse ~file:path (Runtime.tag_of_file path) (Reading.contents path)
let print tree = output stdout tree
let write path tree = Out_channel.with_open_bin path (fun channel -> output channel tree)
