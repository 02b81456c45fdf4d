type t = string

val string : string -> t
val file : string -> t
val from_hex : string -> t
val of_hex : string -> t
val bytes : bytes -> t
val substring : string -> int -> int -> t
val subbytes : bytes -> int -> int -> t
val channel : in_channel -> int -> t
val input : in_channel -> t
val output : out_channel -> t -> unit
val equal : t -> t -> bool
val compare : t -> t -> int
val to_hex : t -> string
