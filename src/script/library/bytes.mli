type t = bytes

include Text_common.S with type t := bytes

val create : int -> bytes
val copy : bytes -> bytes
val extend : bytes -> int -> int -> bytes
val of_string : string -> bytes
val unsafe_of_string : string -> bytes
val to_string : bytes -> string
val unsafe_to_string : bytes -> string
val sub_string : bytes -> int -> int -> string
val set : bytes -> int -> char -> unit
val unsafe_set : bytes -> int -> char -> unit
val fill : bytes -> int -> int -> char -> unit
val unsafe_fill : bytes -> int -> int -> char -> unit
val unsafe_blit : bytes -> int -> bytes -> int -> int -> unit
val blit_string : string -> int -> bytes -> int -> int -> unit
val unsafe_blit_string : string -> int -> bytes -> int -> int -> unit
val set_utf_8_uchar : bytes -> int -> Uchar.t -> int
val set_int8 : bytes -> int -> int -> unit
val set_uint8 : bytes -> int -> int -> unit
val set_int16_be : bytes -> int -> int -> unit
val set_int16_le : bytes -> int -> int -> unit
val set_int16_ne : bytes -> int -> int -> unit
val set_uint16_be : bytes -> int -> int -> unit
val set_uint16_le : bytes -> int -> int -> unit
val set_uint16_ne : bytes -> int -> int -> unit
val set_int32_be : bytes -> int -> int32 -> unit
val set_int32_le : bytes -> int -> int32 -> unit
val set_int32_ne : bytes -> int -> int32 -> unit
val set_int64_be : bytes -> int -> int64 -> unit
val set_int64_le : bytes -> int -> int64 -> unit
val set_int64_ne : bytes -> int -> int64 -> unit
