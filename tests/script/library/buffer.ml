#use "../show.ml";;
open Buffer

let built fill = let buffer = create 1 in fill buffer; str (contents buffer)
let hello = of_seq (String.to_seq "hello")

let () =
  built (fun b ->
    add_char b 'a';
    add_string b "bc";
    add_bytes b (to_bytes hello);
    add_buffer b b)

let () =
  built (fun b ->
    add_substring b "abc" 1 2;
    add_subbytes b (to_bytes hello) 3 1;
    add_seq b (to_seq hello))

let () =
  List.iter (fun cut -> built (fun b -> add_buffer b hello; cut b)) [
    clear;
    reset;
    fun b -> truncate b 2;
  ]

let () =
  str (sub hello 1 3);
  char (nth hello 4);
  ints (length hello :: List.of_seq (Seq.map fst (to_seqi hello)))

let () =
  let bytes = Bytes.make 3 '.' in
  blit hello 3 bytes 0 2;
  print_bytes bytes;
  output_buffer stdout hello

let () =
  built (fun b -> add_channel b stdin 4); built (fun b -> fails (fun () -> add_channel b stdin 99))

let () = built (fun b -> add_substitute b String.uppercase_ascii "$a ${b c} $(d) \\$e")

let each adders values = List.iter (fun add -> built (fun b -> List.iter (add b) values)) adders

let () =
  each [ add_utf_8_uchar; add_utf_16be_uchar; add_utf_16le_uchar ]
    (List.map Uchar.of_int [ 65; 0xE9; 0x65E5; 0x1F42B ])

let () =
  each
    [
      add_uint8; add_int8; add_uint16_be; add_uint16_le; add_uint16_ne; add_int16_be; add_int16_le;
      add_int16_ne;
    ] [ -300 ]

let () = each [ add_int32_be; add_int32_le; add_int32_ne ] [ -70000l ]
let () = each [ add_int64_be; add_int64_le; add_int64_ne ] [ -70000L ]

let () =
  fails (fun () -> nth hello 5);
  fails (fun () -> sub hello 3 3);
  fails (fun () -> truncate hello 6)
