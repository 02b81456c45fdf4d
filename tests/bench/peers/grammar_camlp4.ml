(* Parses a file of definitions and adds up what they compute. Camlp4 and quotec both run this. *)
open Camlp4.PreCast

let file = Gram.Entry.mk "file";;

EXTEND Gram
  GLOBAL: file;
  file: [ [ all = LIST0 definition; EOI -> List.fold_left ( + ) 0 all ] ];
  definition: [ [ "def"; LIDENT; "("; LIST0 [ x = LIDENT -> x ] SEP ","; ")"; "="; e = sum; ";" -> e ] ];
  sum:
    [ LEFTA [ a = SELF; "+"; b = SELF -> a + b | a = SELF; "-"; b = SELF -> a - b ]
    | LEFTA [ a = SELF; "*"; b = SELF -> a * b ]
    | [ `INT (n, _) -> n
      | f = LIDENT; "("; xs = LIST1 sum SEP ","; ")" -> List.fold_left ( + ) (String.length f) xs
      | x = LIDENT -> String.length x
      | s = STRING -> String.length s
      | "("; e = SELF; ")" -> e ] ];
END;;

let () =
  let channel = open_in_bin Sys.argv.(1) in
  let text = really_input_string channel (in_channel_length channel) in
  print_int (Gram.parse_string file (Loc.mk Sys.argv.(1)) text)
