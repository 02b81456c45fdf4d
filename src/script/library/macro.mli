val loc : unit -> Loc.t
val module_path : unit -> string list
val module_name : unit -> string
val earlier : unit -> Tree.t list
val find_type : string -> type_decl option
val defined : string -> string option
val options : _ tree -> expr
