(* Camlp4's constructors of patterns, as views. *)

open Camlp4_nodes

let name at = function
  | <:ident< true >> -> <:patt@at< true >>
  | <:ident< false >> -> <:patt@at< false >>
  | i -> <:patt@at< $id:i$ >>

let as_name = function
  | <:patt@at< $bool:b$ >> -> Some (at, string_of_bool b)
  | <:patt@at< () >> -> Some (at, "()")
  | <:patt@at< [] >> -> Some (at, "[]")
  | <:patt@at< $id:i$ >> -> Some (at, i)
  | _ -> None

let rec apply at c p =
  match c with
  | <:patt< $c$ $list:[ <:patt< $first$ [@anonymous'] >> ]$ >> ->
      apply at (apply at c first) p
  | <:patt< (::) $head$ >> -> <:patt@at< $head$ :: $p$ >>
  | <:patt< $tag$ $list:earlier$ >> when is "TaggedPatt" c -> <:patt@at< $tag$ $list:earlier$ $p$ >>
  | _ -> <:patt@at< $c$ $p$ >>

(* A constructor's first arguments. A lone tuple is marked, lest it be taken for several. *)
let applied at c = function
  | [ first ] when is "TuplePatt" first -> apply at c <:patt@at< $first$ [@anonymous'] >>
  | earlier -> List.fold_left (apply at) c earlier

(* A constructor takes its arguments one at a time. *)
let as_application = function
  | <:patt@at< $c$ $list:[ <:patt< $first$ [@anonymous'] >> ]$ >> -> Some (at, c, first)
  | <:patt@at< $head$ :: $tail$ >> -> Some (at, <:patt@at< (::) $head$ >>, tail)
  | <:patt@at< $c$ $list:arguments$ >> when arguments <> [] ->
      let earlier, last = split_last arguments in
      Some (at, applied at c earlier, last)
  | _ -> None

let as_alias = function
  | <:patt@at< $p$ as $lid:x$ >> -> Some (at, p, <:patt@at< $lid:x$ >>)
  | _ -> None

let record at parts =
  let wildcards, fields = List.partition (is "Any") (Tree.to_list parts) in
  <:patt@at< { $list:fields$ $..:wildcards <> []$ } >>

let as_record = function
  | <:patt@at< { $fields$; _ } >> -> Some (at, Tree.concat [ fields; <:patt@at< _ >> ])
  | <:patt@at< { $fields$ } >> -> Some (at, fields)
  | _ -> None

let typed at p t =
  match (p, t) with
  | <:patt< (module $uid:m$) >>, <:ctyp< (module $s$) >> -> <:patt@at< (module $uid:m$ : $s$) >>
  | _ -> <:patt@at< ($p$ : $t$) >>

let as_typed = function
  | <:patt@at< (module $uid:m$ : $s$) >> ->
      Some (at, <:patt@at< (module $uid:m$) >>, <:ctyp@at< (module $s$) >>)
  | <:patt@at< ($p$ : $t$) >> -> Some (at, p, t)
  | _ -> None

(* A label or a pattern that is left out is the other's name. *)

let rec or_name label p =
  match (label, p) with
  | "", <:patt< $lid:x$ >> -> x
  | "", <:patt< ($inner$ : $_$) >> -> or_name label inner
  | _ -> label

let or_pun label p = if Tree.is_empty p then <:patt< $lid:label$ >> else p
let labelled at l p = <:parameter@at< ~$lid:l$:$or_pun l p$ >>
let as_labelled = function <:parameter@at< ~$lid:l$:$p$ >> -> Some (at, l, p) | _ -> None
let optional at l p = <:parameter@at< ?$lid:or_name l p$:$or_pun l p$ >>
let as_optional = function <:parameter@at< ?$lid:l$:$p$ >> -> Some (at, l, p) | _ -> None
let default at l p e = <:parameter@at< ?$lid:or_name l p$:($p$ = $e$) >>
let as_default = function <:parameter@at< ?$lid:l$:($p$ = $e$) >> -> Some (at, l, p, e) | _ -> None

type t =
  | PaId of loc * t [@view name, as_name]
  | PaApp of loc * t * t [@view apply, as_application]
  | PaAli of loc * t * t [@view (fun at p x -> <:patt@at< $p$ as $x$ >>), as_alias]
  | PaRec of loc * t [@view record, as_record]
  | PaTyc of loc * t * t [@view typed, as_typed]
  | PaLab of loc * t * t [@view labelled, as_labelled]
  | PaOlb of loc * t * t [@view optional, as_optional]
  | PaOlbi of loc * t * t * t [@view default, as_default]
  | PaInt of loc * t
      [@view (fun at s -> <:patt@at< $int:s$ >>),
             function <:patt@at< $int:s$ >> -> Some (at, s) | _ -> None]
  | PaInt32 of loc * t
      [@view (fun at s -> <:patt@at< $int32:s$ >>),
             function <:patt@at< $int32:s$ >> -> Some (at, s) | _ -> None]
  | PaInt64 of loc * t
      [@view (fun at s -> <:patt@at< $int64:s$ >>),
             function <:patt@at< $int64:s$ >> -> Some (at, s) | _ -> None]
  | PaNativeInt of loc * t
      [@view (fun at s -> <:patt@at< $nativeint:s$ >>),
             function <:patt@at< $nativeint:s$ >> -> Some (at, s) | _ -> None]
  | PaFlo of loc * t
      [@view (fun at s -> <:patt@at< $flo:s$ >>),
             function <:patt@at< $flo:s$ >> -> Some (at, s) | _ -> None]
  | PaStr of loc * t
      [@view (fun at s -> <:patt@at< $str:s$ >>),
             function <:patt@at< $str:s$ >> -> Some (at, s) | _ -> None]
  | PaChr of loc * t
      [@view (fun at s -> <:patt@at< $chr:character s$ >>),
             function <:patt@at< $chr:c$ >> -> Some (at, Char.escaped c) | _ -> None]
  | PaVrn of loc * t
      [@view (fun at s -> <:patt@at< `$s$ >>),
             function <:patt@at< `$s$ >> -> Some (at, s) | _ -> None]
  | PaAny of loc
      [@view (fun at -> <:patt@at< _ >>),
             function <:patt@at< _ >> -> Some at | _ -> None]
  | PaOrp of loc * t * t
      [@view (fun at p q -> <:patt@at< $p$ | $q$ >>),
             function <:patt@at< $p$ | $q$ >> -> Some (at, p, q) | _ -> None]
  | PaRng of loc * t * t
      [@view (fun at p q -> <:patt@at< $p$ .. $q$ >>),
             function <:patt@at< $p$ .. $q$ >> -> Some (at, p, q) | _ -> None]
  | PaEq of loc * t * t
      [@view (fun at i p -> <:patt_field@at< $id:i$ = $p$ >>),
             function <:patt_field@at< $id:i$ = $p$ >> -> Some (at, i, p) | _ -> None]
  | PaTyp of loc * t
      [@view (fun at i -> <:patt@at< # $id:i$ >>),
             function <:patt@at< # $id:i$ >> -> Some (at, i) | _ -> None]
  | PaLaz of loc * t
      [@view (fun at p -> <:patt@at< lazy $p$ >>),
             function <:patt@at< lazy $p$ >> -> Some (at, p) | _ -> None]
  | PaMod of loc * t
      [@view (fun at m -> <:patt@at< (module $uid:m$) >>),
             function <:patt@at< (module $uid:m$) >> -> Some (at, m) | _ -> None]
  | PaExc of loc * t
      [@view (fun at p -> <:patt@at< exception $p$ >>),
             function <:patt@at< exception $p$ >> -> Some (at, p) | _ -> None]
  | PaAtt of loc * t * t * t
      [@view (fun at n items p -> <:patt@at< $p$ [@$n$ $items$] >>),
             function
             | <:patt@at< $p$ [@$n$ $list:items$] >> -> Some (at, n, Tree.concat items, p)
             | _ -> None]
