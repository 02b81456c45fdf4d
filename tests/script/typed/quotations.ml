(* Trees of two tags, and the holes between them. *)
type shape = Named of string | Many of shape | Both of shape * shape

let rec type_of (shape : shape) : ctyp =
  match shape with
  | Named name -> <:ctyp< $lid:name$ >>
  | Many inner -> <:ctyp< $type_of inner$ list >>
  | Both (left, right) -> <:ctyp< $type_of left$ * $type_of right$ >>

let call (name : string) (arguments : expr list) = <:expr< $lid:name$ $list:arguments$ >>

let rec printer (shape : shape) (strict : bool) : expr =
  match shape with
  | Named name -> <:expr< $lid:"show_" ^ name$ ~strict:$bool:strict$ >>
  | Many inner -> call "show_list" [ printer inner strict ]
  | Both (left, right) -> <:expr< show_pair $printer left false$ $printer right (not strict)$ >>

let labelled (label : string) (shape : shape) =
  let argument = type_of shape and shown = printer shape true in
  (<:ctyp< $argument$ -> string >>, <:expr< $str:label$, $shown$ >>)

let () = print_endline (Tree.to_string (snd (labelled "rows" (Many (Named "int")))))
