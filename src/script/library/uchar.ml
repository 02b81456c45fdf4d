(* A scalar value is its number. *)
let min = 0
let max = 0x10FFFF
let bom = 0xFEFF
let rep = 0xFFFD
let is_valid n = (min <= n && n < 0xD800) || (0xDFFF < n && n <= max)
let of_int n = if is_valid n then n else invalid_arg (Printf.sprintf "%X is not an Unicode scalar value" n)
let to_int u = u
let of_char = int_of_char
let is_char u = u < 256
let to_char u = if is_char u then Char.chr u else invalid_arg (Printf.sprintf "U+%04X is not a latin1 character" u)
let equal = ( = )
let compare = compare
let hash = to_int
