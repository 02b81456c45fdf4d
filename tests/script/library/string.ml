#use "../show.ml";;
open String

let text = "Hello, wörld"

let () =
  ints [
    length text;
    compare "a" "b";
    compare "b" "ab";
    index text 'l';
    rindex text 'l';
    index_from text 4 'l';
    rindex_from text 4 'l';
  ]

let () =
  List.iter some_int [
    index_opt text 'z';
    rindex_opt text 'H';
    index_from_opt text 13 'l';
    rindex_from_opt text (-1) 'l';
  ]

let () = char (get text 8); char (unsafe_get text 0); iter char "ab"; iteri (fun i _ -> int i) "ab"

let () =
  strs [
    empty;
    make 2 'x';
    init 3 (fun i -> Char.chr (97 + i));
    sub text 1 3;
    concat ", " [ "a"; ""; "b" ];
    cat "a" "b";
  ]

let () =
  strs [
    of_bytes (to_bytes text);
    map Char.uppercase_ascii text;
    mapi (fun i c -> if is_even i then c else '_') text;
  ]

let () =
  strs (split_on_char ',' ",a,,b");
  strs (split_on_char ',' "");
  strs [ trim " \t a b\r\n"; trim "  "; escaped "\"a\\\n\001é'" ]

let () =
  strs
    (List.map (fun f -> f "éaB cD\233") [ uppercase_ascii; lowercase_ascii; uppercase; lowercase ])

let () =
  strs
    (List.concat_map (fun f -> [ f "ab"; f "AB"; f "" ]) [
      capitalize_ascii; uncapitalize_ascii; capitalize; uncapitalize;
    ])

let () =
  bools [
    equal "a" "a";
    starts_with ~prefix:"He" text;
    ends_with ~suffix:"xHello" "Hello";
    contains text ',';
  ]

let () =
  bools [
    contains_from text 6 ',';
    rcontains_from text 5 ',';
    for_all (( < ) ' ') text;
    exists (( = ) 'w') text;
  ]

let () =
  int (fold_left (fun n c -> n * 3 + Char.code c) 0 text);
  int (fold_right (fun c n -> n * 3 + Char.code c) text 0)

let () = str (of_seq (to_seq text)); ints (List.of_seq (Seq.map fst (to_seqi "abc")))
let () = let bytes = Bytes.make 4 '.' in blit text 1 bytes 1 2; str (Bytes.to_string bytes)
let binary = "\x80\x01\xfe\x03\x04\x05\x06\xf7"

let () =
  ints
    (List.map (fun read -> read binary 0) [
      get_uint8; get_int8; get_uint16_be; get_uint16_le; get_uint16_ne; get_int16_be; get_int16_le;
      get_int16_ne;
    ])

let () =
  List.iter (fun read -> line Int32.to_string (read binary 0)) [
    get_int32_be; get_int32_le; get_int32_ne;
  ]

let () =
  List.iter (fun read -> line Int64.to_string (read binary 0)) [
    get_int64_be; get_int64_le; get_int64_ne;
  ]

let () =
  fails (fun () -> sub text 5 99);
  fails (fun () -> index text 'z');
  fails (fun () -> make (-1) 'a')

let () = fails (fun () -> index_from text 99 'a'); fails (fun () -> get_int16_be "a" 0)
let () = str (StringLabels.concat ~sep:"-" (StringLabels.split_on_char "a b" ~sep:' '))
