let rec value = function
  | <:expr< $`int:n$ >> -> n
  | <:expr< $`int32:n$ >> -> n
  | <:expr< $`int64:n$ >> -> n
  | <:expr< $`nativeint:n$ >> -> n
  | <:expr< $`flo:x$ >> -> x
  | <:expr< Stdlib.infinity >> | <:expr< infinity >> -> infinity
  | <:expr< Stdlib.neg_infinity >> | <:expr< neg_infinity >> -> neg_infinity
  | <:expr< Stdlib.nan >> | <:expr< nan >> -> nan
  | <:expr< $chr:c$ >> -> c
  | <:expr< $str:text$ >> -> text
  | <:expr< $bool:b$ >> -> b
  | <:expr< () >> -> ()
  | <:expr< None >> -> None
  | <:expr< Some $x$ >> -> Some (value x)
  | <:expr< `$name$ >> -> Runtime.tag name []
  | <:expr< `$name$ $x$ >> -> Runtime.tag name [ value x ]
  | <:expr< $uid:name$ >> -> Runtime.construct name []
  | <:expr< $uid:name$ ($first$, $second$, $list:rest$) >> ->
      Runtime.construct name (List.map value (first :: second :: rest))
  | <:expr< $uid:name$ $x$ >> -> Runtime.construct name [ value x ]
  | <:expr< { $list:fields$ } >> -> Runtime.record (List.map field fields)
  | <:expr< [ $list:elements$ ] >> -> List.map value elements
  | <:expr< $head$ :: $tail$ >> -> let first = value head in first :: value tail
  | <:expr< [| $list:elements$ |] >> -> Array.of_list (List.map value elements)
  | <:expr< ($first$, $second$, $list:rest$) >> ->
      Runtime.tuple (List.map value (first :: second :: rest))
  | other -> Tree.error other "expected a literal"

and field = function
  | <:rec_binding< $lid:name$ = $x$ >> -> (name, value x)
  | other -> Tree.error other "expected a literal"
