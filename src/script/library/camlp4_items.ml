(* Camlp4's constructors of items and modules, as views. *)

open Camlp4_nodes

(* These items are the same nodes in a structure and in a signature. *)

let types at nonrec_ declarations =
  if is "TypeExtension" declarations then declarations
  else <:str_item@at< type $nonrec:nonrec_$ $declarations$ >>

let as_types = function
  | <:str_item@at< type $nonrec:nonrec_$ $declarations$ >> -> Some (at, nonrec_, declarations)
  | item -> if is "TypeExtension" item then Some (Tree.loc item, false, item) else None

let external_ at x t names = <:str_item@at< external $lid:x$ : $t$ = $list:names$ >>

let as_external = function
  | <:str_item@at< external $lid:x$ : $t$ = $list:names$ >> -> Some (at, x, t, names)
  | _ -> None

let module_type at n s =
  if Tree.is_empty s then <:str_item@at< module type $n$ >>
  else <:str_item@at< module type $n$ = $s$ >>

let as_module_type = function
  | <:str_item@at< module type $n$ = $s$ >> -> Some (at, n, s)
  | <:str_item@at< module type $n$ >> -> Some (at, n, Tree.empty)
  | _ -> None

let exception_ at c original =
  match (c, original) with
  | <:constructor< $uid:name$ >>, Some path -> <:str_item@at< exception $uid:name$ = $id:path$ >>
  | _, Some _ -> Tree.error c "an exception that renames another has no arguments"
  | _, None -> <:str_item@at< exception $c$ >>

let as_exception = function
  | <:str_item@at< exception $uid:name$ = $id:path$ >> ->
      Some (at, <:constructor@at< $uid:name$ >>, Some path)
  | <:str_item@at< exception $c$ >> -> Some (at, c, None)
  | _ -> None

let module_spec at n = function
  | <:module_type< sig module Anonymous' = $id:m$ end >> ->
      <:sig_item@at< module $uid:n$ = $id:m$ >>
  | s -> <:sig_item@at< module $uid:n$ : $s$ >>

let as_module_spec = function
  | <:sig_item@at< module $uid:n$ = $id:m$ >> ->
      Some (at, n, <:module_type@at< sig module Anonymous' = $id:m$ end >>)
  | <:sig_item@at< module $uid:n$ : $s$ >> -> Some (at, n, s)
  | _ -> None

(* Modules *)

(* The name of a generative functor's parameter is "*". *)
let parameter n s =
  if n = "*" then <:functor_parameter< () >> else <:functor_parameter< ($uid:n$ : $s$) >>

let with_parameter at body = function
  | <:functor_parameter< ($uid:n$ : $s$) >> -> Some (at, n, s, body)
  | <:functor_parameter< () >> -> Some (at, "*", Tree.empty, body)
  | _ -> None

let functor_ at n s m = <:module_expr@at< functor $parameter n s$ -> $m$ >>
let functor_type at n s t = <:module_type@at< functor $parameter n s$ -> $t$ >>

let as_functor = function
  | <:module_expr@at< functor $p$ -> $m$ >> -> with_parameter at m p
  | _ -> None

let as_functor_type = function
  | <:module_type@at< functor $p$ -> $t$ >> -> with_parameter at t p
  | _ -> None

let as_application = function
  | <:module_expr@at< $f$ () >> -> Some (at, f, <:module_expr@at< struct end >>)
  | <:module_expr@at< $f$ ($m$) >> -> Some (at, f, m)
  | _ -> None

let unpack at = function
  | <:expr< ($e$ : (module $s$)) >> -> <:module_expr@at< (val $e$ : $s$) >>
  | e -> <:module_expr@at< (val $e$) >>

let as_unpack = function
  | <:module_expr@at< (val $e$ : $s$) >> -> Some (at, <:expr@at< ($e$ : (module $s$)) >>)
  | <:module_expr@at< (val $e$) >> -> Some (at, e)
  | _ -> None

(* The left of a constraint is a type's name, applied to its parameters. *)

let applied = function
  | <:ctyp< ($list:ps$) $id:i$ >> -> (ps, i)
  | other -> Tree.error other "expected a type's name"

let with_type at left t =
  let ps, i = applied left in
  match t with
  | <:type_decl< anonymous' = private $t$ >> ->
      <:with_constr@at< type ($list:ps$) $id:i$ = private $t$ >>
  | _ -> <:with_constr@at< type ($list:ps$) $id:i$ = $t$ >>

let as_with_type = function
  | <:with_constr@at< type ($list:ps$) $id:i$ = $private:p$ $t$ >> ->
      let right = if p then <:type_decl@at< anonymous' = private $t$ >> else t in
      Some (at, <:ctyp@at< ($list:ps$) $id:i$ >>, right)
  | _ -> None

let substitution at left t =
  let ps, i = applied left in
  <:with_constr@at< type ($list:ps$) $id:i$ := $t$ >>

let as_substitution = function
  | <:with_constr@at< type ($list:ps$) $id:i$ := $t$ >> ->
      Some (at, <:ctyp@at< ($list:ps$) $id:i$ >>, t)
  | _ -> None

type t =
  | StTyp of loc * t * t [@view types, as_types]
  | StExt of loc * t * t * t [@view external_, as_external]
  | StMty of loc * t * t [@view module_type, as_module_type]
  | StExc of loc * t * t [@view exception_, as_exception]
  | StExp of loc * t
      [@view (fun at e -> <:str_item@at< ($e$) >>),
             function <:str_item@at< ($e$) >> -> Some (at, e) | _ -> None]
  | StInc of loc * t
      [@view (fun at m -> <:str_item@at< include $m$ >>),
             function <:str_item@at< include $m$ >> -> Some (at, m) | _ -> None]
  | StMod of loc * t * t
      [@view (fun at n m -> <:str_item@at< module $uid:n$ = $m$ >>),
             function <:str_item@at< module $uid:n$ = $m$ >> -> Some (at, n, m) | _ -> None]
  | StRecMod of loc * t
      [@view (fun at b -> <:str_item@at< module rec $b$ >>),
             function <:str_item@at< module rec $b$ >> -> Some (at, b) | _ -> None]
  | StOpn of loc * t * t
      [@view (fun at o m -> <:str_item@at< open $override:o$ $id:m$ >>),
             function <:str_item@at< open $override:o$ $id:m$ >> -> Some (at, o, m) | _ -> None]
  | SgTyp of loc * t * t [@view types, as_types]
  | SgExt of loc * t * t * t [@view external_, as_external]
  | SgMty of loc * t * t [@view module_type, as_module_type]
  | SgMod of loc * t * t [@view module_spec, as_module_spec]
  | SgExc of loc * t
      [@view (fun at c -> <:sig_item@at< exception $c$ >>),
             function <:sig_item@at< exception $c$ >> -> Some (at, c) | _ -> None]
  | SgVal of loc * t * t
      [@view (fun at x t -> <:sig_item@at< val $lid:x$ : $t$ >>),
             function <:sig_item@at< val $lid:x$ : $t$ >> -> Some (at, x, t) | _ -> None]
  | SgInc of loc * t
      [@view (fun at s -> <:sig_item@at< include $s$ >>),
             function <:sig_item@at< include $s$ >> -> Some (at, s) | _ -> None]
  | SgRecMod of loc * t
      [@view (fun at b -> <:sig_item@at< module rec $b$ >>),
             function <:sig_item@at< module rec $b$ >> -> Some (at, b) | _ -> None]
  | SgOpn of loc * t * t
      [@view (fun at o m -> <:sig_item@at< open $override:o$ $id:m$ >>),
             function <:sig_item@at< open $override:o$ $id:m$ >> -> Some (at, o, m) | _ -> None]
  | MeFun of loc * t * t * t [@view functor_, as_functor]
  | MePkg of loc * t [@view unpack, as_unpack]
  | MeId of loc * t
      [@view (fun at m -> <:module_expr@at< $id:m$ >>),
             function <:module_expr@at< $id:m$ >> -> Some (at, m) | _ -> None]
  | MeApp of loc * t * t [@view (fun at f m -> <:module_expr@at< $f$ ($m$) >>), as_application]
  | MeStr of loc * t
      [@view (fun at items -> <:module_expr@at< struct $items$ end >>),
             function <:module_expr@at< struct $items$ end >> -> Some (at, items) | _ -> None]
  | MeTyc of loc * t * t
      [@view (fun at m s -> <:module_expr@at< ($m$ : $s$) >>),
             function <:module_expr@at< ($m$ : $s$) >> -> Some (at, m, s) | _ -> None]
  | MeAtt of loc * t * t * t
      [@view (fun at n items m -> <:module_expr@at< $m$ [@$n$ $items$] >>),
             function
             | <:module_expr@at< $m$ [@$n$ $list:items$] >> -> Some (at, n, Tree.concat items, m)
             | _ -> None]
  | MtFun of loc * t * t * t [@view functor_type, as_functor_type]
  | MtId of loc * t
      [@view (fun at s -> <:module_type@at< $id:s$ >>),
             function <:module_type@at< $id:s$ >> -> Some (at, s) | _ -> None]
  | MtAlias of loc * t
      [@view (fun at m -> <:module_type@at< sig module Anonymous' = $id:m$ end >>),
             function
             | <:module_type@at< sig module Anonymous' = $id:m$ end >> -> Some (at, m)
             | _ -> None]
  | MtSig of loc * t
      [@view (fun at items -> <:module_type@at< sig $items$ end >>),
             function <:module_type@at< sig $items$ end >> -> Some (at, items) | _ -> None]
  | MtWit of loc * t * t
      [@view (fun at s cs -> <:module_type@at< $s$ with $cs$ >>),
             function <:module_type@at< $s$ with $cs$ >> -> Some (at, s, cs) | _ -> None]
  | MtOf of loc * t
      [@view (fun at m -> <:module_type@at< module type of $m$ >>),
             function <:module_type@at< module type of $m$ >> -> Some (at, m) | _ -> None]
  | MtAtt of loc * t * t * t
      [@view (fun at n items s -> <:module_type@at< $s$ [@$n$ $items$] >>),
             function
             | <:module_type@at< $s$ [@$n$ $list:items$] >> -> Some (at, n, Tree.concat items, s)
             | _ -> None]
  | WcTyp of loc * t * t [@view with_type, as_with_type]
  | WcTyS of loc * t * t [@view substitution, as_substitution]
  | WcMod of loc * t * t
      [@view (fun at a b -> <:with_constr@at< module $id:a$ = $id:b$ >>),
             function <:with_constr@at< module $id:a$ = $id:b$ >> -> Some (at, a, b) | _ -> None]
  | WcMoS of loc * t * t
      [@view (fun at a b -> <:with_constr@at< module $id:a$ := $id:b$ >>),
             function <:with_constr@at< module $id:a$ := $id:b$ >> -> Some (at, a, b) | _ -> None]
  | MbColEq of loc * t * t * t
      [@view (fun at n s m -> <:module_binding@at< $uid:n$ : $s$ = $m$ >>),
             function <:module_binding@at< $uid:n$ : $s$ = $m$ >> -> Some (at, n, s, m) | _ -> None]
  | MbCol of loc * t * t
      [@view (fun at n s -> <:module_binding@at< $uid:n$ : $s$ >>),
             function <:module_binding@at< $uid:n$ : $s$ >> -> Some (at, n, s) | _ -> None]
