type !'a t

exception Failure
exception Error of string

val from : (int -> 'a option) -> 'a t
val of_list : 'a list -> 'a t
val of_string : string -> char t
val of_bytes : bytes -> char t
val of_channel : in_channel -> char t
val count : 'a t -> int
val peek : 'a t -> 'a option
val npeek : int -> 'a t -> 'a list
val next : 'a t -> 'a
val junk : 'a t -> unit
val empty : 'a t -> unit
val iter : ('a -> unit) -> 'a t -> unit
