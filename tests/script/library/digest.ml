#use "../show.ml"

open Digest

let hex digest = str (to_hex digest)
let () = List.iter (fun n -> hex (string (String.make n 'a'))) [ 0; 1; 55; 56; 63; 64; 1000 ]
let () = List.iter hex [ bytes (Bytes.make 2 'b'); substring "abc" 1 2 ]
let () = hex (subbytes (Bytes.make 3 'b') 1 2)
let () = hex (file "program.ml")

let () =
  let source = open_in "program.ml" in
  hex (input source);
  hex (channel source 5);
  hex (channel source (-1));
  output stdout (from_hex "41424344454647484950515253545A0a")

let () = bool (equal (string "a") (string "a")); int (compare (string "a") (string "b"))
let () = fails (fun () -> from_hex "00"); fails (fun () -> to_hex "a")
let () = fails (fun () -> substring "a" 1 1)
