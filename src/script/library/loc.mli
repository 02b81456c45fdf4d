type t

exception Exc_located of t * exn

val ghost : t
val is_ghost : t -> bool
val ghostify : t -> t
val mk : string -> t
val file_name : t -> string
val start_line : t -> int
val stop_line : t -> int
val column : t -> int
val start_off : t -> int
val stop_off : t -> int
val start_bol : t -> int
val stop_bol : t -> int
val to_tuple : t -> string * int * int * int * int * int * int * bool
val text : t -> string
val merge : t -> t -> t
val join : t -> t
val strictly_before : t -> t -> bool
val to_string : t -> string
val message : t -> string -> string -> string
val raise : t -> exn -> 'a
