#use "../show.ml";;
open Bytes

let show bytes = str (to_string bytes)
let text = of_string " Hello, world"
let changed change = let own = copy text in change own; show own

let () =
  ints [
    length (create 3);
    compare text empty;
    index text 'l';
    rindex text 'l';
    index_from text 5 'l';
    rindex_from text 5 'l';
  ]

let () =
  List.iter some_int [
    index_opt text 'z';
    rindex_opt text 'H';
    index_from_opt text 5 'l';
    rindex_from_opt text 2 'l';
  ]

let () =
  char (get text 1);
  char (unsafe_get text 2);
  iter char (sub text 0 2);
  iteri (fun i _ -> int i) (make 2 'x')

let () =
  List.iter show [
    init 2 (fun _ -> 'y');
    extend text (-2) (-3);
    concat text [ empty; empty ];
    cat text text;
    of_seq (to_seq text);
  ]

let () =
  List.iter show (split_on_char ',' text);
  strs [ sub_string text 1 2; unsafe_to_string (unsafe_of_string "a") ]

let () =
  List.iter (fun f -> show (f (sub text 1 5))) [
    trim;
    escaped;
    uppercase_ascii;
    lowercase_ascii;
    capitalize_ascii;
    uncapitalize_ascii;
    uppercase;
    lowercase;
    capitalize;
    uncapitalize;
    map Char.uppercase_ascii;
    mapi (fun i _ -> Char.chr (48 + i));
  ]

let () =
  changed (fun b ->
    set b 0 'a';
    unsafe_set b 1 'b';
    fill b 3 2 '-';
    unsafe_fill b 6 1 '+');
  show text

let () =
  changed (fun b ->
    blit b 0 b 1 5;
    unsafe_blit text 1 b 0 1;
    blit_string "xyz" 1 b 8 2;
    unsafe_blit_string "q" 0 b 12 1)

let () =
  bools [
    equal text text;
    starts_with ~prefix:empty text;
    ends_with ~suffix:text empty;
    contains text ',';
  ]

let () =
  bools [
    contains_from text 8 ',';
    rcontains_from text 8 ',';
    for_all (( < ) ' ') text;
    exists (( = ) 'w') text;
  ]

let () =
  int (fold_left (fun n _ -> n + 1) 0 text);
  int (fold_right (fun c n -> Char.code c - n) text 0);
  int (List.length (List.of_seq (to_seqi text)))

let round_trip as_text n (write, read) = changed (fun b -> write b 1 n; line as_text (read b 1))

let () =
  List.iter (round_trip string_of_int (-300)) [
    set_uint8, get_uint8;
    set_int8, get_int8;
    set_uint16_be, get_uint16_be;
    set_uint16_le, get_uint16_le;
    set_uint16_ne, get_uint16_ne;
    set_int16_be, get_int16_be;
    set_int16_le, get_int16_le;
    set_int16_ne, get_int16_ne;
  ]

let () =
  List.iter (round_trip Int32.to_string (-70000l)) [
    set_int32_be, get_int32_be;
    set_int32_le, get_int32_le;
    set_int32_ne, get_int32_ne;
  ]

let () =
  List.iter (round_trip Int64.to_string Int64.min_int) [
    set_int64_be, get_int64_be;
    set_int64_le, get_int64_le;
    set_int64_ne, get_int64_ne;
  ]

let () =
  fails (fun () -> set text 13 'a');
  fails (fun () -> fill text 9 9 'a');
  fails (fun () -> blit text 0 empty 0 1)
