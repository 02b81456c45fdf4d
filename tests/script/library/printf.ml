#use "../show.ml";;
open Printf

let each values formats = List.iter (fun format -> strs (List.map (sprintf format) values)) formats

let () =
  each [ 0; 42; -42; 1234567; min_int ] [
    "%d"; "%i"; "%5d"; "%-5d|"; "%05d"; "%+d"; "% d"; "%.4d"; "%#d"; "%u"; "%x"; "%#X"; "%08x";
    "%o"; "%#o";
  ]

let () =
  each [ -5l; Int32.max_int ] [ "%ld"; "%lx"; "%lu" ];
  each [ -5L ] [ "%Ld"; "%LX" ];
  each [ -5n ] [ "%nd" ]

let () =
  each [ 0.; -1.5; 1e10; 1.23456789e-7; 100.; infinity; neg_infinity ] [
    "%f"; "%.2f"; "%8.1f"; "%-8.0f|"; "%+.1f"; "%e"; "%.2E"; "%g"; "%G"; "%.17g"; "%F"; "%h"; "%H";
  ]

let () = each [ -1.5; 2. ] [ "%08.2f"; "%+08.2f" ]
let () = each [ ""; "a\"\né" ] [ "%s"; "%6s"; "%-6s|"; "%S"; "%12S" ]
let () = each [ 'a'; '\''; '"'; '\n'; '\200' ] [ "%c"; "%C" ]; each [ true ] [ "%b"; "%B"; "%6B" ]
let () = printf "%*d|%-*d|%.*f|%*.*f|100%%|%@|%,%!\n" 4 1 4 2 1 0.25 6 2 3.

let () =
  fprintf stdout "%a and %t\n" (fun out -> fprintf out "<%d>") 1 (fun out -> output_string out "t")

let () =
  str (sprintf "%a and %t" (fun () -> sprintf "<%d>") 1 (fun () -> "t")); eprintf "%s\n" "error"

let () = let row = printf "%s: %d %d %d %d\n" "row" in row 1 2 3 4; List.iter (row 0 0 0) [ 5; 6 ]

let () =
  let buffer = Buffer.create 1 in
  bprintf buffer "%d%a" 1 Buffer.add_string "a";
  ibprintf buffer "%d" 2;
  int (kbprintf Buffer.length buffer "%s" "b");
  str (ikbprintf Buffer.contents buffer "%d" 3)

let () =
  ifprintf stdout "%d %s" 1 "a";
  ikfprintf flush stdout "%d" 1;
  kfprintf (fun out -> output_char out '\n') stdout "%d" 1

let () = fails (fun () -> ksprintf failwith "line %d" 3); kprintf str "%d" 4
let () = Printf.printf "%#.5o %#o %#.5x %s\n" 8 8 8 (string_of_format ("%d" ^^ "%s"))
let () = Printf.printf "%.-3f %.+2d\n" 1. 2
