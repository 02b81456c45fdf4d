let stdin = stdin
let open_text = open_in
let open_bin = open_in
let close = close_in
let close_noerr = close_in

open struct
  let closing channel use = Fun.protect ~finally:(fun () -> close channel) (fun () -> use channel)
end

let with_open_text path use = closing (open_in path) use
let with_open_gen flags mode path use = closing (open_in_gen flags mode path) use
let with_open_bin = with_open_text
let input_line = Runtime.input_line
let input_char = Runtime.input_char
let input_all = Runtime.input_all
let input = input
let input_byte channel = Option.map Char.code (input_char channel)

let really_input_string channel count =
  try Some (really_input_string channel count) with End_of_file -> None

let length channel = Int64.of_int (in_channel_length channel)

let rec fold_lines f result channel =
  match input_line channel with Some line -> fold_lines f (f result line) channel | None -> result

let input_lines channel = List.rev (fold_lines (fun lines line -> line :: lines) [] channel)
let pos channel = Int64.of_int (pos_in channel)
let seek channel position = seek_in channel (Int64.to_int position)

let really_input channel bytes start count =
  try Some (really_input channel bytes start count) with End_of_file -> None
let open_gen = open_in_gen
let set_binary_mode = set_binary_mode_in
