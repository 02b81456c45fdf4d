let current_dir_name = "."
let parent_dir_name = ".."
let dir_sep = "/"
let null = "/dev/null"

open struct
  let before text stop = String.sub text 0 stop
  let after text start = String.sub text start (String.length text - start)

  let rec trim_slashes path =
    if String.ends_with ~suffix:"/" path then trim_slashes (before path (String.length path - 1))
    else path

  let name_start path = match String.rindex_opt path '/' with Some slash -> slash + 1 | None -> 0
  let temp_dir = ref (match Sys.getenv_opt "TMPDIR" with Some folder -> folder | None -> "/tmp")
end

let concat folder name =
  if folder = "" || String.ends_with ~suffix:"/" folder then folder ^ name else folder ^ "/" ^ name

let is_relative path = not (String.starts_with ~prefix:"/" path)

let is_implicit path =
  not (List.exists (fun prefix -> String.starts_with ~prefix path) [ "/"; "./"; "../" ])

let check_suffix path suffix = String.ends_with ~suffix path

let chop_suffix_opt ~suffix path =
  if check_suffix path suffix then Some (before path (String.length path - String.length suffix))
  else None

let chop_suffix path suffix =
  match chop_suffix_opt ~suffix path with
  | Some stem -> stem
  | None -> invalid_arg "Filename.chop_suffix"

let extension path =
  let name = after path (name_start path) in
  match String.rindex_opt name '.' with
  | Some dot when String.exists (fun c -> c <> '.') (before name dot) -> after name dot
  | _ -> ""

let remove_extension path = chop_suffix path (extension path)

let chop_extension path =
  if extension path = "" then invalid_arg "Filename.chop_extension" else remove_extension path

let basename path =
  match trim_slashes path with
  | "" -> if path = "" then "." else "/"
  | path -> after path (name_start path)

let dirname path =
  let trimmed = trim_slashes path in
  match trim_slashes (before trimmed (name_start trimmed)) with
  | "" -> if is_relative path then "." else "/"
  | folder -> folder

let quote text = "'" ^ String.concat "'\\''" (String.split_on_char '\'' text) ^ "'"

let quote_command command ?stdin ?stdout ?stderr arguments =
  let redirect sign = function Some path -> sign ^ quote path | None -> "" in
  String.concat " " (List.map quote (command :: arguments))
  ^ redirect " <" stdin ^ redirect " >" stdout
  ^ if stderr <> None && stderr = stdout then " 2>&1" else redirect " 2>" stderr

let get_temp_dir_name () = !temp_dir
let set_temp_dir_name folder = temp_dir := folder

let temp_file ?(temp_dir = !temp_dir) prefix suffix =
  Runtime.make_temporary (concat temp_dir prefix) suffix

let open_temp_file ?mode:_ ?perms:_ ?temp_dir prefix suffix =
  let path = temp_file ?temp_dir prefix suffix in
  (path, open_out path)
