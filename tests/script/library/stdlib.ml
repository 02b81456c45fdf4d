#use "../show.ml";;

let () =
  ints [
    7 / -2;
    -7 mod 2;
    6 land 3;
    6 lor 3;
    6 lxor 3;
    lnot 6;
    1 lsl 62;
    -8 asr 1;
    -8 lsr 1;
    ~-3;
    ~+3;
  ]

let () = ints [ abs (-3); succ max_int; pred min_int; min 1 2; max 1 2; min_int / -1; compare 1 2 ]
let () = strs [ min "a" "b"; max "a" "b"; "a" ^ "b"; string_of_int (-5); string_of_bool true ]

let () =
  bools [
    not true;
    1 <> 2;
    1 != 1;
    "a" <= "b";
    2. >= 3.;
    bool_of_string "true";
    bool_of_string_opt "" = None;
  ]

let () = ints ([ fst (1, 2) ] @ [ snd (1, 2); int_of_char 'a'; int_of_float (-2.7); truncate 2.7 ])

let () =
  let r = ref 1 in
  incr r;
  r := !r * 5;
  decr r;
  ignore r;
  int r.contents;
  char (char_of_int 65)

let () =
  List.iter (fun text -> some_int (int_of_string_opt text)) [
    "-12"; "+1"; "0x1F"; "0b11"; "0o7"; "0u9"; "1_0"; ""; "_1"; " 1"; "1."; "4611686018427387904";
    "0x7FFFFFFFFFFFFFFF";
  ]

let () =
  List.iter (fun text -> line (as_option as_float) (float_of_string_opt text))
    [ "1e3"; "-.5"; "0x1p-2"; "1_0."; "inf"; "nan"; ""; "1x"; "1 " ]

let () =
  strs (List.map string_of_float [ 1.; 0.1; 1e100; -0.; 1. /. 3.; infinity; neg_infinity; 1e15 ])

let () =
  reals [
    max_float;
    min_float;
    epsilon_float;
    nan;
    float 3;
    float_of_int 4;
    ~-.1.;
    ~+.1.;
    2. ** 0.5;
  ]

let () =
  reals
    (List.map (fun f -> f 0.5) [
      sqrt; exp; expm1; log; log10; log1p; cos; sin; tan; acos; asin; atan; cosh; sinh; tanh; acosh;
      asinh; atanh; ceil; floor; abs_float;
    ])

let () = reals (List.map (fun f -> f 7. (-2.)) [ atan2; hypot; mod_float; copysign ])
let () = reals [ ldexp 1.5 3; fst (frexp 12.); fst (modf 2.5); snd (modf 2.5) ]
let () = bools (List.map (fun x -> classify_float x = FP_normal) [ 1.; 0.; 1e-310; nan ])

let () =
  List.iter fails [
    (fun () -> failwith "a");
    (fun () -> invalid_arg "b");
    (fun () -> raise Exit);
    (fun () -> raise_notrace Not_found);
    (fun () -> ignore (int_of_string "x"));
    (fun () -> ignore (float_of_string "x"));
    (fun () -> ignore (bool_of_string "x"));
    fun () -> ignore (char_of_int 256);
  ]

let () = Printf.printf (format_of_string "%d" ^^ "%s\n") 1 (string_of_format "%s")

(* Standard channels. The input is "text", 1, x, 2.5, 3.5 and "last", one a line. *)
let () =
  print_char 'a';
  print_string "b";
  print_bytes (Bytes.make 1 'c');
  print_int 1;
  print_float 2.;
  print_newline ()

let () =
  prerr_char 'a';
  prerr_string "b";
  prerr_bytes (Bytes.make 1 'c');
  prerr_int 1;
  prerr_float 2.;
  prerr_newline ()

let () =
  prerr_endline "line";
  output_string stderr "more\n";
  print_endline "line";
  flush stdout;
  flush_all ()

let () = str (read_line ()); int (read_int ()); some_int (read_int_opt ()); real (read_float ())
let () = bool (read_float_opt () = Some 3.5); str (input_line stdin); fails read_line

(* Files *)
let () =
  let out = open_out_bin "data" in
  set_binary_mode_out out true;
  output_string out "one\r\n"; output_char out 't'; output_bytes out (Bytes.of_string "wo\n");
  output out (Bytes.of_string "abcd") 1 2; output_substring out "efgh" 2 2; output_byte out 321;
  output_binary_int out (-2); int (pos_out out); seek_out out 0; output_char out 'O'; flush out;
  int (out_channel_length out); close_out out; close_out_noerr out;
  fails (fun () -> output_string out "late"; flush out)

let () =
  let file = open_in_bin "data" and bytes = Bytes.make 3 '.' in
  set_binary_mode_in file true;
  int (in_channel_length file); str (input_line file); char (input_char file); int (pos_in file);
  str (really_input_string file 3); int (input file bytes 1 2); really_input file bytes 0 2;
  str (Bytes.to_string bytes); int (input_byte file); int (input_binary_int file);
  fails (fun () -> input_char file); seek_in file 1; fails (fun () -> really_input_string file 99);
  close_in file; close_in_noerr file; fails (fun () -> input_line file)

let () =
  close_out (open_out "log");
  let append text =
    let out = open_out_gen [ Open_wronly; Open_append ] 0o644 "log" in
    output_string out text; close_out out
  in
  append "a"; append "b";
  str (input_line (open_in_gen [ Open_rdonly ] 0 "log"))

let () = fails (fun () -> open_in "missing"); fails (fun () -> open_out "missing/file")
let () = at_exit (fun () -> str "second"); at_exit (fun () -> str "first"); exit 0
