type formatter
type geometry = { max_indent : int; margin : int }
type tag = string
type stag = ..
type stag += String_tag of tag

type formatter_out_functions = {
  out_string : string -> int -> int -> unit;
  out_flush : unit -> unit;
  out_newline : unit -> unit;
  out_spaces : int -> unit;
  out_indent : int -> unit;
}

type formatter_stag_functions = {
  mark_open_stag : stag -> string;
  mark_close_stag : stag -> string;
  print_open_stag : stag -> unit;
  print_close_stag : stag -> unit;
}

(* Formatters *)

val std_formatter : formatter
val err_formatter : formatter
val str_formatter : formatter
val stdbuf : Buffer.t
val flush_str_formatter : unit -> string
val formatter_of_buffer : Buffer.t -> formatter
val formatter_of_out_channel : out_channel -> formatter
val make_formatter : (string -> int -> int -> unit) -> (unit -> unit) -> formatter
val formatter_of_out_functions : formatter_out_functions -> formatter
val get_std_formatter : unit -> formatter
val get_err_formatter : unit -> formatter
val get_str_formatter : unit -> formatter
val pp_set_formatter_out_channel : formatter -> out_channel -> unit
val pp_set_formatter_out_functions : formatter -> formatter_out_functions -> unit
val pp_get_formatter_out_functions : formatter -> unit -> formatter_out_functions

(* Limits *)

val pp_infinity : int
val pp_set_margin : formatter -> int -> unit
val pp_set_max_indent : formatter -> int -> unit
val pp_set_max_boxes : formatter -> int -> unit
val pp_get_margin : formatter -> unit -> int
val pp_get_max_indent : formatter -> unit -> int
val pp_get_max_boxes : formatter -> unit -> int
val pp_over_max_boxes : formatter -> unit -> bool
val pp_set_ellipsis_text : formatter -> string -> unit
val pp_get_ellipsis_text : formatter -> unit -> string
val check_geometry : geometry -> bool
val pp_set_geometry : formatter -> max_indent:int -> margin:int -> unit
val pp_safe_set_geometry : formatter -> max_indent:int -> margin:int -> unit
val pp_get_geometry : formatter -> unit -> geometry
val pp_update_geometry : formatter -> (geometry -> geometry) -> unit

(* Tags *)

val pp_open_stag : formatter -> stag -> unit
val pp_close_stag : formatter -> unit -> unit
val pp_set_tags : formatter -> bool -> unit
val pp_set_print_tags : formatter -> bool -> unit
val pp_set_mark_tags : formatter -> bool -> unit
val pp_get_print_tags : formatter -> unit -> bool
val pp_get_mark_tags : formatter -> unit -> bool
val pp_set_formatter_stag_functions : formatter -> formatter_stag_functions -> unit
val pp_get_formatter_stag_functions : formatter -> unit -> formatter_stag_functions

(* Boxes and breaks *)

val pp_open_box : formatter -> int -> unit
val pp_open_vbox : formatter -> int -> unit
val pp_open_hvbox : formatter -> int -> unit
val pp_open_hovbox : formatter -> int -> unit
val pp_open_hbox : formatter -> unit -> unit
val pp_close_box : formatter -> unit -> unit
val pp_print_space : formatter -> unit -> unit
val pp_print_cut : formatter -> unit -> unit
val pp_force_newline : formatter -> unit -> unit
val pp_print_flush : formatter -> unit -> unit
val pp_print_newline : formatter -> unit -> unit
val pp_print_nothing : formatter -> unit -> unit
val pp_print_if_newline : formatter -> unit -> unit
val pp_open_tbox : formatter -> unit -> unit
val pp_close_tbox : formatter -> unit -> unit
val pp_set_tab : formatter -> unit -> unit
val pp_print_tab : formatter -> unit -> unit
val pp_print_break : formatter -> int -> int -> unit
val pp_print_tbreak : formatter -> int -> int -> unit
val pp_print_custom_break :
  formatter -> fits:string * int * string -> breaks:string * int * string -> unit

(* Values *)

