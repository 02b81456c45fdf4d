exception Break

val argv : string array
val executable_name : string
val os_type : string
val ocaml_version : string
val unix : bool
val win32 : bool
val cygwin : bool
val big_endian : bool
val word_size : int
val int_size : int
val max_string_length : int
val max_array_length : int
val interactive : bool ref
val opaque_identity : 'a -> 'a
val time : unit -> float
val getenv : string -> string
val getenv_opt : string -> string option
val getcwd : unit -> string
val command : string -> int
val file_exists : string -> bool
val is_directory : string -> bool
val is_regular_file : string -> bool
val readdir : string -> string array
val mkdir : string -> int -> unit
val remove : string -> unit
val rmdir : string -> unit
val rename : string -> string -> unit
