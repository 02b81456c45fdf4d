exception Break

let argv = Array.of_list (Runtime.arguments ())
let executable_name = argv.(0)
let getenv name = match getenv_opt name with Some value -> value | None -> raise Not_found
let os_type = "Unix"
let unix = true
let win32 = false
let cygwin = false
let word_size = 64
let int_size = 63
let big_endian = false
let interactive = ref false
let opaque_identity x = x

let ocaml_version =
  let version = Runtime.ocaml_version () in
  string_of_int (version / 100) ^ "." ^ string_of_int (version mod 100) ^ ".0"
