type t = bool

val not : bool -> bool
val ( && ) : bool -> bool -> bool
val ( || ) : bool -> bool -> bool
val equal : bool -> bool -> bool
val compare : bool -> bool -> int
val to_int : bool -> int
val hash : bool -> int
val seeded_hash : int -> bool -> int
val to_float : bool -> float
val to_string : bool -> string
