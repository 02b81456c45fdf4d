#use "../show.ml";;
open Filename

let paths = [
  ""; "/"; "//"; "a"; "a/"; "/a"; "./a.ml"; "../a//b.tar.gz"; "a.d/b"; ".rc"; "a/.."; "a."; "it's";
]

let () = strs [ current_dir_name; parent_dir_name; dir_sep; null ]

let () =
  [ basename; dirname; extension; remove_extension; quote; Fun.flip concat "x" ]
  |> List.iter (fun f -> strs (List.map f paths))

let () =
  List.iter (fun f -> bools (List.map f paths)) [
    is_relative;
    is_implicit;
    Fun.flip check_suffix ".ml";
  ]

let () =
  strs [ chop_suffix "a.ml" ".ml"; chop_extension "a.b.c" ]; fails (fun () -> chop_extension "a")

let () = line (as_option as_string) (chop_suffix_opt ~suffix:".c" "a.ml")
let () = str (quote_command "a b" ~stdin:"in" ~stdout:"out" ~stderr:"out" [ "c'd" ])
let () = set_temp_dir_name "."; str (get_temp_dir_name ())

let () =
  let path = temp_file "a" ".x" in
  bools [ Sys.file_exists path; check_suffix path ".x" ];
  Sys.remove path

let () =
  let path, out = open_temp_file "a" "" in
  output_string out "kept";
  close_out out;
  str (input_line (open_in path))
