let rec term value =
  let terms = List.map term in
  match Reflect.view value with
  | `Tree tree -> tree
  | `Int n -> <:expr< $int:n$ >>
  | `Int32 n -> <:expr< $int32:n$ >>
  | `Int64 n -> <:expr< $int64:n$ >>
  | `Nativeint n -> <:expr< $nativeint:n$ >>
  | `Float x -> <:expr< $flo:x$ >>
  | `Char c -> <:expr< $chr:c$ >>
  | `String text -> <:expr< $str:text$ >>
  | `Bool b -> <:expr< $bool:b$ >>
  | `Unit () -> <:expr< () >>
  | `Option None -> <:expr< None >>
  | `Option (Some x) -> <:expr< Some $term x$ >>
  | `List elements -> <:expr< [ $list:terms elements$ ] >>
  | `Map pairs -> <:expr< [ $list:terms pairs$ ] >>
  | `Array elements -> <:expr< [| $list:Array.map term elements$ |] >>
  | `Tuple parts -> <:expr< ($tup:terms parts$) >>
  | `Record fields ->
      let field (name, x) = <:rec_binding< $lid:name$ = $term x$ >> in
      <:expr< { $list:List.map field fields$ } >>
  | `Constructor (name, []) -> <:expr< $uid:name$ >>
  | `Constructor (name, arguments) -> <:expr< $uid:name$ ($tup:terms arguments$) >>
  | `Variant (name, []) -> <:expr< `$name$ >>
  | `Variant (name, [ argument ]) -> <:expr< `$name$ $term argument$ >>

let rec value = function
  | <:expr< $`int:n$ >> -> n
  | <:expr< $`int32:n$ >> -> n
  | <:expr< $`int64:n$ >> -> n
  | <:expr< $`nativeint:n$ >> -> n
  | <:expr< $`flo:x$ >> -> x
  | <:expr< $chr:c$ >> -> c
  | <:expr< $str:text$ >> -> text
  | <:expr< $bool:b$ >> -> b
  | <:expr< () >> -> ()
  | <:expr< None >> -> None
  | <:expr< Some $x$ >> -> Some (value x)
  | <:expr< `$name$ >> -> Runtime.tag name
  | <:expr< [ $list:elements$ ] >> -> List.map value elements
  | <:expr< $head$ :: $tail$ >> -> let first = value head in first :: value tail
  | <:expr< [| $list:elements$ |] >> -> Array.of_list (List.map value elements)
  | <:expr< ($first$, $second$, $list:rest$) >> ->
      Runtime.tuple (List.map value (first :: second :: rest))
  | other -> Tree.error other "expected a literal"
