(* What every script sees. Each file of this folder is the module of its name, and starts with that
   module's natives in scope. A definition is parsed, and its value computed, only if a script
   mentions it; resolve/skim.hpp has the layout that this needs. *)

type 'a list = [] | ( :: ) of 'a * 'a list
type 'a option = None | Some of 'a
type 'a ref = { mutable contents : 'a }
type ('a, 'b) result = Ok of 'a | Error of 'b
type fpclass = FP_normal | FP_subnormal | FP_zero | FP_infinite | FP_nan

type open_flag =
  | Open_rdonly
  | Open_wronly
  | Open_append
  | Open_creat
  | Open_trunc
  | Open_excl
  | Open_binary
  | Open_text
  | Open_nonblock

exception Exit

let failwith message = raise (Failure message)
let invalid_arg message = raise (Invalid_argument message)
let abs n = if n < 0 then -n else n
let ( ~+ ) n = n + 0
let ( ~+. ) x = x *. 1.
let truncate = int_of_float
let string_of_bool b = if b then "true" else "false"
let bool_of_string_opt = function "true" -> Some true | "false" -> Some false | _ -> None

let bool_of_string s =
  match bool_of_string_opt s with Some b -> b | None -> invalid_arg "bool_of_string"

let int_of_string s = match int_of_string_opt s with Some n -> n | None -> failwith "int_of_string"

let float_of_string s =
  match float_of_string_opt s with Some x -> x | None -> failwith "float_of_string"

(* A format is a string. *)
let format_of_string format = format
let string_of_format format = format
let ( ^^ ) a b = a ^ "%," ^ b
let stdin = Runtime.standard_input ()
let stdout = Runtime.standard_output false
let stderr = Runtime.standard_output true
let output_bytes = output_string

let output_substring channel text start length =
  output_string channel (String.sub text start length)

let output = output_substring
let output_byte channel n = output_char channel (Char.unsafe_chr n)

let output_binary_int channel n =
  List.iter (fun by -> output_byte channel (n asr by)) [ 24; 16; 8; 0 ]

let flush_all () = flush stdout
let close_out_noerr = close_out
let close_in_noerr = close_in
let set_binary_mode_in _ _ = ()
let set_binary_mode_out _ _ = ()
let open_in_bin = open_in
let open_out_bin = open_out
let open_in_gen _ _ path = open_in path

let open_out_gen flags _ path =
  let has flag = List.mem flag flags and exists = Sys.file_exists path in
  if exists && has Open_creat && has Open_excl then raise (Sys_error (path ^ ": File exists"));
  if not (exists || has Open_creat) then raise (Sys_error (path ^ ": No such file or directory"));
  let kept = if has Open_trunc then "" else Runtime.old_contents path in
  let channel = open_out path in
  output_string channel kept;
  if not (has Open_append) then seek_out channel 0;
  channel

let print_string text = output_string stdout text
let print_bytes = print_string
let print_char c = output_char stdout c
let print_int n = print_string (string_of_int n)
let print_float x = print_string (string_of_float x)
let print_newline () = print_char '\n'
let print_endline text = print_string text; print_char '\n'
let prerr_string text = output_string stderr text
let prerr_bytes = prerr_string
let prerr_char c = output_char stderr c
let prerr_int n = prerr_string (string_of_int n)
let prerr_float x = prerr_string (string_of_float x)
let prerr_newline () = prerr_char '\n'
let prerr_endline text = prerr_string (text ^ "\n")

let input_line channel =
  match Runtime.input_line channel with Some line -> line | None -> raise End_of_file

let input_char channel =
  match Runtime.input_char channel with Some c -> c | None -> raise End_of_file

let input_byte channel = int_of_char (input_char channel)

let input_binary_int channel =
  let rec read n count = if count = 0 then n else read (n lsl 8 lor input_byte channel) (count - 1)
  in
  (read 0 4 lsl 31) asr 31

let really_input channel bytes start length =
  if input channel bytes start length < length then raise End_of_file

let really_input_string channel length =
  let bytes = String.make length '\000' in
  really_input channel bytes 0 length;
  bytes

let read_line () = flush stdout; input_line stdin
let read_int () = int_of_string (read_line ())
let read_int_opt () = int_of_string_opt (read_line ())
let read_float () = float_of_string (read_line ())
let read_float_opt () = float_of_string_opt (read_line ())

open struct
  let last_wishes = ref []
end

let at_exit action = last_wishes := action :: !last_wishes

let rec do_at_exit () =
  match !last_wishes with
  | [] -> ()
  | action :: rest -> last_wishes := rest; action (); do_at_exit ()

let exit status = do_at_exit (); Runtime.stop status
