include module type of Bytes
include Text_common.Labelled with type t := bytes

val extend : bytes -> left:int -> right:int -> bytes
val sub_string : bytes -> pos:int -> len:int -> string
val fill : bytes -> pos:int -> len:int -> char -> unit
val unsafe_fill : bytes -> pos:int -> len:int -> char -> unit
val unsafe_blit : src:bytes -> src_pos:int -> dst:bytes -> dst_pos:int -> len:int -> unit
val blit_string : src:string -> src_pos:int -> dst:bytes -> dst_pos:int -> len:int -> unit
val unsafe_blit_string : src:string -> src_pos:int -> dst:bytes -> dst_pos:int -> len:int -> unit
