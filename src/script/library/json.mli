type t =
  [ `Null
  | `Bool of bool
  | `Int of int
  | `Intlit of string
  | `Float of float
  | `String of string
  | `List of t list
  | `Assoc of (string * t) list ]

exception Json_error of string

val from_string : ?fname:string -> string -> t
val from_channel : ?fname:string -> in_channel -> t
val from_file : string -> t
val to_string : t -> string
val pretty_to_string : t -> string
val to_channel : out_channel -> t -> unit
val to_file : string -> t -> unit

module Util : sig
  exception Type_error of string * t
  exception Undefined of string * t

  val to_assoc : t -> (string * t) list
  val to_list : t -> t list
  val to_bool : t -> bool
  val to_int : t -> int
  val to_float : t -> float
  val to_number : t -> float
  val to_string : t -> string
  val to_option : (t -> 'a) -> t -> 'a option
  val to_bool_option : t -> bool option
  val to_int_option : t -> int option
  val to_float_option : t -> float option
  val to_number_option : t -> float option
  val to_string_option : t -> string option
  val keys : t -> string list
  val values : t -> t list
  val convert_each : (t -> 'a) -> t -> 'a list
  val map : (t -> t) -> t -> t
  val member : string -> t -> t
  val index : int -> t -> t
end
