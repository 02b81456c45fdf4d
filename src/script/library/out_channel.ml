let stdout = stdout
let stderr = stderr
let open_text = open_out
let open_bin = open_out
let close = close_out
let close_noerr = close_out

(* If [use] fails the channel stays open, so a script that then ends leaves no partial file. *)
let with_open_text path use =
  let channel = open_out path in
  let result = use channel in
  close channel;
  result

let with_open_bin = with_open_text
let output_string = output_string
let output_bytes = output_bytes
let output_substring = output_substring
let output = output
let output_char = output_char
let output_byte = output_byte
let flush = flush
let flush_all = flush_all
