type t = char

val code : char -> int
val hash : char -> int
val chr : int -> char
val unsafe_chr : int -> char
val escaped : char -> string
val lowercase_ascii : char -> char
val uppercase_ascii : char -> char
val lowercase : char -> char
val uppercase : char -> char
val compare : char -> char -> int
val equal : char -> char -> bool
val seeded_hash : int -> char -> int
