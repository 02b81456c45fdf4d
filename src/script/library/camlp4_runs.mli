type bool +=
  | ReRecursive | ReNonrecursive | ReNil | MuMutable | MuNil | PrPrivate | PrNil
  | ViVirtual | ViNil | OvOverride | OvNil | DiTo | DiDownto | RvRowVar | RvNil

type str_item +=
  | StNil of Loc.t
  | StSem of Loc.t * str_item * str_item
  | StVal of Loc.t * bool * binding

type sig_item += SgNil of Loc.t | SgSem of Loc.t * sig_item * sig_item
type match_case += McNil of Loc.t | McOr of Loc.t * match_case * match_case
type binding += BiNil of Loc.t | BiAnd of Loc.t * binding * binding
type rec_binding += RbNil of Loc.t | RbSem of Loc.t * rec_binding * rec_binding
type module_binding += MbNil of Loc.t | MbAnd of Loc.t * module_binding * module_binding
type with_constr += WcNil of Loc.t | WcAnd of Loc.t * with_constr * with_constr
type class_str_item += CrNil of Loc.t | CrSem of Loc.t * class_str_item * class_str_item
type class_sig_item += CgNil of Loc.t | CgSem of Loc.t * class_sig_item * class_sig_item

type expr +=
  | ExNil of Loc.t
  | ExSem of Loc.t * expr * expr
  | ExCom of Loc.t * expr * expr
  | ExTup of Loc.t * expr
  | ExArr of Loc.t * expr

type patt +=
  | PaNil of Loc.t
  | PaSem of Loc.t * patt * patt
  | PaCom of Loc.t * patt * patt
  | PaTup of Loc.t * patt
  | PaArr of Loc.t * patt

type ctyp +=
  | TyNil of Loc.t
  | TyOr of Loc.t * ctyp * ctyp
  | TySem of Loc.t * ctyp * ctyp
  | TyAnd of Loc.t * ctyp * ctyp
  | TySta of Loc.t * ctyp * ctyp
  | TyCom of Loc.t * ctyp * ctyp
  | TyAmp of Loc.t * ctyp * ctyp
  | TySum of Loc.t * ctyp
  | TyRec of Loc.t * ctyp
  | TyTup of Loc.t * ctyp

type module_expr += MeNil of Loc.t
type module_type += MtNil of Loc.t
