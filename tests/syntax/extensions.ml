(* Camlp4 loads this as a syntax extension, and quotec as a macro script. *)
open Camlp4.PreCast
open Syntax

let words _loc text =
  List.filter (fun word -> word <> "") (String.split_on_char ' ' text)

let () =
  let expr _loc _ text =
    List.fold_right (fun w rest -> <:expr< $`str:w$ :: $rest$ >>) (words _loc text) <:expr< [] >>
  and patt _loc _ text =
    List.fold_right (fun w rest -> <:patt< $`str:w$ :: $rest$ >>) (words _loc text) <:patt< [] >>
  and items _loc _ text =
    List.fold_right
      (fun w rest -> <:str_item< let $lid:w$ = $`str:w$;; $rest$ >>)
      (words _loc text) <:str_item< >>
  in
  Quotation.add "w" Quotation.DynAst.expr_tag expr;
  Quotation.add "w" Quotation.DynAst.patt_tag patt;
  Quotation.add "names" Quotation.DynAst.str_item_tag items;
  Quotation.default := "w"
;;

EXTEND Gram
  GLOBAL: expr patt ctyp str_item sig_item;
  expr: LEVEL "top"
    [ [ "unless"; c = expr; "then"; e = expr LEVEL "top" -> <:expr< if $c$ then () else $e$ >>
      | "let"; "assume"; c = expr; "in"; e = expr -> <:expr< (assert $c$; $e$) >> ] ];
  expr: AFTER "<" [ "pair" LEFTA [ a = SELF; "with_"; b = SELF -> <:expr< pair $a$ $b$ >> ] ];
  expr: AFTER "pair" [ RIGHTA [ a = SELF; "onto"; b = SELF -> <:expr< onto $a$ $b$ >> ] ];
  expr: LEVEL "+" [ [ a = SELF; "plus"; b = SELF -> <:expr< plus $a$ $b$ >> ] ];
  expr: LEVEL "simple" [ [ "sum"; "("; xs = LIST1 item SEP ";"; ")" ->
    List.fold_left (fun a b -> <:expr< add $a$ $b$ >>) <:expr< 0 >> xs ] ];
  item: [ [ e = expr LEVEL "top" -> e ] ];
  patt: LEVEL "simple" [ [ "nothing" -> <:patt< None >> ] ];
  patt: LEVEL "|" [ [ a = SELF; "or_else"; b = SELF -> <:patt< ($a$ | $b$) >> ] ];
  ctyp: LEVEL "simple" [ [ "maybe"; "("; t = ctyp; ")" -> <:ctyp< $t$ option >> ] ];
  ctyp: AFTER "arrow" [ [ a = SELF; "either"; b = SELF -> <:ctyp< ($a$, $b$) choice >> ] ];
  str_item: LEVEL "top"
    [ [ "const"; n = LIDENT; "="; e = expr -> <:str_item< let $lid:n$ = $e$ >> ] ];
  sig_item: LEVEL "top"
    [ [ "const"; n = LIDENT; ":"; t = ctyp -> <:sig_item< val $lid:n$ : $t$ >> ] ];
END;;
