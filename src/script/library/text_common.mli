(* What String and Bytes have in common, without labels and with them. *)

module type S = sig
  type t

  val empty : t
  val make : int -> char -> t
  val init : int -> (int -> char) -> t
  val length : t -> int
  val get : t -> int -> char
  val unsafe_get : t -> int -> char
  val sub : t -> int -> int -> t
  val cat : t -> t -> t
  val concat : t -> t list -> t
  val split_on_char : char -> t -> t list
  val blit : t -> int -> bytes -> int -> int -> unit
  val equal : t -> t -> bool
  val compare : t -> t -> int
  val trim : t -> t
  val escaped : t -> t
  val uppercase_ascii : t -> t
  val lowercase_ascii : t -> t
  val capitalize_ascii : t -> t
  val uncapitalize_ascii : t -> t
  val uppercase : t -> t
  val lowercase : t -> t
  val capitalize : t -> t
  val uncapitalize : t -> t

  (* Walking *)

  val iter : (char -> unit) -> t -> unit
  val iteri : (int -> char -> unit) -> t -> unit
  val map : (char -> char) -> t -> t
  val mapi : (int -> char -> char) -> t -> t
  val fold_left : ('s -> char -> 's) -> 's -> t -> 's
  val fold_right : (char -> 's -> 's) -> t -> 's -> 's
  val to_seq : t -> char Seq.t
  val to_seqi : t -> (int * char) Seq.t
  val of_seq : char Seq.t -> t

  (* Searching *)

  val for_all : (char -> bool) -> t -> bool
  val exists : (char -> bool) -> t -> bool
  val starts_with : prefix:t -> t -> bool
  val ends_with : suffix:t -> t -> bool
  val contains : t -> char -> bool
  val contains_from : t -> int -> char -> bool
  val rcontains_from : t -> int -> char -> bool
  val index : t -> char -> int
  val rindex : t -> char -> int
  val index_opt : t -> char -> int option
  val rindex_opt : t -> char -> int option
  val index_from : t -> int -> char -> int
  val rindex_from : t -> int -> char -> int
  val index_from_opt : t -> int -> char -> int option
  val rindex_from_opt : t -> int -> char -> int option

  (* Decoding *)

  val is_valid_utf_8 : t -> bool
  val get_utf_8_uchar : t -> int -> Uchar.utf_decode
  val get_int8 : t -> int -> int
  val get_uint8 : t -> int -> int
  val get_int16_be : t -> int -> int
  val get_int16_le : t -> int -> int
  val get_int16_ne : t -> int -> int
  val get_uint16_be : t -> int -> int
  val get_uint16_le : t -> int -> int
  val get_uint16_ne : t -> int -> int
  val get_int32_be : t -> int -> int32
  val get_int32_le : t -> int -> int32
  val get_int32_ne : t -> int -> int32
  val get_int64_be : t -> int -> int64
  val get_int64_le : t -> int -> int64
  val get_int64_ne : t -> int -> int64
end

module type Labelled = sig
  type t

  val init : int -> f:(int -> char) -> t
  val sub : t -> pos:int -> len:int -> t
  val concat : sep:t -> t list -> t
  val split_on_char : sep:char -> t -> t list
  val blit : src:t -> src_pos:int -> dst:bytes -> dst_pos:int -> len:int -> unit
  val iter : f:(char -> unit) -> t -> unit
  val iteri : f:(int -> char -> unit) -> t -> unit
  val map : f:(char -> char) -> t -> t
  val mapi : f:(int -> char -> char) -> t -> t
  val fold_left : f:('s -> char -> 's) -> init:'s -> t -> 's
  val fold_right : f:(char -> 's -> 's) -> t -> init:'s -> 's
  val for_all : f:(char -> bool) -> t -> bool
  val exists : f:(char -> bool) -> t -> bool
end
