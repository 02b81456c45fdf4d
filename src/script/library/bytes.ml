(* Bytes are strings that a script may change. *)

open struct
  let blit_bytes = blit
end

include String

let blit_string = blit
let blit = blit_bytes
let set = Runtime.set_byte
let unsafe_set = set
let create count = make count '\000'
let copy = of_bytes
let of_string = copy
let to_string = copy
let unsafe_of_string text = text
let unsafe_to_string bytes = bytes
let sub_string = sub

let extend bytes left right =
  let result = create (length bytes + left + right) in
  let skipped = max 0 (-left) and at = max 0 left in
  let kept = min (length bytes - skipped) (length result - at) in
  if kept > 0 then blit bytes skipped result at kept;
  result

open struct
  (* [byte i] is the number's byte of weight 256 to the power [i]. *)
  let write big_endian size byte bytes at =
    ignore (get bytes at, get bytes (at + size - 1));
    for i = 0 to size - 1 do
      set bytes (at + if big_endian then size - 1 - i else i) (Char.unsafe_chr (byte i))
    done

  let small big_endian size bytes at n = write big_endian size (fun i -> n asr (8 * i)) bytes at

  let large big_endian bytes at n =
    write big_endian 8 (fun i -> Int64.(to_int (shift_right n (8 * i)))) bytes at
end

let set_int8 bytes at n = small true 1 bytes at n
let set_int16_be bytes at n = small true 2 bytes at n
let set_int16_le bytes at n = small false 2 bytes at n
let set_int32_be bytes at n = small true 4 bytes at (Int32.to_int n)
let set_int32_le bytes at n = small false 4 bytes at (Int32.to_int n)
let set_int64_be bytes at n = large true bytes at n
let set_int64_le bytes at n = large false bytes at n
let set_uint8 = set_int8
let set_uint16_be = set_int16_be
let set_uint16_le = set_int16_le
let set_uint16_ne = set_int16_le
let set_int16_ne = set_int16_le
let set_int32_ne = set_int32_le
let set_int64_ne = set_int64_le
let unsafe_blit = blit
let unsafe_blit_string = blit_string
let unsafe_fill = fill

let set_utf_8_uchar bytes at u =
  let buffer = Buffer.create 4 in
  Buffer.add_utf_8_uchar buffer u;
  let size = Buffer.length buffer in
  ignore (get bytes at);
  if at + size > length bytes then 0 else (Buffer.blit buffer 0 bytes at size; size)
