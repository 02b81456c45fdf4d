let stdout = stdout
let stderr = stderr
let open_text = open_out
let open_bin = open_out
let close = close_out
let close_noerr = close_out

(* If [use] fails the channel stays open, so a script that then ends leaves no partial file. *)
open struct
  let closing channel use =
    let result = use channel in
    close channel;
    result
end

let with_open_text path use = closing (open_out path) use
let with_open_gen flags mode path use = closing (open_out_gen flags mode path) use
let with_open_bin = with_open_text
let output_string = output_string
let output_bytes = output_bytes
let output_substring = output_substring
let output = output
let output_char = output_char
let output_byte = output_byte
let flush = flush
let flush_all = flush_all
let open_gen = open_out_gen
let length channel = Int64.of_int (out_channel_length channel)
let pos channel = Int64.of_int (pos_out channel)
let seek channel position = seek_out channel (Int64.to_int position)
let set_binary_mode = set_binary_mode_out