val pp_print_string : formatter -> string -> unit
val pp_print_text : formatter -> string -> unit
val pp_print_as : formatter -> int -> string -> unit
val pp_print_substring : pos:int -> len:int -> formatter -> string -> unit
val pp_print_bytes : formatter -> bytes -> unit
val pp_print_char : formatter -> char -> unit
val pp_print_int : formatter -> int -> unit
val pp_print_float : formatter -> float -> unit
val pp_print_bool : formatter -> bool -> unit
val pp_print_list :
  ?pp_sep:(formatter -> unit -> unit) -> (formatter -> 'a -> unit) -> formatter -> 'a list -> unit
val pp_print_array :
  ?pp_sep:(formatter -> unit -> unit) -> (formatter -> 'a -> unit) -> formatter -> 'a array -> unit
val pp_print_seq :
  ?pp_sep:(formatter -> unit -> unit) -> (formatter -> 'a -> unit) -> formatter -> 'a Seq.t -> unit
val pp_print_iter :
  ?pp_sep:(formatter -> unit -> unit) -> (('a -> unit) -> 'b -> unit) ->
  (formatter -> 'a -> unit) -> formatter -> 'b -> unit
val pp_print_option :
  ?none:(formatter -> unit -> unit) -> (formatter -> 'a -> unit) -> formatter -> 'a option -> unit
val pp_print_result :
  ok:(formatter -> 'a -> unit) -> error:(formatter -> 'e -> unit) -> formatter -> ('a, 'e) result ->
  unit
val pp_print_either :
  left:(formatter -> 'a -> unit) -> right:(formatter -> 'b -> unit) -> formatter ->
  ('a, 'b) Either.t -> unit

(* Formats *)

val printf : ('a, formatter, unit) format -> 'a
val eprintf : ('a, formatter, unit) format -> 'a
val fprintf : formatter -> ('a, formatter, unit) format -> 'a
val ifprintf : formatter -> ('a, formatter, unit) format -> 'a
val sprintf : ('a, unit, string) format -> 'a
val asprintf : ('a, formatter, unit, string) format4 -> 'a
val dprintf : ('a, formatter, unit, formatter -> unit) format4 -> 'a
val kfprintf : (formatter -> 'r) -> formatter -> ('a, formatter, unit, 'r) format4 -> 'a
val ikfprintf : (formatter -> 'r) -> formatter -> ('a, formatter, unit, 'r) format4 -> 'a
val ksprintf : (string -> 'r) -> ('a, unit, string, 'r) format4 -> 'a
val kasprintf : (string -> 'r) -> ('a, formatter, unit, 'r) format4 -> 'a
val kdprintf : ((formatter -> unit) -> 'r) -> ('a, formatter, unit, 'r) format4 -> 'a

(* On the standard formatter *)

val open_box : int -> unit
val open_vbox : int -> unit
val open_hvbox : int -> unit
val open_hovbox : int -> unit
val set_margin : int -> unit
val set_max_indent : int -> unit
val set_max_boxes : int -> unit
val print_int : int -> unit
val open_hbox : unit -> unit
val close_box : unit -> unit
val print_space : unit -> unit
val print_cut : unit -> unit
val force_newline : unit -> unit
val print_flush : unit -> unit
val print_newline : unit -> unit
val print_if_newline : unit -> unit
val open_tbox : unit -> unit
val close_tbox : unit -> unit
val set_tab : unit -> unit
val print_tab : unit -> unit
val close_stag : unit -> unit
val print_break : int -> int -> unit
val print_tbreak : int -> int -> unit
val print_string : string -> unit
val print_char : char -> unit
val print_float : float -> unit
val print_bool : bool -> unit
val print_bytes : bytes -> unit
val print_as : int -> string -> unit
val get_margin : unit -> int
val get_max_indent : unit -> int
val get_max_boxes : unit -> int
val set_geometry : max_indent:int -> margin:int -> unit
val open_stag : stag -> unit
val set_tags : bool -> unit
val set_print_tags : bool -> unit
val set_mark_tags : bool -> unit
val set_formatter_out_channel : out_channel -> unit
