let compare = String.compare
let equal = String.equal
let string = Runtime.md5
let bytes = string

let substring text start length =
  if start < 0 || length < 0 || start > String.length text - length then
    invalid_arg "Digest.substring"
  else string (String.sub text start length)

let subbytes = substring

let channel source length =
  string (if length < 0 then Runtime.input_all source else really_input_string source length)

let file path = string (Reading.contents path)
let output = output_string
let input source = really_input_string source 16

let to_hex digest =
  if String.length digest <> 16 then invalid_arg "Digest.to_hex";
  String.concat "" (List.init 16 (fun i -> Printf.sprintf "%02x" (Char.code digest.[i])))

let of_hex text =
  let is_digit = function '0' .. '9' | 'a' .. 'f' | 'A' .. 'F' -> true | _ -> false in
  if String.length text <> 32 || not (String.for_all is_digit text) then
    invalid_arg "Digest.from_hex";
  String.init 16 (fun i -> Char.chr (int_of_string ("0x" ^ String.sub text (2 * i) 2)))

let from_hex = of_hex
