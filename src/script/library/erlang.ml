let rec term value =
  let terms = List.map term and atom name = <:erl.expr< $atom:to_atom name$ >> in
  let map pairs =
    let field (key, x) = <:erl.field< $key$ => $term x$ >> in
    <:erl.expr< #{$list:List.map field pairs$} >>
  in
  match Reflect.view value with
  | `Tree tree -> tree
  | `Int n | `Int32 n | `Int64 n | `Nativeint n -> <:erl.expr< $int:n$ >>
  | `Float x -> <:erl.expr< $flo:x$ >>
  | `Char c -> <:erl.expr< $chr:c$ >>
  | `String text -> <:erl.expr< $str:text$ >>
  | `Bool b -> <:erl.expr< $bool:b$ >>
  | `Unit () -> <:erl.expr< {} >>
  | `Option None -> <:erl.expr< undefined >>
  | `Option (Some x) -> term x
  | `List elements -> <:erl.expr< [$list:terms elements$] >>
  | `Array elements -> <:erl.expr< [$list:Array.map term elements$] >>
  | `Tuple parts -> <:erl.expr< {$list:terms parts$} >>
  | `Map pairs -> map (List.map (fun (key, x) -> (term key, x)) pairs)
  | `Record fields -> map (List.map (fun (name, x) -> (<:erl.expr< $atom:name$ >>, x)) fields)
  | `Constructor (name, []) | `Variant (name, []) -> atom name
  | `Constructor (name, arguments) | `Variant (name, arguments) ->
      <:erl.expr< {$atom name$, $list:terms arguments$} >>

let rec value = function
  | <:erl.expr< $`int:n$ >> -> n
  | <:erl.expr< $`flo:x$ >> -> x
  | <:erl.expr< $chr:code$ >> -> code
  | <:erl.expr< $str:text$ >> | <:erl.expr< $bin:text$ >> -> text
  | <:erl.expr< $bool:b$ >> -> b
  | <:erl.expr< $atom:name$ >> -> Runtime.tag name
  | <:erl.expr< [$list:elements$] >> -> List.map value elements
  | <:erl.expr< [$head$ | $tail$] >> -> let first = value head in first :: value tail
  | <:erl.expr< {$list:parts$} >> -> Runtime.tuple (List.map value parts)
  | <:erl.expr< #{$list:fields$} >> -> List.map pair fields
  | other -> Tree.error other "expected a literal"

and pair = function
  | <:erl.field< $key$ => $x$ >> -> (value key, value x)
  | other -> Tree.error other "expected a literal"

let preprocess ?(includes = []) ?(defines = []) path =
  Reading.parsed (Runtime.preprocess includes defines path (Reading.contents path))

let make_module ?(local = []) name exported = Runtime.make_module name exported local
let exports_of forms = Tree.to_list (Runtime.exports_of forms)
