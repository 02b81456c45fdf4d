#use "../show.ml"

open Scanf

let tries scan = try scan () with Scan_failure message -> str message | End_of_file -> str "end"

let each inputs format show = List.iter (fun s -> tries (fun () -> sscanf s format show)) inputs
let numbers = [ "12"; "-7x"; "+1_000"; "0x1F"; "0o17"; "0b11"; "017"; "ff"; ""; " 1"; "-"; "1e99" ]
let () = List.iter (fun format -> each numbers format int) [ "%d"; "%i"; "%u"; " %2d"; "%d%!" ]
let () = List.iter (fun format -> each [ "17"; "fF"; "8" ] format int) [ "%x"; "%X"; "%1x" ]
let () = each [ "17"; "99999999999999999999999" ] "%o" int
let () = each [ "1 2 3" ] "%ld %Lx %ni" (Printf.printf "%ld %Ld %nd\n")
let floats = [ "1.5"; "-2e3"; "1"; "1_0.2_5e-1"; "3.14159"; "x" ]
let () = List.iter (fun format -> each floats format real) [ "%f"; "%e"; "%4g"; "%.2f" ]
let () = each [ "1.5"; "1"; "1e2"; "0x1.8p1" ] "%F" real
let () = each [ "0x1.8p1"; "-infinity"; "nan" ] "%h" real
let texts = [ "ab cd"; "a,b"; ""; "key=value\n"; "]-^x"; "50%" ]

let () =
  List.iter
    (fun format -> each texts format (fun a b -> strs [ a; b ]))
    [ "%s %s"; "%s@,%s"; "%1s%s"; "%[a-z]%s"; "%[^=]=%s@\n"; "%[]^-]%s"; "%_s%s%s"; "%[0-9%%]%s";
      "%[0-9]%%%s"; "%[a-z]@,%s" ]

let () = each [ {|"a\n\"b\065\x41"|}; "\"a\\\n  b\""; {|"open|}; {|"\q"|}; "a" ] "%S" str
let () = each [ "'a'"; {|'\n'|}; {|'\''|}; "'ab'" ] "%C" char
let () = each [ "true"; "false"; "tru"; "x" ] "%B" bool
let () = each [ "ab" ] "%0c%c%c" (Printf.printf "%c%c%c\n")
let () = each [ "a\r\nbb 1" ] "%_s\n%_s %_d%n%l%N" (fun a b c -> ints [ a; b; c ])
let () = sscanf "<1>;2" "%r;%d" (fun input -> bscanf input "<%d>" succ) (fun a b -> ints [ a; b ])
let () = sscanf {|"%i!" 5|} "%{%d%} %d" Printf.printf
let () = sscanf {|"<%d>"<5>|} "%(%d%)" (fun format n -> Printf.printf format n)
let () = Printf.printf "%(%d%s%)|%{%5d and %S%}\n" "[%x %s]" 255 "a" "%d%s"
let () = sscanf_format {|"%d.\n"|} "%i" (fun format -> Printf.printf format 3)
let () = bscanf_format (Scanning.from_string {|"%S\n"|}) "%s" (fun f -> Printf.printf f "a")
let () = Printf.printf (format_from_string "%x\n" "%d") 255
let () = tries (fun () -> ignore (format_from_string "%s" "%d"))
let () = str (unescaped {|a\tb\\|})
let () = int (ksscanf "x" (fun _ _ -> -1) "%d" Fun.id)
let nothing = Scanning.from_function (fun () -> raise End_of_file)
let () = int (kscanf nothing (fun _ _ -> -2) "%d" abs)

let () =
  let input = Scanning.from_string "1 2" in
  bools [ Scanning.beginning_of_input input; Scanning.end_of_input input ];
  while not (Scanning.end_of_input input) do bscanf input " %d" int done;
  str (Scanning.name_of_input input)

let () = scanf "%s %d " (Printf.printf "%s %d\n")
let () = bscanf Scanning.stdin "%c" char

let first_words opener =
  let input = opener "program.ml" in
  bscanf input "#use %S" str;
  Scanning.close_in input

let () = List.iter first_words Scanning.[ open_in; open_in_bin; from_file; from_file_bin ]
let () = first_words (fun path -> Scanning.from_channel (open_in path))
