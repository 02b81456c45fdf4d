type t = in_channel

val stdin : t
val open_text : string -> t
val open_bin : string -> t
val open_gen : open_flag list -> int -> string -> t
val with_open_text : string -> (t -> 'a) -> 'a
val with_open_bin : string -> (t -> 'a) -> 'a
val with_open_gen : open_flag list -> int -> string -> (t -> 'a) -> 'a
val close : t -> unit
val close_noerr : t -> unit
val input_char : t -> char option
val input_byte : t -> int option
val input_line : t -> string option
val input_lines : t -> string list
val input_all : t -> string
val fold_lines : ('s -> string -> 's) -> 's -> t -> 's
val input : t -> bytes -> int -> int -> int
val really_input : t -> bytes -> int -> int -> unit option
val really_input_string : t -> int -> string option
val length : t -> int64
val pos : t -> int64
val seek : t -> int64 -> unit
val set_binary_mode : t -> bool -> unit
