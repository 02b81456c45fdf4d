type expr +=
  | ExId of Loc.t * ident
  | ExSeq of Loc.t * expr
  | ExApp of Loc.t * expr * expr
  | ExMat of Loc.t * expr * match_case
  | ExLet of Loc.t * bool * binding * expr

type patt +=
  | PaId of Loc.t * ident
  | PaApp of Loc.t * patt * patt
  | PaOrp of Loc.t * patt * patt
  | PaEq of Loc.t * ident * patt

type ctyp += TyId of Loc.t * ident | TyApp of Loc.t * ctyp * ctyp | TyArr of Loc.t * ctyp * ctyp
type binding += BiEq of Loc.t * patt * expr
type rec_binding += RbEq of Loc.t * ident * expr
type match_case += McArr of Loc.t * patt * expr * expr
type ident += IdLid of Loc.t * string | IdUid of Loc.t * string
