(* For each file that is named on stdin, prints a line with the offsets at which its tokens end. *)

let rec print_ends lexbuf =
  if Lexer.token lexbuf <> Parser.EOF then begin
    Printf.printf "%d " (Lexing.lexeme_end lexbuf);
    print_ends lexbuf
  end

let () =
  ignore (Warnings.parse_options false "-a");
  Warnings.parse_alert_option "-all";
  try
    while true do
      let channel = open_in_bin (read_line ()) in
      Lexer.init ();
      (try print_ends (Lexing.from_channel channel) with Lexer.Error _ -> ());
      print_newline ();
      close_in channel
    done
  with End_of_file -> ()
