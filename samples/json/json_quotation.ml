(* <:json< ... >> is a value, or a pattern, of Yojson's type. *)
open Camlp4.PreCast

type json =
  | Null
  | Bool of bool
  | Int of string
  | Float of string
  | String of string
  | Array of json list
  | Object of (string * json) list
  | Hole of Loc.t * string * string

let document = Gram.Entry.mk "json";;

EXTEND Gram
  GLOBAL: document;
  document: [ [ v = value; EOI -> v ] ];
  value:
    [ [ "null" -> Null
      | "true" -> Bool true
      | "false" -> Bool false
      | n = INT -> Int n
      | "-"; n = INT -> Int ("-" ^ n)
      | x = FLOAT -> Float x
      | "-"; x = FLOAT -> Float ("-" ^ x)
      | s = STRING -> String s
      | "["; values = LIST0 value SEP ","; "]" -> Array values
      | "{"; members = LIST0 member SEP ","; "}" -> Object members
      | `ANTIQUOT (("" | "bool" | "int" | "flo" | "str" | "list") as kind, code) ->
          Hole (_loc, kind, code) ] ];
  member: [ [ key = STRING; ":"; v = value -> (key, v) ] ];
END;;

open struct
  let tags = [ "bool", "Bool"; "int", "Int"; "flo", "Float"; "str", "String"; "list", "List" ]

  let rec to_expr = function
    | Null -> <:expr< `Null >>
    | Bool b -> <:expr< `Bool $bool:b$ >>
    | Int n -> <:expr< `Int $int:n$ >>
    | Float x -> <:expr< `Float $flo:x$ >>
    | String s -> <:expr< `String $str:s$ >>
    | Array values -> <:expr< `List [ $list:List.map to_expr values$ ] >>
    | Object members ->
        let member (key, v) = <:expr< $str:key$, $to_expr v$ >> in
        <:expr< `Assoc [ $list:List.map member members$ ] >>
    | Hole (place, kind, code) ->
        let e = Gram.parse_string Syntax.expr place code in
        if kind = "" then e else <:expr< `$uid:List.assoc kind tags$ $e$ >>

  let rec to_patt = function
    | Null -> <:patt< `Null >>
    | Bool b -> <:patt< `Bool $bool:b$ >>
    | Int n -> <:patt< `Int $int:n$ >>
    | Float x -> <:patt< `Float $flo:x$ >>
    | String s -> <:patt< `String $str:s$ >>
    | Array values -> <:patt< `List [ $list:List.map to_patt values$ ] >>
    | Object members ->
        let member (key, v) = <:patt< $str:key$, $to_patt v$ >> in
        <:patt< `Assoc [ $list:List.map member members$ ] >>
    | Hole (place, kind, code) ->
        let p = Gram.parse_string Syntax.patt place code in
        if kind = "" then p else <:patt< `$uid:List.assoc kind tags$ $p$ >>

  let expander convert place _ text = convert (Gram.parse_string document place text)
end

let () =
  Syntax.Quotation.add "json" Syntax.Quotation.DynAst.expr_tag (expander to_expr);
  Syntax.Quotation.add "json" Syntax.Quotation.DynAst.patt_tag (expander to_patt)
