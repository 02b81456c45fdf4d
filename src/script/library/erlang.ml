open struct
  let rec is_constant = function
    | <:erl.expr< $int:_$ >> | <:erl.expr< $flo:_$ >> | <:erl.expr< $chr:_$ >> -> true
    | <:erl.expr< $str:_$ >> -> true
    | part ->
        List.mem (Tree.kind part) [ "Binary"; "TypedSegment"; "BitType"; "RemoteFun"; "Atom" ]
        && List.for_all is_constant (Tree.children part)
end

(* A constant that has no value of its own, such as a huge integer, stays a tree. *)
let rec value = function
  | <:erl.expr< $`int:n$ >> -> n
  | <:erl.expr< $`flo:x$ >> -> x
  | <:erl.expr< $chr:code$ >> -> code
  | <:erl.expr< $str:text$ >> -> text
  | <:erl.expr< $bin:text$ >> -> Runtime.marked text
  | <:erl.expr< $bool:b$ >> -> b
  | <:erl.expr< $atom:name$ >> -> Runtime.marked (Runtime.tag name [])
  | <:erl.expr< [$list:elements$] >> -> List.map value elements
  | <:erl.expr< [$head$ | $tail$] >> ->
      let first = value head in
      let rest = value tail in
      (* A map's value is a list, and would be taken for more elements. *)
      first :: (if Tree.kind tail = "Map" then tail else rest)
  | <:erl.expr< {$list:parts$} >> -> Runtime.tuple (List.map value parts)
  | <:erl.expr< #{$list:fields$} >> -> Runtime.marked (List.map pair fields)
  | other when is_constant other -> other
  | other -> Tree.error other "expected a literal"

and pair = function
  | <:erl.field< $key$ => $x$ >> -> (value key, value x)
  | other -> Tree.error other "expected a literal"

let preprocess ?(includes = []) ?(defines = []) path =
  Reading.parsed (Runtime.preprocess includes defines path (Reading.contents path))

let make_module ?(local = []) name exported = Runtime.make_module name exported local
let exports_of forms = Tree.to_list (Runtime.exports_of forms)
