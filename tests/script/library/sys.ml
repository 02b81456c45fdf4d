#use "../show.ml";;
open Sys

let () =
  strs (List.tl (Array.to_list argv));
  str os_type;
  ints [ word_size; int_size; opaque_identity 1 ]

let () =
  bools [
    unix;
    win32;
    cygwin;
    big_endian;
    !interactive;
    time () >= 0.;
    max_string_length > 0;
    max_array_length > 0;
  ]

let () =
  bools [
    executable_name <> "";
    String.contains ocaml_version '.';
    Filename.is_relative (getcwd ());
  ]

let () = bools [ getenv_opt "PATH" = Some (getenv "PATH") ]; fails (fun () -> getenv "NO SUCH NAME")
let () = mkdir "folder" 0o755; close_out (open_out "folder/a"); rename "folder/a" "folder/b"

let () =
  strs (Array.to_list (readdir "folder"));
  bools [ file_exists "folder/a"; is_directory "folder"; is_directory "folder/b" ]

let () = fails (fun () -> rmdir "folder"); remove "folder/b"; rmdir "folder"

let () =
  fails (fun () -> remove "folder");
  fails (fun () -> is_directory "folder");
  fails (fun () -> readdir "folder")

let () = flush stdout; int (command "echo child; exit 3")
