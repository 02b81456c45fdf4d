type patt +=
  | PaId of Loc.t * ident
  | PaApp of Loc.t * patt * patt
  | PaAli of Loc.t * patt * patt
  | PaRec of Loc.t * patt
  | PaTyc of Loc.t * patt * ctyp
  | PaLab of Loc.t * string * patt
  | PaOlb of Loc.t * string * patt
  | PaOlbi of Loc.t * string * patt * expr
  | PaInt of Loc.t * string
  | PaInt32 of Loc.t * string
  | PaInt64 of Loc.t * string
  | PaNativeInt of Loc.t * string
  | PaFlo of Loc.t * string
  | PaStr of Loc.t * string
  | PaChr of Loc.t * string
  | PaVrn of Loc.t * string
  | PaAny of Loc.t
  | PaOrp of Loc.t * patt * patt
  | PaRng of Loc.t * patt * patt
  | PaEq of Loc.t * ident * patt
  | PaTyp of Loc.t * ident
  | PaLaz of Loc.t * patt
  | PaMod of Loc.t * string
  | PaExc of Loc.t * patt
  | PaAtt of Loc.t * string * str_item * patt
