open struct
  let printers = ref []

  let placed (file, line, column) width what =
    Printf.sprintf "File \"%s\", line %d, characters %d-%d: %s" file line column (column + width)
      what
end

let register_printer printer = printers := printer :: !printers

let use_printers failure =
  List.find_map (fun printer -> try printer failure with _ -> None) !printers

let to_string_default = function
  | Out_of_memory -> "Out of memory"
  | Stack_overflow -> "Stack overflow"
  | Match_failure place -> placed place 5 "Pattern matching failed"
  | Assert_failure place -> placed place 6 "Assertion failed"
  | Undefined_recursive_module place -> placed place 6 "Undefined recursive module"
  | failure -> Runtime.exception_text failure

let to_string failure =
  match use_printers failure with Some text -> text | None -> to_string_default failure

let exn_slot_name = Runtime.exception_name

let print f x =
  try f x with failure -> prerr_endline ("Uncaught exception: " ^ to_string failure); raise failure

(* As in OCaml without -g, a script cannot read backtraces. An uncaught exception shows one. *)
let record_backtrace _ = ()
let backtrace_status () = false
let get_backtrace () = ""
let print_backtrace _ = ()
let get_raw_backtrace () = ()
let raw_backtrace_to_string () = ""
let print_raw_backtrace _ () = ()
let raise_with_backtrace failure () = raise failure

let default_uncaught_exception_handler failure () =
  prerr_endline ("Fatal error: exception " ^ to_string failure)

let set_uncaught_exception_handler handler =
  let last_resort failure =
    (try do_at_exit () with _ -> ());
    handler failure ();
    exit 2
  in
  Runtime.on_uncaught last_resort
