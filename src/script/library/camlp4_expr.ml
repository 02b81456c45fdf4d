(* Camlp4's constructors of expressions, bindings and cases, as views. *)

open Camlp4_nodes

let name at = function
  | <:ident< true >> -> <:expr@at< true >>
  | <:ident< false >> -> <:expr@at< false >>
  | i -> <:expr@at< $id:i$ >>

let as_name = function
  | <:expr@at< $bool:b$ >> -> Some (at, string_of_bool b)
  | <:expr@at< () >> -> Some (at, "()")
  | <:expr@at< [] >> -> Some (at, "[]")
  | <:expr@at< $id:i$ >> -> Some (at, i)
  | _ -> None

let rec apply at f x =
  match f with
  | <:expr< $c$ $list:[ <:expr< $first$ [@anonymous'] >> ]$ >> ->
      apply at (apply at c first) x
  | <:expr< (::) $head$ >> -> <:expr@at< $head$ :: $x$ >>
  | _ -> <:expr@at< $f$ $x$ >>

(* A constructor's first arguments. A lone tuple is marked, lest it be taken for several. *)
let applied at c = function
  | [ first ] when is "Tuple" first -> apply at c <:expr@at< $first$ [@anonymous'] >>
  | earlier -> List.fold_left (apply at) c earlier

(* A constructor takes its arguments one at a time. *)
let as_application = function
  | <:expr@at< $c$ $list:[ <:expr< $first$ [@anonymous'] >> ]$ >> -> Some (at, c, first)
  | <:expr@at< $head$ :: $tail$ >> -> Some (at, <:expr@at< (::) $head$ >>, tail)
  | <:expr@at< $c$ $list:arguments$ >>
    when (is "Construct" c || is "Tagged" c) && arguments <> [] ->
      let earlier, last = split_last arguments in
      Some (at, applied at c earlier, last)
  | <:expr@at< $f$ $x$ >> -> Some (at, f, x)
  | _ -> None

let access at whole part =
  match (whole, part) with
  | <:expr< $id:m$ >>, <:expr< $id:i$ >> when is "Construct" whole ->
      <:expr@at< $id:<:ident< $id:m$.$id:i$ >>$ >>
  | _ -> <:expr@at< $whole$.$part$ >>

let as_access = function
  | <:expr@at< $record$.$id:field$ >> -> Some (at, record, <:expr@at< $id:field$ >>)
  | _ -> None

let as_conditional = function
  | <:expr@at< if $c$ then $a$ else $b$ >> -> Some (at, c, a, b)
  | <:expr@at< if $c$ then $a$ >> -> Some (at, c, a, <:expr@at< () >>)
  | _ -> None

let as_assertion = function
  | <:expr< assert false >> -> None
  | <:expr@at< assert $e$ >> -> Some (at, e)
  | _ -> None

let record at fields base =
  if Tree.is_empty base then <:expr@at< { $fields$ } >> else <:expr@at< { $base$ with $fields$ } >>

let as_record = function
  | <:expr@at< { $base$ with $fields$ } >> -> Some (at, fields, base)
  | <:expr@at< { $fields$ } >> -> Some (at, fields, Tree.empty)
  | _ -> None

let coercion at e from target =
  if Tree.is_empty from then <:expr@at< ($e$ :> $target$) >>
  else <:expr@at< ($e$ : $from$ :> $target$) >>

let as_coercion = function
  | <:expr@at< ($e$ : $from$ :> $target$) >> -> Some (at, e, from, target)
  | <:expr@at< ($e$ :> $target$) >> -> Some (at, e, Tree.empty, target)
  | _ -> None

(* Only a binding can have a polymorphic type. *)
let typed at e t =
  match (e, t) with
  | <:expr< (module $m$) >>, <:ctyp< (module $s$) >> -> <:expr@at< (module $m$ : $s$) >>
  | _ when Tree.is "ctyp" t -> <:expr@at< ($e$ : $t$) >>
  | _ -> <:expr@at< let anonymous' : $t$ = $e$ in anonymous' >>

let as_typed = function
  | <:expr@at< ($e$ : $t$) >> -> Some (at, e, t)
  | <:expr@at< let anonymous' : $t$ = $e$ in anonymous' >> -> Some (at, e, t)
  | _ -> None

let binding at p e =
  match as_typed e with
  | Some (_, e, t) when not (Tree.is "ctyp" t) -> <:binding@at< $p$ : $t$ = $e$ >>
  | _ -> <:binding@at< $p$ = $e$ >>

let as_binding = function
  | <:binding@at< $p$ : $t$ = $e$ >> -> Some (at, p, typed at e t)
  | <:binding@at< $p$ = $e$ >> -> Some (at, p, e)
  | _ -> None

let as_let = function
  | <:expr< let anonymous' : $_$ = $_$ in anonymous' >> -> None
  | <:expr@at< let $rec:r$ $b$ in $e$ >> -> Some (at, r, b, e)
  | _ -> None

let package at = function
  | <:module_expr< ($m$ : $s$) >> -> <:expr@at< (module $m$ : $s$) >>
  | m -> <:expr@at< (module $m$) >>

let as_package = function
  | <:expr@at< (module $m$ : $s$) >> -> Some (at, <:module_expr@at< ($m$ : $s$) >>)
  | <:expr@at< (module $m$) >> -> Some (at, m)
  | _ -> None

let as_opening = function
  | <:expr@at< let open $override:o$ $id:m$ in $e$ >> -> Some (at, m, o, e)
  | <:expr@at< $id:m$.($e$) >> as whole when is "LocalOpen" whole -> Some (at, m, false, e)
  | _ -> None

let or_pun label e = if Tree.is_empty e then <:expr< $lid:label$ >> else e
let labelled at l e = <:argument@at< ~$lid:l$:$or_pun l e$ >>
let as_labelled = function <:argument@at< ~$lid:l$:$e$ >> -> Some (at, l, e) | _ -> None
let optional at l e = <:argument@at< ?$lid:l$:$or_pun l e$ >>
let as_optional = function <:argument@at< ?$lid:l$:$e$ >> -> Some (at, l, e) | _ -> None

let object_ at self members =
  if Tree.is_empty self then <:expr@at< object $members$ end >>
  else <:expr@at< object ($self$) $members$ end >>

let as_object = function
  | <:expr@at< object ($self$) $members$ end >> -> Some (at, self, members)
  | <:expr@at< object $members$ end >> -> Some (at, Tree.empty, members)
  | _ -> None

(* Every function is one of cases, and a case's pattern may have a label. *)

let case at p guard e =
  if Tree.is "patt" p then <:match_case@at< $p$ when $guard$ -> $e$ >>
  else <:match_case@at< anonymous' when $guard$ -> fun $p$ -> $e$ >>

let as_case = function
  | <:match_case@at< anonymous' -> fun $p$ -> $e$ >> -> Some (at, p, Tree.empty, e)
  | <:match_case@at< $p$ when $guard$ -> $e$ >> -> Some (at, p, guard, e)
  | <:match_case@at< $p$ -> $e$ >> -> Some (at, p, Tree.empty, e)
  | _ -> None

let function_ at = function
  | <:match_case< anonymous' -> $labelled$ >> -> labelled
  | <:match_case< $p$ -> $e$ >> when List.mem (Tree.kind p) [ "Var"; "Any"; "Unit" ] ->
      <:expr@at< fun $p$ -> $e$ >>
  | cases -> <:expr@at< function $cases$ >>

let as_function = function
  | <:expr@at< function $cases$ >> -> Some (at, cases)
  | <:expr@at< fun $p$ $list:ps$ -> $e$ >> when not (is "AbstractTypes" p) ->
      Some (at, case at p Tree.empty <:expr@at< fun $list:ps$ -> $e$ >>)
  | <:expr@at< fun $p$ $list:ps$ : $t$ -> $e$ >> when not (is "AbstractTypes" p) ->
      Some (at, case at p Tree.empty <:expr@at< fun $list:ps$ -> ($e$ : $t$) >>)
  | _ -> None

let as_abstraction = function
  | <:expr@at< fun (type $lid:a$ $list:others$) $list:ps$ -> $e$ >> ->
      Some (at, a, <:expr@at< fun (type $list:others$) $list:ps$ -> $e$ >>)
  | <:expr@at< fun (type $lid:a$ $list:others$) $list:ps$ : $t$ -> $e$ >> ->
      Some (at, a, <:expr@at< fun (type $list:others$) $list:ps$ -> ($e$ : $t$) >>)
  | _ -> None

type t =
  | ExId of loc * t [@view name, as_name]
  | ExApp of loc * t * t [@view apply, as_application]
  | ExAcc of loc * t * t [@view access, as_access]
  | ExFun of loc * t [@view function_, as_function]
  | ExRec of loc * t * t [@view record, as_record]
  | ExCoe of loc * t * t * t [@view coercion, as_coercion]
  | ExTyc of loc * t * t [@view typed, as_typed]
  | ExPkg of loc * t [@view package, as_package]
  | ExLab of loc * t * t [@view labelled, as_labelled]
  | ExOlb of loc * t * t [@view optional, as_optional]
  | ExObj of loc * t * t [@view object_, as_object]
  | ExAsr of loc * t [@view (fun at e -> <:expr@at< assert $e$ >>), as_assertion]
  | ExIfe of loc * t * t * t
      [@view (fun at c a b -> <:expr@at< if $c$ then $a$ else $b$ >>), as_conditional]
  | ExOpI of loc * t * t * t
      [@view (fun at m o e -> <:expr@at< let open $override:o$ $id:m$ in $e$ >>), as_opening]
  | ExFUN of loc * t * t
      [@view (fun at a e -> <:expr@at< fun (type $lid:a$) -> $e$ >>), as_abstraction]
  | ExInt of loc * t
      [@view (fun at s -> <:expr@at< $int:s$ >>),
             function <:expr@at< $int:s$ >> -> Some (at, s) | _ -> None]
  | ExInt32 of loc * t
      [@view (fun at s -> <:expr@at< $int32:s$ >>),
             function <:expr@at< $int32:s$ >> -> Some (at, s) | _ -> None]
  | ExInt64 of loc * t
      [@view (fun at s -> <:expr@at< $int64:s$ >>),
             function <:expr@at< $int64:s$ >> -> Some (at, s) | _ -> None]
  | ExNativeInt of loc * t
      [@view (fun at s -> <:expr@at< $nativeint:s$ >>),
             function <:expr@at< $nativeint:s$ >> -> Some (at, s) | _ -> None]
  | ExFlo of loc * t
      [@view (fun at s -> <:expr@at< $flo:s$ >>),
             function <:expr@at< $flo:s$ >> -> Some (at, s) | _ -> None]
  | ExStr of loc * t
      [@view (fun at s -> <:expr@at< $str:s$ >>),
             function <:expr@at< $str:s$ >> -> Some (at, s) | _ -> None]
  | ExChr of loc * t
      [@view (fun at s -> <:expr@at< $chr:character s$ >>),
             function <:expr@at< $chr:c$ >> -> Some (at, Char.escaped c) | _ -> None]
  | ExVrn of loc * t
      [@view (fun at s -> <:expr@at< `$s$ >>),
             function <:expr@at< `$s$ >> -> Some (at, s) | _ -> None]
  | ExSeq of loc * t
      [@view (fun at e -> <:expr@at< $seq:e$ >>),
             function <:expr@at< $seq:e$ >> -> Some (at, e) | _ -> None]
  | ExAsf of loc
      [@view (fun at -> <:expr@at< assert false >>),
             function <:expr@at< assert false >> -> Some at | _ -> None]
  | ExLaz of loc * t
      [@view (fun at e -> <:expr@at< lazy $e$ >>),
             function <:expr@at< lazy $e$ >> -> Some (at, e) | _ -> None]
  | ExAre of loc * t * t
      [@view (fun at a i -> <:expr@at< $a$.($i$) >>),
             function <:expr@at< $a$.($i$) >> -> Some (at, a, i) | _ -> None]
  | ExSte of loc * t * t
      [@view (fun at s i -> <:expr@at< $s$.[$i$] >>),
             function <:expr@at< $s$.[$i$] >> -> Some (at, s, i) | _ -> None]
  | ExAss of loc * t * t
      [@view (fun at a b -> <:expr@at< $a$ <- $b$ >>),
             function <:expr@at< $a$ <- $b$ >> -> Some (at, a, b) | _ -> None]
  | ExMat of loc * t * t
      [@view (fun at e cases -> <:expr@at< match $e$ with $cases$ >>),
             function <:expr@at< match $e$ with $cases$ >> -> Some (at, e, cases) | _ -> None]
  | ExTry of loc * t * t
      [@view (fun at e cases -> <:expr@at< try $e$ with $cases$ >>),
             function <:expr@at< try $e$ with $cases$ >> -> Some (at, e, cases) | _ -> None]
  | ExLet of loc * t * t * t
      [@view (fun at r b e -> <:expr@at< let $rec:r$ $b$ in $e$ >>), as_let]
  | ExLmd of loc * t * t * t
      [@view (fun at n m e -> <:expr@at< let module $uid:n$ = $m$ in $e$ >>),
             function
             | <:expr@at< let module $uid:n$ = $m$ in $e$ >> -> Some (at, n, m, e)
             | _ -> None]
  | ExFor of loc * t * t * t * t * t
      [@view (fun at p a b up e -> <:expr@at< for $p$ = $a$ $to:up$ $b$ do $e$ done >>),
             function
             | <:expr@at< for $p$ = $a$ $to:up$ $b$ do $e$ done >> -> Some (at, p, a, b, up, e)
             | _ -> None]
  | ExWhi of loc * t * t
      [@view (fun at c e -> <:expr@at< while $c$ do $e$ done >>),
             function <:expr@at< while $c$ do $e$ done >> -> Some (at, c, e) | _ -> None]
  | ExAtt of loc * t * t * t
      [@view (fun at n items e -> <:expr@at< $e$ [@$n$ $items$] >>),
             function
             | <:expr@at< $e$ [@$n$ $list:items$] >> -> Some (at, n, Tree.concat items, e)
             | _ -> None]
  | ExNew of loc * t
      [@view (fun at c -> <:expr@at< new $id:c$ >>),
             function <:expr@at< new $id:c$ >> -> Some (at, c) | _ -> None]
  | ExSnd of loc * t * t
      [@view (fun at e m -> <:expr@at< $e$ # $lid:m$ >>),
             function <:expr@at< $e$ # $lid:m$ >> -> Some (at, e, m) | _ -> None]
  | ExOvr of loc * t
      [@view (fun at fields -> <:expr@at< {< $fields$ >} >>),
             function <:expr@at< {< $fields$ >} >> -> Some (at, fields) | _ -> None]
  | BiEq of loc * t * t [@view binding, as_binding]
  | RbEq of loc * t * t
      [@view (fun at i e -> <:rec_binding@at< $id:i$ = $e$ >>),
             function <:rec_binding@at< $id:i$ = $e$ >> -> Some (at, i, e) | _ -> None]
  | McArr of loc * t * t * t [@view case, as_case]
