let code = int_of_char
let compare a b = code a - code b
let equal a b = code a = code b
let hash c = Hashtbl.hash c
