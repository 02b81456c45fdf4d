type ctyp +=
  | TyId of Loc.t * ident
  | TyApp of Loc.t * ctyp * ctyp
  | TyArr of Loc.t * ctyp * ctyp
  | TyAli of Loc.t * ctyp * ctyp
  | TyPol of Loc.t * ctyp * ctyp
  | TyTypePol of Loc.t * ctyp * ctyp
  | TyOf of Loc.t * ctyp * ctyp
  | TyOfAmp of Loc.t * ctyp * ctyp
  | TyCol of Loc.t * ctyp * ctyp
  | TyVrnInfSup of Loc.t * ctyp * ctyp
  | TyMan of Loc.t * ctyp * ctyp
  | TyDcl of Loc.t * string * ctyp list * ctyp * (ctyp * ctyp) list
  | TyExt of Loc.t * ident * ctyp list * ctyp
  | TyQuP of Loc.t * string
  | TyQuM of Loc.t * string
  | TyAnP of Loc.t
  | TyAnM of Loc.t
  | TyAny of Loc.t
  | TyQuo of Loc.t * string
  | TyVrn of Loc.t * string
  | TyLab of Loc.t * string * ctyp
  | TyOlb of Loc.t * string * ctyp
  | TyMut of Loc.t * ctyp
  | TyPrv of Loc.t * ctyp
  | TyOpn of Loc.t
  | TyVrnEq of Loc.t * ctyp
  | TyVrnSup of Loc.t * ctyp
  | TyVrnInf of Loc.t * ctyp
  | TyPkg of Loc.t * module_type
  | TyAtt of Loc.t * string * str_item * ctyp
  | TyObj of Loc.t * ctyp * bool
  | TyCls of Loc.t * ident
