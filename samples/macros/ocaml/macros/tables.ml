(* A lookup table, computed while the program is compiled. *)

let crc_of_byte polynomial byte =
  let step crc _ = if crc land 1 = 1 then polynomial lxor (crc lsr 1) else crc lsr 1 in
  List.fold_left step byte (List.init 8 Fun.id)

let crc_table polynomial =
  <:expr< $term:Array.init 256 (crc_of_byte (Tree.value polynomial))$ >>
