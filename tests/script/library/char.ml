#use "../show.ml";;
open Char

let all = List.init 256 chr
let () = str (String.concat "" (List.map escaped all))

let () =
  List.iter (fun f -> ints (List.map (fun c -> code (f c)) all)) [
    uppercase_ascii; lowercase_ascii; uppercase; lowercase;
  ]

let () = int (compare 'a' 'd'); bool (equal (unsafe_chr 97) 'a'); fails (fun () -> chr 256)
