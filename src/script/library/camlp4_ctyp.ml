(* Camlp4's constructors of types and of their declarations, as views. *)

open Camlp4_nodes

let name at = function
  | <:ident< $uid:c$ >> -> <:constructor@at< $uid:c$ >>
  | i -> <:ctyp@at< $id:i$ >>

(* A type that stands among tags or methods. *)
let included row = if is "InheritedRow" row then List.hd (Tree.children row) else row

let as_name t =
  match included t with
  | <:constructor@at< $uid:c$ >> -> Some (at, c)
  | <:ctyp@at< $id:i$ >> -> Some (at, i)
  | _ -> None

(* Camlp4 also joins type variables and tags by application. *)
let apply at head t =
  match head with
  | <:ctyp< ($list:earlier$) $id:c$ >> -> <:ctyp@at< ($list:earlier$, $t$) $id:c$ >>
  | _ -> Tree.concat [ head; t ]

let as_application t =
  match included t with
  | <:ctyp@at< ($list:arguments$) $id:c$ >> when arguments <> [] ->
      let earlier, last = split_last arguments in
      Some (at, <:ctyp@at< ($list:earlier$) $id:c$ >>, last)
  | whole -> (
      match Tree.to_list whole with
      | first :: (_ :: _ as rest) when is "TypeVariable" first ->
          Some (Tree.loc first, first, Tree.concat rest)
      | _ -> None)

let arrow at a b = <:ctyp@at< $list:[ a ]$ -> $b$ >>

let as_arrow = function
  | <:ctyp@at< $a$ -> $b$ >> -> Some (at, a, b)
  | <:ctyp@at< $list:first :: rest$ -> $b$ >> -> Some (at, first, <:ctyp@at< $list:rest$ -> $b$ >>)
  | _ -> None

let variable_name = function <:ctyp< '$a$ >> -> a | t -> Tree.error t "expected a type variable"
let alias at t a = <:ctyp@at< $t$ as '$variable_name a$ >>
let as_alias = function <:ctyp@at< $t$ as '$a$ >> -> Some (at, t, <:ctyp@at< '$a$ >>) | _ -> None

(* Parts that have no quotation of their own *)

let type_of_field = function <:field< $lid:_$ : $t$ >> -> t

let scheme at variables t =
  type_of_field <:field@at< f : $list:List.map variable_name (Tree.to_list variables)$ . $t$ >>

