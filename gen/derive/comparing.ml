(* What [eq] and [ord] share: a walk over two values of a type at once. *)

#use "deriving.ml"

type comparison = {
  deriver : string;
  (* The name of the derived function, of the attribute that gives a field its own, and of the
     function that [List], [Option] and [Result] have for the job. *)
  prefix : string;
  answer : ctyp;
  (* For two values of OCaml's own types that have no parts. *)
  atoms : expr -> expr -> expr;
  (* Joins the answers for a value's parts. With none, the values are the same. *)
  in_turn : expr list -> expr;
  (* For values whose constructors differ. [rank] numbers a value's. *)
  by_rank : (unit -> expr) -> expr -> expr -> expr;
}

let of_two (body : expr -> expr -> expr) = <:expr< fun a b -> $body <:expr< a >> <:expr< b >>$ >>

let rec compare_part how { part_type = typ; part_attributes = attributes; value = a } (b : expr) =
  match (attribute_value how.deriver how.prefix attributes, Decl.shape typ) with
  | Some own, _ -> <:expr< $own$ $a$ $b$ >>
  | None, Named (parent, name, arguments) ->
      compare_named how typ (builtin how.deriver attributes parent name) parent name arguments a b
  | None, Variable name -> <:expr< $function_for_variable name$ $a$ $b$ >>
  | None, Any -> how.in_turn []
  | None, Alias (inner, _) -> compare_part how (part_of inner a) b
  | None, Tuple types ->
      let left = new_parts types and right = new_parts types in
      <:expr<
        let ($list:patterns_of left$) = $a$ and ($list:patterns_of right$) = $b$ in
        $compare_parts how left right$ >>
  | None, Tags (_, rows) ->
      let any = function
        | Tag (tag, [ _ ], _) -> <:patt< `$tag$ _ >>
        | row -> fst (take_row_apart how.deriver typ row)
      in
      compare_cases how (take_row_apart how.deriver typ) any rows a b
  | None, (Arrow _ | Other) -> cannot_derive how.deriver typ

and compare_parts how left right =
  how.in_turn (List.map2 (fun a b -> compare_part how a b.value) left right)

(* For one of the [cases], [apart] gives a new pattern each time, and [any] one with no parts. *)
and compare_cases :
      'case.
      comparison -> ('case -> patt * part list) -> ('case -> patt) -> 'case list -> expr -> expr ->
      expr =
 fun how apart any cases a b ->
  let both case =
    let first, left = apart case and second, right = apart case in
    <:match_case< ($first$, $second$) -> $compare_parts how left right$ >>
  in
  let ranked i case = <:match_case< ($any case$) -> $int:i$ >> in
  let rank () = <:expr< function $list:List.mapi ranked cases$ >> in
  match cases with
  | [] -> match_on a []
  | [ only ] -> <:expr< match ($a$, $b$) with $both only$ >>
  | _ -> <:expr< match ($a$, $b$) with $list:List.map both cases$ | _ -> $how.by_rank rank a b$ >>

and compare_named how typ builtin parent name arguments (a : expr) (b : expr) =
  let inner typ x y = compare_part how (part_of typ x) y in
  match (builtin, arguments) with
  | ("int" | "int32" | "int64" | "nativeint" | "float"), [] -> how.atoms a b
  | ("bool" | "char" | "string" | "bytes"), [] -> how.atoms a b
  | "unit", [] -> how.in_turn []
  | "ref", [ typ ] -> inner typ <:expr< ! $a$ >> <:expr< ! $b$ >>
  | "lazy_t", [ typ ] -> inner typ <:expr< Lazy.force $a$ >> <:expr< Lazy.force $b$ >>
  | "option", [ typ ] -> <:expr< Option.$lid:how.prefix$ $comparer how typ$ $a$ $b$ >>
  | "list", [ typ ] -> <:expr< List.$lid:how.prefix$ $comparer how typ$ $a$ $b$ >>
  | "result", [ good; bad ] ->
      <:expr< Result.$lid:how.prefix$ ~ok:$comparer how good$ ~error:$comparer how bad$ $a$ $b$ >>
  | "array", [ typ ] ->
      <:expr<
        let xs = $a$ and ys = $b$ in
        let rec from i =
          if i = Array.length xs then $how.in_turn []$
          else
            $how.in_turn [ inner typ <:expr< xs.(i) >> <:expr< ys.(i) >>; <:expr< from (i + 1) >> ]$
        in
        $let lengths = how.atoms <:expr< Array.length xs >> <:expr< Array.length ys >> in
         how.in_turn [ lengths; <:expr< from 0 >> ]$ >>
  | _ ->
      let own = function_for typ parent (prefixed how.prefix name) in
      <:expr< $own$ $list:List.map (comparer how) arguments$ $a$ $b$ >>

and comparer how typ =
  function_or how.deriver (prefixed how.prefix) typ (fun () ->
      of_two (fun a b -> compare_part how (part_of typ a) b))

let comparer_type how declaration =
  ignore (flags how.deriver [] declaration);
  type_of_function (fun typ -> <:ctyp< $typ$ -> $typ$ -> $how.answer$ >>) declaration

let define_comparer how declaration =
  let is_constant it = it.arguments = Positional [] in
  let any it =
    if is_constant it then <:patt< $uid:it.constructor$ >> else <:patt< $uid:it.constructor$ _ >>
  in
  let body a b =
    match (declaration.body, declaration.manifest) with
    | Variant all, _ when all <> [] && List.for_all is_constant all -> how.atoms a b
    | Variant all, _ -> compare_cases how take_apart any all a b
    | Record fields, _ -> compare_parts how (parts_of_record fields a) (parts_of_record fields b)
    | Abstract, Some typ ->
        let plain = as_manifest declaration typ in
        compare_part how (part_of typ (plain a)) (plain b)
    | Abstract, None | Extensible, _ -> no_definition how.deriver declaration
  in
  let name = prefixed how.prefix declaration.name in
  define declaration name (comparer_type how declaration) (of_two body)

let define_comparers how item = definitions (List.map (define_comparer how) (declarations item))

let declare_comparers how item =
  let declare_one it = declare (prefixed how.prefix it.name) (comparer_type how it) in
  List.map declare_one (declarations item)
