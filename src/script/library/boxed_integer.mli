(* What Int32, Int64 and Nativeint have in common. *)

module type S = sig
  type t

  val zero : t
  val one : t
  val minus_one : t
  val min_int : t
  val max_int : t
  val neg : t -> t
  val succ : t -> t
  val pred : t -> t
  val abs : t -> t
  val lognot : t -> t
  val add : t -> t -> t
  val sub : t -> t -> t
  val mul : t -> t -> t
  val div : t -> t -> t
  val rem : t -> t -> t
  val unsigned_div : t -> t -> t
  val unsigned_rem : t -> t -> t
  val min : t -> t -> t
  val max : t -> t -> t
  val logand : t -> t -> t
  val logor : t -> t -> t
  val logxor : t -> t -> t
  val shift_left : t -> int -> t
  val shift_right : t -> int -> t
  val shift_right_logical : t -> int -> t
  val equal : t -> t -> bool
  val compare : t -> t -> int
  val unsigned_compare : t -> t -> int
  val hash : t -> int
  val to_int : t -> int
  val seeded_hash : int -> t -> int
  val unsigned_to_int : t -> int option
  val of_int : int -> t
  val to_float : t -> float
  val of_float : float -> t
  val to_string : t -> string
  val format : string -> t -> string
  val of_string : string -> t
  val of_string_opt : string -> t option
end
