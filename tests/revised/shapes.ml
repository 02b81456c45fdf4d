(* Prints the constructors that trees are made of. Camlp4 runs this file too. *)
open Camlp4.PreCast
open Ast

let _loc = Loc.ghost
let node name parts = name ^ "(" ^ String.concat ", " parts ^ ")"

let rec ident = function
  | IdAcc (_, a, b) -> node "Acc" [ ident a; ident b ]
  | IdLid (_, s) -> node "Lid" [ s ]
  | IdUid (_, s) -> node "Uid" [ s ]
  | _ -> "?"

let rec patt = function
  | PaId (_, i) -> ident i
  | PaApp (_, a, b) -> node "App" [ patt a; patt b ]
  | PaAli (_, a, b) -> node "Ali" [ patt a; patt b ]
  | PaChr (_, c) -> node "Chr" [ c ]
  | PaLab (_, s, p) -> node "Lab" [ s; patt p ]
  | PaVrn (_, s) -> node "Vrn" [ s ]
  | _ -> "?"

let rec expr = function
  | ExId (_, i) -> ident i
  | ExInt (_, n) -> node "Int" [ n ]
  | ExInt32 (_, n) -> node "Int32" [ n ]
  | ExApp (_, f, x) -> node "App" [ expr f; expr x ]
  | ExAcc (_, a, b) -> node "Acc" [ expr a; expr b ]
  | ExFun (_, McArr (_, p, ExNil _, e)) -> node "Fun" [ patt p; expr e ]
  | ExVrn (_, s) -> node "Vrn" [ s ]
  | ExAsf _ -> "Asf"
  | _ -> "?"

let rec ctyp = function
  | TyId (_, i) -> ident i
  | TyQuo (_, s) -> node "Quo" [ s ]
  | TyApp (_, a, b) -> node "App" [ ctyp a; ctyp b ]
  | TyArr (_, a, b) -> node "Arr" [ ctyp a; ctyp b ]
  | TyLab (_, s, t) -> node "Lab" [ s; ctyp t ]
  | TyMut (_, t) -> node "Mut" [ ctyp t ]
  | TyCol (_, a, b) -> node "Col" [ ctyp a; ctyp b ]
  | TyOf (_, a, b) -> node "Of" (ctyp a :: List.map ctyp (list_of_ctyp b []))
  | TySum (_, all) -> node "Sum" (List.map ctyp (list_of_ctyp all []))
  | TyRec (_, all) -> node "Rec" (List.map ctyp (list_of_ctyp all []))
  | _ -> "?"

let show describe = List.iter (fun tree -> print_endline (describe tree))

let () =
  show expr
    [ <:expr< f 1 2l >>; <:expr< a + M.b >>; <:expr< C a b >>; <:expr< `A a >>; <:expr< [a; True] >>;
      <:expr< r.f () >>; <:expr< fun a ~l:b -> assert False >> ];
  show patt [ <:patt< (C a '\n' as b) >>; <:patt< [a :: b] >>; <:patt< `A False >> ];
  show ctyp
    [ <:ctyp< M.t 'a int >>; <:ctyp< ~l:a -> b -> c >>; <:ctyp< [ A | B of a and b ] >>;
      <:ctyp< { a : mutable t; b : u } >> ]
