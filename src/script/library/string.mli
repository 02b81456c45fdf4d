type t = string

include Text_common.S with type t := string

val of_bytes : bytes -> string
val to_bytes : string -> bytes
val hash : string -> int
val seeded_hash : int -> string -> int
