type expr +=
  | ExId of Loc.t * ident
  | ExApp of Loc.t * expr * expr
  | ExAcc of Loc.t * expr * expr
  | ExFun of Loc.t * match_case
  | ExRec of Loc.t * rec_binding * expr
  | ExCoe of Loc.t * expr * ctyp * ctyp
  | ExTyc of Loc.t * expr * ctyp
  | ExPkg of Loc.t * module_expr
  | ExLab of Loc.t * string * expr
  | ExOlb of Loc.t * string * expr
  | ExObj of Loc.t * patt * class_str_item
  | ExAsr of Loc.t * expr
  | ExIfe of Loc.t * expr * expr * expr
  | ExOpI of Loc.t * ident * bool * expr
  | ExFUN of Loc.t * string * expr
  | ExInt of Loc.t * string
  | ExInt32 of Loc.t * string
  | ExInt64 of Loc.t * string
  | ExNativeInt of Loc.t * string
  | ExFlo of Loc.t * string
  | ExStr of Loc.t * string
  | ExChr of Loc.t * string
  | ExVrn of Loc.t * string
  | ExSeq of Loc.t * expr
  | ExAsf of Loc.t
  | ExLaz of Loc.t * expr
  | ExAre of Loc.t * expr * expr
  | ExSte of Loc.t * expr * expr
  | ExAss of Loc.t * expr * expr
  | ExMat of Loc.t * expr * match_case
  | ExTry of Loc.t * expr * match_case
  | ExLet of Loc.t * bool * binding * expr
  | ExLmd of Loc.t * string * module_expr * expr
  | ExFor of Loc.t * patt * expr * expr * bool * expr
  | ExWhi of Loc.t * expr * expr
  | ExAtt of Loc.t * string * str_item * expr
  | ExNew of Loc.t * ident
  | ExSnd of Loc.t * expr * string
  | ExOvr of Loc.t * rec_binding

type binding +=
  | BiEq of Loc.t * patt * expr

type rec_binding +=
  | RbEq of Loc.t * ident * expr

type match_case +=
  | McArr of Loc.t * patt * expr * expr
