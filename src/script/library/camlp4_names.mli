type ident +=
  | IdLid of Loc.t * string
  | IdUid of Loc.t * string
  | IdAcc of Loc.t * ident * ident
  | IdApp of Loc.t * ident * ident

type 'a list += LNil | LCons of 'a * 'a list
type 'a option += ONone | OSome of 'a