let as_scheme whole =
  match if is "Polymorphic" whole then <:field< f : $whole$ >> else whole with
  | <:field< f : $list:names$ . $t$ >> when is "Polymorphic" whole ->
      Some (Tree.loc whole, Tree.concat (List.map (fun a -> <:ctyp< '$a$ >>) names), t)
  | _ -> None

let abstract at types t =
  let rec names = function
    | <:ctyp< ($list:others$) $lid:a$ >> -> a :: List.concat_map names others
    | other -> Tree.error other "expected a type's name"
  in
  match <:binding@at< x : type $list:names types$ . $t$ = x >> with <:binding< x : $t$ = x >> -> t

let as_abstract whole =
  match if is "LocallyAbstract" whole then <:binding< x : $whole$ = x >> else whole with
  | <:binding< x : type $lid:a$ $list:others$ . $t$ = x >> ->
      let others = List.map (fun b -> <:ctyp< $lid:b$ >>) others in
      Some (Tree.loc whole, <:ctyp< ($list:others$) $lid:a$ >>, t)
  | _ -> None

let parameter = function <:type_decl< $p$ t >> -> p
let declared p = if is "Variance" p then <:type_decl< $p$ t >> else p

let as_covariant p =
  match declared p with <:type_decl@at< +'$a$ t >> when is "Variance" p -> Some (at, a) | _ -> None

let as_contravariant p =
  match declared p with <:type_decl@at< -'$a$ t >> when is "Variance" p -> Some (at, a) | _ -> None

let as_anonymous written p = if p = parameter written then Some (Tree.loc p) else None

(* Constructors, tags and fields *)

let with_arguments at head types =
  match head with
  | <:constructor< `$tag$ >> -> <:constructor@at< `$tag$ of $list:types$ >>
  | <:constructor< $uid:c$ >> -> <:constructor@at< $uid:c$ of $types$ >>
  | _ -> Tree.error head "expected a constructor or a tag"

let as_with_arguments = function
  | <:constructor@at< $uid:c$ of $types$ >> -> Some (at, <:constructor@at< $uid:c$ >>, types)
  | <:constructor@at< `$tag$ of $list:types$ >> when types <> [] ->
      Some (at, <:constructor@at< `$tag$ >>, Tree.concat types)
  | _ -> None

let tag_name = function <:constructor< `$tag$ >> -> tag | t -> Tree.error t "expected a tag"
let conjunctive at tag types = <:constructor@at< `$tag_name tag$ of & $list:types$ >>

let as_conjunctive = function
  | <:constructor@at< `$tag$ of & $list:types$ >> ->
      Some (at, <:constructor@at< `$tag$ >>, Tree.concat types)
  | _ -> None

let colon at head t =
  match (head, t) with
  | <:constructor< $uid:c$ >>, <:ctyp< $list:arguments$ -> $result$ >> ->
      <:constructor@at< $uid:c$ : $list:arguments$ -> $result$ >>
  | <:constructor< $uid:c$ >>, _ -> <:constructor@at< $uid:c$ : $t$ >>
  | _, <:field< mutable anonymous' : $t$ >> -> <:field@at< mutable $head$ : $t$ >>
  | _ -> <:field@at< $head$ : $t$ >>

let as_colon = function
  | <:field< mutable anonymous' : $_$ >> -> None
  | <:field@at< mutable $lid:f$ : $t$ >> ->
      Some (at, <:ctyp@at< $lid:f$ >>, <:field@at< mutable anonymous' : $t$ >>)
  | <:field@at< $lid:f$ : $t$ >> -> Some (at, <:ctyp@at< $lid:f$ >>, t)
  | <:constructor@at< $uid:c$ : $list:arguments$ -> $result$ >> ->
      Some (at, <:constructor@at< $uid:c$ >>, <:ctyp@at< $list:arguments$ -> $result$ >>)
  | _ -> None

let bounded at rows present =
  <:ctyp@at< [< $rows$ > $list:List.map tag_name (Tree.to_list present)$ ] >>

let as_bounded = function
  | <:ctyp@at< [< $rows$ > $list:tags$ ] >> when tags <> [] ->
      Some (at, rows, Tree.concat (List.map (fun tag -> <:constructor< `$tag$ >>) tags))
  | _ -> None

(* Declarations *)

let manifest at equation = function
  | <:type_decl< anonymous' = private $body$ >> ->
      <:type_decl@at< anonymous' = $equation$ = private $body$ >>
  | body -> <:type_decl@at< anonymous' = $equation$ = $body$ >>

let as_manifest = function
  | <:type_decl@at< anonymous' = $equation$ = private $body$ >> ->
      Some (at, equation, <:type_decl@at< anonymous' = private $body$ >>)
  | <:type_decl@at< anonymous' = $equation$ = $body$ >> -> Some (at, equation, body)
  | _ -> None

let declaration at name parameters definition constraints =
  let equality (a, b) =
    match <:type_decl< t constraint $a$ = $b$ >> with <:type_decl< t constraint $list:c$ >> -> c
  in
  let ps = parameters and cs = List.concat_map equality constraints in
  match definition with
  | <:type_decl< anonymous' = $equation$ = $private:p$ $body$ >> ->
      <:type_decl@at<
        ($list:ps$) $lid:name$ = $equation$ = $private:p$ $body$ constraint $list:cs$ >>
  | <:type_decl< anonymous' = private $body$ >> ->
      <:type_decl@at< ($list:ps$) $lid:name$ = private $body$ constraint $list:cs$ >>
  | _ when Tree.is_empty definition ->
      <:type_decl@at< ($list:ps$) $lid:name$ constraint $list:cs$ >>
  | body -> <:type_decl@at< ($list:ps$) $lid:name$ = $body$ constraint $list:cs$ >>

let as_declaration whole =
  let definition body =
    match whole with
    | <:type_decl<
        ($list:_$) $lid:_$ = $equation$ = $private:p$ $_$ constraint $list:_$ [@@$list:_$] >> ->
        <:type_decl< anonymous' = $equation$ = $private:p$ $body$ >>
    | <:type_decl< ($list:_$) $lid:_$ = private $_$ constraint $list:_$ [@@$list:_$] >> ->
        <:type_decl< anonymous' = private $body$ >>
    | _ -> body
  in
  match Runtime.type_declaration whole with
  | None | Some ("anonymous'", _, _, _) -> None
  | Some (name, parameters, body, constraints) ->
      Some (Tree.loc whole, name, parameters, definition body, constraints)

(* An extension is a whole item, which StTyp and SgTyp pass on. *)
let extension at path ps = function
  | <:type_decl< anonymous' = private | $cs$ >> ->
      <:str_item@at< type ($list:ps$) $id:path$ += private $cs$ >>
  | <:type_body< | $cs$ >> -> <:str_item@at< type ($list:ps$) $id:path$ += $cs$ >>
  | other -> Tree.error other "expected constructors"

let as_extension = function
  | item when List.exists (is "Rebind") (Tree.children item) -> None
  | <:str_item@at< type ($list:ps$) $id:path$ += private $cs$ >> ->
      Some (at, path, ps, <:type_decl@at< anonymous' = private | $list:cs$ >>)
  | <:str_item@at< type ($list:ps$) $id:path$ += $cs$ >> ->
      Some (at, path, ps, <:type_body@at< | $list:cs$ >>)
  | _ -> None

type t =
  | TyId of loc * t [@view name, as_name]
  | TyApp of loc * t * t [@view apply, as_application]
  | TyArr of loc * t * t [@view arrow, as_arrow]
  | TyAli of loc * t * t [@view alias, as_alias]
  | TyPol of loc * t * t [@view scheme, as_scheme]
  | TyTypePol of loc * t * t [@view abstract, as_abstract]
  | TyOf of loc * t * t [@view with_arguments, as_with_arguments]
  | TyOfAmp of loc * t * t [@view conjunctive, as_conjunctive]
  | TyCol of loc * t * t [@view colon, as_colon]
  | TyVrnInfSup of loc * t * t [@view bounded, as_bounded]
  | TyMan of loc * t * t [@view manifest, as_manifest]
  | TyDcl of loc * t * t * t * t [@view declaration, as_declaration]
  | TyExt of loc * t * t * t [@view extension, as_extension]
  | TyQuP of loc * t [@view (fun at a -> parameter <:type_decl@at< +'$a$ t >>), as_covariant]
  | TyQuM of loc * t [@view (fun at a -> parameter <:type_decl@at< -'$a$ t >>), as_contravariant]
  | TyAnP of loc
      [@view (fun at -> parameter <:type_decl@at< +_ t >>), as_anonymous <:type_decl< +_ t >>]
  | TyAnM of loc
      [@view (fun at -> parameter <:type_decl@at< -_ t >>), as_anonymous <:type_decl< -_ t >>]
  | TyAny of loc
      [@view (fun at -> <:ctyp@at< _ >>),
             function <:ctyp@at< _ >> -> Some at | _ -> None]
  | TyQuo of loc * t
      [@view (fun at a -> <:ctyp@at< '$a$ >>),
             function <:ctyp@at< '$a$ >> -> Some (at, a) | _ -> None]
  | TyVrn of loc * t
      [@view (fun at tag -> <:constructor@at< `$tag$ >>),
             function <:constructor@at< `$tag$ >> -> Some (at, tag) | _ -> None]
  | TyLab of loc * t * t
      [@view (fun at l t -> <:arrow_argument@at< $lid:l$ : $t$ >>),
             function <:arrow_argument@at< $lid:l$ : $t$ >> -> Some (at, l, t) | _ -> None]
  | TyOlb of loc * t * t
      [@view (fun at l t -> <:arrow_argument@at< ? $lid:l$ : $t$ >>),
             function <:arrow_argument@at< ? $lid:l$ : $t$ >> -> Some (at, l, t) | _ -> None]
  | TyMut of loc * t
      [@view (fun at t -> <:field@at< mutable anonymous' : $t$ >>),
             function <:field@at< mutable anonymous' : $t$ >> -> Some (at, t) | _ -> None]
  | TyPrv of loc * t
      [@view (fun at t -> <:type_decl@at< anonymous' = private $t$ >>),
             function <:type_decl@at< anonymous' = private $t$ >> -> Some (at, t) | _ -> None]
  | TyOpn of loc
      [@view (fun at -> <:type_body@at< .. >>),
             function <:type_body@at< .. >> -> Some at | _ -> None]
  | TyVrnEq of loc * t
      [@view (fun at rows -> <:ctyp@at< [ | $rows$ ] >>),
             function <:ctyp@at< [ | $rows$ ] >> -> Some (at, rows) | _ -> None]
  | TyVrnSup of loc * t
      [@view (fun at rows -> <:ctyp@at< [> $rows$ ] >>),
             function <:ctyp@at< [> $rows$ ] >> -> Some (at, rows) | _ -> None]
  | TyVrnInf of loc * t
      [@view (fun at rows -> <:ctyp@at< [< $rows$ ] >>),
             function <:ctyp@at< [< $rows$ ] >> -> Some (at, rows) | _ -> None]
  | TyPkg of loc * t
      [@view (fun at s -> <:ctyp@at< (module $s$) >>),
             function <:ctyp@at< (module $s$) >> -> Some (at, s) | _ -> None]
  | TyAtt of loc * t * t * t
      [@view (fun at n items t -> <:ctyp@at< $t$ [@$n$ $items$] >>),
             function
             | <:ctyp@at< $t$ [@$n$ $list:items$] >> -> Some (at, n, Tree.concat items, t)
             | _ -> None]
  | TyObj of loc * t * t
      [@view (fun at methods o -> <:ctyp@at< < $methods$ $..:o$ > >>),
             function <:ctyp@at< < $methods$ $..:o$ > >> -> Some (at, methods, o) | _ -> None]
  | TyCls of loc * t
      [@view (fun at c -> <:ctyp@at< # $id:c$ >>),
             function <:ctyp@at< # $id:c$ >> -> Some (at, c) | _ -> None]
