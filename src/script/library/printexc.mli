type t = exn
type raw_backtrace

val to_string : exn -> string
val to_string_default : exn -> string
val exn_slot_name : exn -> string
val register_printer : (exn -> string option) -> unit
val use_printers : exn -> string option
val print : ('a -> 'b) -> 'a -> 'b
val record_backtrace : bool -> unit
val backtrace_status : unit -> bool
val get_backtrace : unit -> string
val print_backtrace : out_channel -> unit
val get_raw_backtrace : unit -> raw_backtrace
val raw_backtrace_to_string : raw_backtrace -> string
val print_raw_backtrace : out_channel -> raw_backtrace -> unit
val raise_with_backtrace : exn -> raw_backtrace -> 'a
val default_uncaught_exception_handler : exn -> raw_backtrace -> unit
val set_uncaught_exception_handler : (exn -> raw_backtrace -> unit) -> unit
