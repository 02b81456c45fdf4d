type shape = Point | Circle of float [@@deriving name]

let table = [%crc_table 0xEDB88320]

let crc32 text =
  let add crc c = table.((crc lxor Char.code c) land 0xFF) lxor (crc lsr 8) in
  Seq.fold_left add 0xFFFFFFFF (String.to_seq text) lxor 0xFFFFFFFF

let () =
  Printf.printf "%08X\n" (crc32 "123456789");
  [%unless Array.length table = 0, print_endline (name_of_shape (Circle 1.))];
  [%unless true, print_endline (name_of_shape Point)];
  (* The macro has a [left] too, and they do not meet. *)
  let left = 2 in
  try [%assert 1 + 2 = left] with Failure message -> print_endline message
