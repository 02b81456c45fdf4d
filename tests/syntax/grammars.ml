(* Each line of input is the name of an entry, a space, and a text for it. *)
open Camlp4.PreCast
module Gram = MakeGram (Lexer)

let node name parts = "(" ^ String.concat " " (name :: parts) ^ ")"
let at place = Printf.sprintf "@%d-%d" (Loc.start_off place) (Loc.stop_off place)
let line = Gram.Entry.mk "line"
let term = Gram.Entry.mk "term"
let lists = Gram.Entry.mk "lists"
let tokens = Gram.Entry.mk "tokens"
;;

EXTEND Gram
  GLOBAL: line term lists tokens;
  line:
    [ [ "term"; t = term; EOI -> t
      | "lists"; l = lists; `EOI -> l
      | "tokens"; ts = LIST0 tokens; EOI -> node "all" ts ] ];
  term:
    [ "top" RIGHTA
        [ "if"; c = SELF; "then"; a = SELF; "else"; b = SELF -> node "if" [ c; a; b ]
        | "if"; c = SELF; "then"; a = SELF -> node "when" [ c; a ]
        | "let"; x = LIDENT; "="; v = term; "in"; b = term LEVEL "top" -> node "let" [ x; v; b ] ]
    | "test" NONA [ a = SELF; "<"; b = SELF -> node "<" [ a; b ] ]
    | "sum" LEFTA
        [ a = SELF; op = [ "+" | "-" ]; b = SELF -> node op [ a; b ]
        | a = SELF; "%"; b = SELF -> node "%" [ a; b ] ]
    | "power" RIGHTA [ a = term; "^"; b = term -> node "^" [ a; b; at _loc ] ]
    | "sign" [ "-"; a = NEXT -> node "neg" [ a ] | "@"; a = term LEVEL "atom"; "@" -> node "at" [ a ] ]
    | "atom"
        [ n = INT -> n
        | x = LIDENT; "("; xs = LIST0 term SEP ","; ")" -> node x xs
        | x = LIDENT -> x ^ at _loc
        | "("; t = SELF; ")" -> t ] ];
  lists:
    [ [ "["; xs = LIST1 pair SEP ";"; last = OPT [ "|"; x = UIDENT -> x ]; "]" ->
          node "list" (xs @ Option.to_list last)
      | "("; ")" -> "unit"
      | "("; xs = chain; ")" -> xs
      | "{"; xs = LIST1 [ x = LIDENT -> x | n = INT; "!" -> n ]; OPT ";"; "}" -> node "set" xs ] ];
  pair: [ [ (a, b) = both -> node "pair" [ a; b ] | x = INT -> x ] ];
  both: [ [ a = LIDENT; "="; b = LIDENT -> (a, b) ] ];
  chain: [ [ x = LIDENT; rest = SELF -> node x [ rest ] | -> "end" ] ];
  tokens:
    [ [ `INT (n, text) -> node "int" [ string_of_int (n + 1); text ]
      | `INT32 (n, _) -> Int32.to_string n
      | `INT64 (n, _) -> Int64.to_string n
      | `FLOAT (x, _) -> string_of_float x
      | `CHAR (c, _) -> string_of_int (Char.code c)
      | `STRING (s, _) -> String.escaped s
      | `UIDENT ("Yes" | "No" as answer) -> node "answer" [ answer ]
      | LIDENT "soft"; x = UIDENT -> node "soft" [ x ]
      | x = LIDENT -> x
      | x = UIDENT -> node "upper" [ x ]
      | x = LABEL -> node "label" [ x ]
      | x = "=" -> Gram.Token.extract_string x
      | x = SYMBOL -> node "symbol" [ x ] ] ];
END;;

EXTEND Gram
  term: AFTER "sum" [ "product" [ a = SELF; "*"; b = SELF -> node "*" [ a; b ] ] ];
  term: BEFORE "atom" [ [ a = SELF; "!" -> node "!" [ a ] ] ];
  term: LEVEL "atom" [ [ n = INT -> "#" ^ n | "{"; "}" -> "{}" ] ];
  term: FIRST [ RIGHTA [ a = SELF; "$"; b = SELF -> node "$" [ a; b ] ] ];
  term: LAST [ [ x = UIDENT -> x ] ];
  term: [ [ a = SELF; "&"; b = SELF -> node "&" [ a; b ] ] ];
END;;

DELETE_RULE Gram term: SELF; "%"; SELF END;;

EXTEND Gram term: LEVEL "atom" [ [ "{"; [ "+" | "-" ] -> "sign" ] ]; END;;
DELETE_RULE Gram term: "{"; [ "+" | "-" ] END;;

let () =
  try
    while true do
      let text = read_line () in
      print_endline
        (try Gram.parse_string line (Loc.mk "input") text with Loc.Exc_located _ -> "refused")
    done
  with End_of_file -> ()
