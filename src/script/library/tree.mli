type t = any_tree

val read : string -> t
val parse : ?file:string -> 'a tag -> string -> 'a
val print : _ trees -> unit
val output : out_channel -> _ trees -> unit
val write : string -> _ trees -> unit
val to_string : _ trees -> string
val dump : _ trees -> string
val empty : _ tree
val is_empty : _ trees -> bool
val concat : 'a trees -> 'a
val to_list : 'a trees -> 'a list
val map : 'a tag -> ('a -> 'a) -> 'b trees -> 'b
val fold : 'a tag -> ('state -> 'a -> 'state) -> 'state -> _ trees -> 'state
val iter : 'a tag -> ('a -> unit) -> _ trees -> unit
val find_all : 'a tag -> _ trees -> 'a list
val children : _ trees -> t list
val with_children : 'a trees -> t list -> 'a
val is : _ tag -> _ trees -> bool
val kind : _ trees -> string
val loc : _ trees -> Loc.t
val with_loc : Loc.t -> 'a trees -> 'a
val comments : _ trees -> string list
val docs : _ trees -> string list
val value : _ tree -> 'a
val error : _ trees -> string -> 'a
