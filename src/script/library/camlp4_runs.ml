(* Camlp4's flags, its Nils, its joiners, and the nodes that hold one run, as views. *)

let at place tree = if Loc.is_ghost place then tree else Tree.with_loc place tree
let joiner tag _ left right = Runtime.join tag [ left; right ]
let mixed _ left right = Tree.concat [ left; right ]
let nil _ = Tree.empty
let as_nil tree = if Tree.is_empty tree then Some Loc.ghost else None
let marking mark tag _ left right = Runtime.join_with mark tag [ left; right ]

let split tags run =
  match Runtime.halves run with
  | Some (front, back) when List.exists (fun tag -> Tree.is tag front) tags ->
      Some (Tree.loc run, front, back)
  | _ -> None

let as_joiner tag run = split [ tag ] run

let part kind tree =
  if Tree.kind tree = kind then Some (Tree.loc tree, Tree.concat (Tree.children tree)) else None

let sum place constructors = at place <:type_body< | $list:constructors$ >>
let record place fields = at place <:type_body< { $list:fields$ } >>
let tuple_type place parts = <:ctyp@place< ($tup:parts$) >>
let tuple place parts = <:expr@place< ($tup:parts$) >>
let tuple_pattern place parts = <:patt@place< ($tup:parts$) >>
let array place parts = <:expr@place< [| $list:parts$ |] >>
let array_pattern place parts = <:patt@place< [| $list:parts$ |] >>

let value place recursive bindings = <:str_item@place< let $rec:recursive$ $bindings$ >>

let as_value = function
  | <:str_item@place< let $rec:recursive$ $bindings$ >> -> Some (place, recursive, bindings)
  | _ -> None

type flag =
  | ReRecursive [@view true] | ReNonrecursive [@view true] | ReNil [@view false]
  | MuMutable [@view true] | MuNil [@view false]
  | PrPrivate [@view true] | PrNil [@view false]
  | ViVirtual [@view true] | ViNil [@view false]
  | OvOverride [@view true] | OvNil [@view false]
  | DiTo [@view true] | DiDownto [@view false]
  | RvRowVar [@view true] | RvNil [@view false]

type nil =
  | StNil of loc [@view nil, as_nil]
  | SgNil of loc [@view nil, as_nil]
  | McNil of loc [@view nil, as_nil]
  | BiNil of loc [@view nil, as_nil]
  | RbNil of loc [@view nil, as_nil]
  | MbNil of loc [@view nil, as_nil]
  | WcNil of loc [@view nil, as_nil]
  | TyNil of loc [@view nil, as_nil]
  | ExNil of loc [@view nil, as_nil]
  | PaNil of loc [@view nil, as_nil]
  | MeNil of loc [@view nil, as_nil]
  | MtNil of loc [@view nil, as_nil]
  | CrNil of loc [@view nil, as_nil]
  | CgNil of loc [@view nil, as_nil]

type joiner =
  | StSem of loc * t * t [@view joiner "str_item", as_joiner "str_item"]
  | SgSem of loc * t * t [@view joiner "sig_item", as_joiner "sig_item"]
  | McOr of loc * t * t [@view joiner "match_case", as_joiner "match_case"]
  | BiAnd of loc * t * t [@view joiner "binding", as_joiner "binding"]
  | RbSem of loc * t * t [@view joiner "rec_binding", as_joiner "rec_binding"]
  | MbAnd of loc * t * t [@view joiner "module_binding", as_joiner "module_binding"]
  | WcAnd of loc * t * t [@view joiner "with_constr", as_joiner "with_constr"]
  | CrSem of loc * t * t [@view joiner "class_str_item", as_joiner "class_str_item"]
  | CgSem of loc * t * t [@view joiner "class_sig_item", as_joiner "class_sig_item"]
  | ExSem of loc * t * t [@view marking ';' "expr", as_joiner "expr"]
  | ExCom of loc * t * t [@view marking ',' "expr", as_joiner "expr"]
  | PaSem of loc * t * t [@view mixed, split [ "patt"; "patt_field" ]]
  | PaCom of loc * t * t [@view marking ',' "patt", as_joiner "patt"]
  | TyOr of loc * t * t [@view joiner "constructor", as_joiner "constructor"]
  | TySem of loc * t * t [@view joiner "field", as_joiner "field"]
  | TyAnd of loc * t * t [@view mixed, split [ "type_decl"; "ctyp" ]]
  | TySta of loc * t * t [@view marking '*' "ctyp", as_joiner "ctyp"]
  | TyCom of loc * t * t [@view joiner "ctyp", as_joiner "ctyp"]
  | TyAmp of loc * t * t [@view joiner "ctyp", as_joiner "ctyp"]

type node =
  | TySum of loc * t [@view sum, part "VariantBody"]
  | TyRec of loc * t [@view record, part "RecordBody"]
  | TyTup of loc * t [@view tuple_type, part "TupleType"]
  | ExTup of loc * t [@view tuple, part "Tuple"]
  | PaTup of loc * t [@view tuple_pattern, part "TuplePatt"]
  | ExArr of loc * t [@view array, part "ArrayExpr"]
  | PaArr of loc * t [@view array_pattern, part "ArrayPatt"]
  | StVal of loc * flag * t [@view value, as_value]
