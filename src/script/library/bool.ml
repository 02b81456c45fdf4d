let not = not
let ( && ) = ( && )
let ( || ) = ( || )
let equal = ( = )
let compare = compare
let to_int b = if b then 1 else 0
let to_float b = float (to_int b)
let to_string = string_of_bool
let hash b = Hashtbl.hash b
let seeded_hash seed b = Hashtbl.seeded_hash seed b
