(* What the programs print with. Each of these prints one line. *)

let as_list one items = "[" ^ String.concat "; " (List.map one items) ^ "]"
let as_option one = function Some x -> "Some " ^ one x | None -> "None"
let as_pair left right (a, b) = "(" ^ left a ^ ", " ^ right b ^ ")"
let as_string text = Printf.sprintf "%S" text
let as_float x = if x <> x then "nan" else Printf.sprintf "%h" x
let as_ints = as_list string_of_int
let line as_text x = print_endline (as_text x)
let int = line string_of_int
let bool = line string_of_bool
let char c = Printf.printf "%C\n" c
let str = line as_string
let real = line as_float
let ints = line as_ints
let bools = line (as_list string_of_bool)
let strs = line (as_list as_string)
let reals = line (as_list as_float)
let some_int = line (as_option string_of_int)
let int_pairs = line (as_list (as_pair string_of_int string_of_int))

let fails action =
  match action () with
  | _ -> print_endline "no exception"
  | exception failure -> print_endline (Printexc.to_string failure)

(* Shows when it is evaluated. *)
let noisy n = Printf.printf "<%d>" n; n
let is_even n = n mod 2 = 0
