type t

val name : t -> string -> string
val fresh : t -> string -> string
val reserve : t -> string -> unit
val reserve_all : t -> _ trees -> unit
val snake_case : string -> string
val camel_case : string -> string
val pascal_case : string -> string
val upper_case : string -> string
