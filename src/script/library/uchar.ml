(* A scalar value is its number. *)
let min = 0
let max = 0x10FFFF
let bom = 0xFEFF
let rep = 0xFFFD
let is_valid n = (min <= n && n < 0xD800) || (0xDFFF < n && n <= max)

let of_int n =
  if is_valid n then n else invalid_arg (Printf.sprintf "%X is not an Unicode scalar value" n)

let to_int u = u
let of_char = int_of_char
let is_char u = u < 256

let to_char u =
  if is_char u then Char.chr u
  else invalid_arg (Printf.sprintf "U+%04X is not a latin1 character" u)

let equal = ( = )
let compare = compare
let hash = to_int
let unsafe_of_int n = n
let unsafe_to_char = Char.unsafe_chr

let succ u =
  if u = max then invalid_arg "U+10FFFF has no successor" else if u = 0xD7FF then 0xE000 else u + 1

let pred u =
  if u = min then invalid_arg "U+0000 has no predecessor" else if u = 0xE000 then 0xD7FF else u - 1

let utf_8_byte_length u =
  if u < 0x80 then 1 else if u < 0x800 then 2 else if u < 0x10000 then 3 else 4

let utf_16_byte_length u = if u < 0x10000 then 2 else 4

(* A decoding is the bytes that were read, and the character if they were valid. *)
let utf_decode length u = (length, Some u)
let utf_decode_invalid length = (length, None)
let utf_decode_length (length, _) = length
let utf_decode_is_valid (_, u) = u <> None
let utf_decode_uchar (_, u) = Option.value u ~default:rep
