let empty = ""
let unsafe_get = get
let cat = ( ^ )
let of_bytes bytes = sub bytes 0 (length bytes)
let to_bytes = of_bytes
let equal a b = a = b
let compare = compare
let hash text = Hashtbl.hash text
let seeded_hash seed text = Hashtbl.seeded_hash seed text

let init count f =
  let text = make count '\000' in
  for i = 0 to count - 1 do Runtime.set_byte text i (f i) done;
  text

let iter f text = for i = 0 to length text - 1 do f (get text i) done
let iteri f text = for i = 0 to length text - 1 do f i (get text i) done
let map f text = init (length text) (fun i -> f (get text i))
let mapi f text = init (length text) (fun i -> f i (get text i))

let fold_left f first text =
  let rec from i result = if i = length text then result else from (i + 1) (f result (get text i))
  in
  from 0 first

let fold_right f text last =
  let rec from i result = if i < 0 then result else from (i - 1) (f (get text i) result) in
  from (length text - 1) last

let exists test text =
  let rec from i = i < length text && (test (get text i) || from (i + 1)) in
  from 0

let for_all test text = not (exists (fun c -> not (test c)) text)
let starts_with ~prefix text = length text >= length prefix && sub text 0 (length prefix) = prefix

let ends_with ~suffix text =
  let start = length text - length suffix in
  start >= 0 && sub text start (length suffix) = suffix

open struct
  let found = function Some i -> i | None -> raise Not_found

  let check name text first last =
    if first < 0 || last > length text then invalid_arg ("String." ^ name ^ " / Bytes." ^ name)
end

let index_opt text c = index_from_opt text 0 c
let rindex_opt text c = rindex_from_opt text (length text - 1) c
let index text c = found (index_opt text c)
let rindex text c = found (rindex_opt text c)
let index_from text i c = check "index_from" text i i; found (index_from_opt text i c)

let rindex_from text i c =
  check "rindex_from" text (i + 1) (i + 1); found (rindex_from_opt text i c)

let contains_from text i c = check "contains_from" text i i; index_from_opt text i c <> None

let rcontains_from text i c =
  check "rcontains_from" text i (i + 1); rindex_from_opt text i c <> None

let to_seq text = Seq.init (length text) (get text)
let to_seqi text = Seq.init (length text) (fun i -> (i, get text i))

let of_seq sequence =
  let buffer = Buffer.create 16 in
  Seq.iter (Buffer.add_char buffer) sequence;
  Buffer.contents buffer

open struct
  (* Folds over the bytes of a number, the most significant first. *)
  let read ~big_endian size add zero text at =
    let rec from i n =
      if i = size then n
      else
        from (i + 1) (add n (int_of_char (get text (at + if big_endian then i else size - 1 - i))))
    in
    from 0 zero

  let small big_endian size text at =
    read ~big_endian size (fun n byte -> n lsl 8 lor byte) 0 text at

  let signed bits n = (n lsl (63 - bits)) asr (63 - bits)

  let large big_endian text at =
    read ~big_endian 8 (fun n byte -> Int64.(logor (shift_left n 8) (of_int byte))) 0L text at
end

let get_uint8 text at = small true 1 text at
let get_int8 text at = signed 8 (get_uint8 text at)
let get_uint16_be text at = small true 2 text at
let get_uint16_le text at = small false 2 text at
let get_int16_be text at = signed 16 (get_uint16_be text at)
let get_int16_le text at = signed 16 (get_uint16_le text at)
let get_int32_be text at = Int32.of_int (small true 4 text at)
let get_int32_le text at = Int32.of_int (small false 4 text at)
let get_int64_be text at = large true text at
let get_int64_le text at = large false text at
let get_uint16_ne = get_uint16_le
let get_int16_ne = get_int16_le
let get_int32_ne = get_int32_le
let get_int64_ne = get_int64_le

(* An invalid sequence ends before the first byte that no valid one could have there. *)
let get_utf_8_uchar text at =
  let lead = int_of_char (get text at) in
  let size = if lead < 0xE0 then 2 else if lead < 0xF0 then 3 else 4 in
  let rec continue count u least most =
    let byte = if at + count < length text then int_of_char (get text (at + count)) else 0 in
    if count = size then Uchar.utf_decode size u
    else if byte < least || byte > most then Uchar.utf_decode_invalid count
    else continue (count + 1) ((u lsl 6) lor (byte land 0x3F)) 0x80 0xBF
  in
  let least = match lead with 0xE0 -> 0xA0 | 0xF0 -> 0x90 | _ -> 0x80 in
  let most = match lead with 0xED -> 0x9F | 0xF4 -> 0x8F | _ -> 0xBF in
  if lead < 0x80 then Uchar.utf_decode 1 lead
  else if lead < 0xC2 || lead > 0xF4 then Uchar.utf_decode_invalid 1
  else continue 1 (lead land (0x7F lsr size)) least most

(* Latin-1, as before OCaml 5. *)
let uppercase text = map Char.uppercase text
let lowercase text = map Char.lowercase text
let capitalize text = mapi (fun i c -> if i = 0 then Char.uppercase c else c) text
let uncapitalize text = mapi (fun i c -> if i = 0 then Char.lowercase c else c) text
