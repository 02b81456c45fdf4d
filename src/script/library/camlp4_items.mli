type str_item +=
  | StTyp of Loc.t * bool * ctyp
  | StExt of Loc.t * string * ctyp * string list
  | StMty of Loc.t * string * module_type
  | StExc of Loc.t * ctyp * ident option
  | StExp of Loc.t * expr
  | StInc of Loc.t * module_expr
  | StMod of Loc.t * string * module_expr
  | StRecMod of Loc.t * module_binding
  | StOpn of Loc.t * bool * ident

type sig_item +=
  | SgTyp of Loc.t * bool * ctyp
  | SgExt of Loc.t * string * ctyp * string list
  | SgMty of Loc.t * string * module_type
  | SgMod of Loc.t * string * module_type
  | SgExc of Loc.t * ctyp
  | SgVal of Loc.t * string * ctyp
  | SgInc of Loc.t * module_type
  | SgRecMod of Loc.t * module_binding
  | SgOpn of Loc.t * bool * ident

type module_expr +=
  | MeFun of Loc.t * string * module_type * module_expr
  | MePkg of Loc.t * expr
  | MeId of Loc.t * ident
  | MeApp of Loc.t * module_expr * module_expr
  | MeStr of Loc.t * str_item
  | MeTyc of Loc.t * module_expr * module_type
  | MeAtt of Loc.t * string * str_item * module_expr

type module_type +=
  | MtFun of Loc.t * string * module_type * module_type
  | MtId of Loc.t * ident
  | MtAlias of Loc.t * ident
  | MtSig of Loc.t * sig_item
  | MtWit of Loc.t * module_type * with_constr
  | MtOf of Loc.t * module_expr
  | MtAtt of Loc.t * string * str_item * module_type

type with_constr +=
  | WcTyp of Loc.t * ctyp * ctyp
  | WcTyS of Loc.t * ctyp * ctyp
  | WcMod of Loc.t * ident * ident
  | WcMoS of Loc.t * ident * ident

type module_binding +=
  | MbColEq of Loc.t * string * module_type * module_expr
  | MbCol of Loc.t * string * module_type
