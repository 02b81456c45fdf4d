type shape = Point | Circle of float [@@deriving name, show]

(* [enum] is ppx_deriving's. Quote leaves it for the ppx, which runs afterwards. *)
type suit = Clubs | Hearts [@@deriving enum, string]

let table = [%crc_table 0xEDB88320]

let crc32 text =
  let add crc c = table.((crc lxor Char.code c) land 0xFF) lxor (crc lsr 8) in
  Seq.fold_left add 0xFFFFFFFF (String.to_seq text) lxor 0xFFFFFFFF

let () =
  Printf.printf "%08X\n" (crc32 "123456789");
  [%unless Array.length table = 0, print_endline (name_of_shape (Circle 1.))];
  [%unless true, print_endline (name_of_shape Point)];
  Printf.printf "%s %s %d\n" (show_shape (Circle 1.)) (suit_to_string Hearts) (suit_to_enum Hearts);
  (* The macro has a [left] too, and they do not meet. *)
  let left = 2 in
  try [%assert 1 + 2 = left] with Failure message -> print_endline message
