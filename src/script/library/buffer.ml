let to_bytes = contents
let clear buffer = truncate buffer 0
let reset = clear
let add_bytes = add_string
let add_subbytes = add_substring
let add_buffer buffer other = add_string buffer (contents other)
let output_buffer channel buffer = output_string channel (contents buffer)
let blit buffer start bytes at count = Bytes.blit (sub buffer start count) 0 bytes at count

let add_channel buffer channel count =
  if count < 0 then invalid_arg "Buffer.add_channel";
  let rec copy wanted =
    let bytes = Bytes.create (min wanted 65536) in
    let read = input channel bytes 0 (Bytes.length bytes) in
    add_subbytes buffer bytes 0 read;
    if read = 0 then raise End_of_file else if read < wanted then copy (wanted - read)
  in
  if count > 0 then copy count

let add_substitute buffer lookup text =
  let size = String.length text in
  let is_name = function 'a' .. 'z' | 'A' .. 'Z' | '0' .. '9' | '_' -> true | _ -> false in
  let rec name_end i = if i < size && is_name text.[i] then name_end (i + 1) else i in
  let rec closing opener closer depth i =
    if i = size then raise Not_found
    else if text.[i] = closer then
      if depth = 0 then i else closing opener closer (depth - 1) (i + 1)
    else closing opener closer (if text.[i] = opener then depth + 1 else depth) (i + 1)
  in
  let rec from i =
    if i < size then
      match text.[i] with
      | '\\' when i + 1 < size && text.[i + 1] = '$' -> add_char buffer '$'; from (i + 2)
      | '$' when i + 1 = size -> raise Not_found
      | '$' when text.[i + 1] = '(' -> variable (i + 2) (closing '(' ')' 0 (i + 2)) 1
      | '$' when text.[i + 1] = '{' -> variable (i + 2) (closing '{' '}' 0 (i + 2)) 1
      | '$' -> variable (i + 1) (name_end (i + 1)) 0
      | c -> add_char buffer c; from (i + 1)
  and variable first last closers =
    add_string buffer (lookup (String.sub text first (last - first))); from (last + closers)
  in
  from 0

let to_seq buffer = String.to_seq (contents buffer)
let to_seqi buffer = String.to_seqi (contents buffer)
let add_seq buffer sequence = Seq.iter (add_char buffer) sequence
let of_seq sequence = let buffer = create 16 in add_seq buffer sequence; buffer

open struct
  let add_number size set buffer n =
    let bytes = Bytes.create size in
    set bytes 0 n;
    add_bytes buffer bytes
end

let add_int8 buffer n = add_number 1 Bytes.set_int8 buffer n
let add_int16_be buffer n = add_number 2 Bytes.set_int16_be buffer n
let add_int16_le buffer n = add_number 2 Bytes.set_int16_le buffer n
let add_int32_be buffer n = add_number 4 Bytes.set_int32_be buffer n
let add_int32_le buffer n = add_number 4 Bytes.set_int32_le buffer n
let add_int64_be buffer n = add_number 8 Bytes.set_int64_be buffer n
let add_int64_le buffer n = add_number 8 Bytes.set_int64_le buffer n
let add_uint8 = add_int8
let add_uint16_be = add_int16_be
let add_uint16_le = add_int16_le
let add_uint16_ne = add_int16_le
let add_int16_ne = add_int16_le
let add_int32_ne = add_int32_le
let add_int64_ne = add_int64_le

open struct
  let add_utf_16 add_unit buffer u =
    if u < 0x10000 then add_unit buffer u
    else begin
      add_unit buffer (0xD800 + ((u - 0x10000) lsr 10));
      add_unit buffer (0xDC00 + (u land 0x3FF))
    end
end

let add_utf_16be_uchar buffer u = add_utf_16 add_uint16_be buffer u
let add_utf_16le_uchar buffer u = add_utf_16 add_uint16_le buffer u
