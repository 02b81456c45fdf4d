(* Takes a tree apart with each of Camlp4's constructors, and builds it again with the same. The
   test gives it its last line, and has Camlp4 run it too. *)
open Camlp4.PreCast
open Ast

let l = Loc.ghost

let rec ident = function
  | IdAcc (_, a, b) -> IdAcc (l, ident a, ident b)
  | IdApp (_, a, b) -> IdApp (l, ident a, ident b)
  | IdLid (_, s) -> IdLid (l, s)
  | IdUid (_, s) -> IdUid (l, s)
  | _ -> failwith "ident"

let rec ctyp = function
  | TyNil _ -> TyNil l
  | TyOr (_, a, b) -> TyOr (l, ctyp a, ctyp b)
  | TySem (_, a, b) -> TySem (l, ctyp a, ctyp b)
  | TyAnd (_, a, b) -> TyAnd (l, ctyp a, ctyp b)
  | TySta (_, a, b) -> TySta (l, ctyp a, ctyp b)
  | TyAmp (_, a, b) -> TyAmp (l, ctyp a, ctyp b)
  | TyAli (_, a, b) -> TyAli (l, ctyp a, ctyp b)
  | TyAny _ -> TyAny l
  | TyApp (_, a, b) -> TyApp (l, ctyp a, ctyp b)
  | TyArr (_, a, b) -> TyArr (l, ctyp a, ctyp b)
  | TyCls (_, i) -> TyCls (l, ident i)
  | TyLab (_, s, t) -> TyLab (l, s, ctyp t)
  | TyOlb (_, s, t) -> TyOlb (l, s, ctyp t)
  | TyId (_, i) -> TyId (l, ident i)
  | TyMan (_, a, b) -> TyMan (l, ctyp a, ctyp b)
  | TyDcl (_, s, ps, t, cs) ->
      TyDcl (l, s, List.map ctyp ps, ctyp t, List.map (fun (a, b) -> (ctyp a, ctyp b)) cs)
  | TyExt (_, i, ps, t) -> TyExt (l, ident i, List.map ctyp ps, ctyp t)
  | TyObj (_, t, r) -> TyObj (l, ctyp t, r)
  | TyPol (_, a, b) -> TyPol (l, ctyp a, ctyp b)
  | TyTypePol (_, a, b) -> TyTypePol (l, ctyp a, ctyp b)
  | TyQuo (_, s) -> TyQuo (l, s)
  | TyQuP (_, s) -> TyQuP (l, s)
  | TyQuM (_, s) -> TyQuM (l, s)
  | TyAnP _ -> TyAnP l
  | TyAnM _ -> TyAnM l
  | TyVrn (_, s) -> TyVrn (l, s)
  | TyRec (_, t) -> TyRec (l, ctyp t)
  | TyCol (_, a, b) -> TyCol (l, ctyp a, ctyp b)
  | TySum (_, t) -> TySum (l, ctyp t)
  | TyOf (_, a, b) -> TyOf (l, ctyp a, ctyp b)
  | TyPrv (_, t) -> TyPrv (l, ctyp t)
  | TyMut (_, t) -> TyMut (l, ctyp t)
  | TyTup (_, t) -> TyTup (l, ctyp t)
  | TyVrnEq (_, t) -> TyVrnEq (l, ctyp t)
  | TyVrnSup (_, t) -> TyVrnSup (l, ctyp t)
  | TyVrnInf (_, t) -> TyVrnInf (l, ctyp t)
  | TyVrnInfSup (_, a, b) -> TyVrnInfSup (l, ctyp a, ctyp b)
  | TyOfAmp (_, a, b) -> TyOfAmp (l, ctyp a, ctyp b)
  | TyPkg (_, s) -> TyPkg (l, module_type s)
  | TyOpn _ -> TyOpn l
  | TyAtt (_, s, items, t) -> TyAtt (l, s, str_item items, ctyp t)
  | _ -> failwith "ctyp"

and patt = function
  | PaNil _ -> PaNil l
  | PaCom (_, a, b) -> PaCom (l, patt a, patt b)
  | PaSem (_, a, b) -> PaSem (l, patt a, patt b)
  | PaId (_, i) -> PaId (l, ident i)
  | PaAli (_, a, b) -> PaAli (l, patt a, patt b)
  | PaAny _ -> PaAny l
  | PaApp (_, a, b) -> PaApp (l, patt a, patt b)
  | PaArr (_, p) -> PaArr (l, patt p)
  | PaChr (_, s) -> PaChr (l, s)
  | PaInt (_, s) -> PaInt (l, s)
  | PaInt32 (_, s) -> PaInt32 (l, s)
  | PaInt64 (_, s) -> PaInt64 (l, s)
  | PaNativeInt (_, s) -> PaNativeInt (l, s)
  | PaFlo (_, s) -> PaFlo (l, s)
  | PaStr (_, s) -> PaStr (l, s)
  | PaLab (_, s, p) -> PaLab (l, s, patt p)
  | PaOlb (_, s, p) -> PaOlb (l, s, patt p)
  | PaOlbi (_, s, p, e) -> PaOlbi (l, s, patt p, expr e)
  | PaOrp (_, a, b) -> PaOrp (l, patt a, patt b)
  | PaRng (_, a, b) -> PaRng (l, patt a, patt b)
  | PaRec (_, p) -> PaRec (l, patt p)
  | PaEq (_, i, p) -> PaEq (l, ident i, patt p)
  | PaTup (_, p) -> PaTup (l, patt p)
  | PaTyc (_, p, t) -> PaTyc (l, patt p, ctyp t)
  | PaTyp (_, i) -> PaTyp (l, ident i)
  | PaVrn (_, s) -> PaVrn (l, s)
  | PaLaz (_, p) -> PaLaz (l, patt p)
  | PaAtt (_, s, items, p) -> PaAtt (l, s, str_item items, patt p)
  | PaMod (_, s) -> PaMod (l, s)
  | PaExc (_, p) -> PaExc (l, patt p)
  | _ -> failwith "patt"

and expr = function
  | ExNil _ -> ExNil l
  | ExId (_, i) -> ExId (l, ident i)
  | ExAcc (_, a, b) -> ExAcc (l, expr a, expr b)
  | ExApp (_, a, b) -> ExApp (l, expr a, expr b)
  | ExAre (_, a, b) -> ExAre (l, expr a, expr b)
  | ExSte (_, a, b) -> ExSte (l, expr a, expr b)
  | ExArr (_, e) -> ExArr (l, expr e)
  | ExSeq (_, e) -> ExSeq (l, expr e)
  | ExTup (_, e) -> ExTup (l, expr e)
  | ExSem (_, a, b) -> ExSem (l, expr a, expr b)
  | ExCom (_, a, b) -> ExCom (l, expr a, expr b)
  | ExAsf _ -> ExAsf l
  | ExAsr (_, e) -> ExAsr (l, expr e)
  | ExAss (_, a, b) -> ExAss (l, expr a, expr b)
  | ExChr (_, s) -> ExChr (l, s)
  | ExInt (_, s) -> ExInt (l, s)
  | ExInt32 (_, s) -> ExInt32 (l, s)
  | ExInt64 (_, s) -> ExInt64 (l, s)
  | ExNativeInt (_, s) -> ExNativeInt (l, s)
  | ExFlo (_, s) -> ExFlo (l, s)
  | ExStr (_, s) -> ExStr (l, s)
  | ExCoe (_, e, a, b) -> ExCoe (l, expr e, ctyp a, ctyp b)
  | ExFor (_, p, a, b, d, e) -> ExFor (l, patt p, expr a, expr b, d, expr e)
  | ExFun (_, c) -> ExFun (l, match_case c)
  | ExIfe (_, c, a, b) -> ExIfe (l, expr c, expr a, expr b)
  | ExLab (_, s, e) -> ExLab (l, s, expr e)
  | ExOlb (_, s, e) -> ExOlb (l, s, expr e)
  | ExLaz (_, e) -> ExLaz (l, expr e)
  | ExLet (_, r, b, e) -> ExLet (l, r, binding b, expr e)
  | ExLmd (_, s, m, e) -> ExLmd (l, s, module_expr m, expr e)
  | ExMat (_, e, c) -> ExMat (l, expr e, match_case c)
  | ExTry (_, e, c) -> ExTry (l, expr e, match_case c)
  | ExNew (_, i) -> ExNew (l, ident i)
  | ExObj (_, p, members) -> ExObj (l, patt p, members)
  | ExOvr (_, b) -> ExOvr (l, rec_binding b)
  | ExSnd (_, e, s) -> ExSnd (l, expr e, s)
  | ExRec (_, b, e) -> ExRec (l, rec_binding b, expr e)
  | ExTyc (_, e, t) -> ExTyc (l, expr e, ctyp t)
  | ExVrn (_, s) -> ExVrn (l, s)
  | ExWhi (_, a, b) -> ExWhi (l, expr a, expr b)
  | ExOpI (_, i, o, e) -> ExOpI (l, ident i, o, expr e)
  | ExFUN (_, s, e) -> ExFUN (l, s, expr e)
  | ExPkg (_, m) -> ExPkg (l, module_expr m)
  | ExAtt (_, s, items, e) -> ExAtt (l, s, str_item items, expr e)
  | _ -> failwith "expr"

and binding = function
  | BiAnd (_, a, b) -> BiAnd (l, binding a, binding b)
  | BiEq (_, p, e) -> BiEq (l, patt p, expr e)
  | _ -> failwith "binding"

and rec_binding = function
  | RbSem (_, a, b) -> RbSem (l, rec_binding a, rec_binding b)
  | RbEq (_, i, e) -> RbEq (l, ident i, expr e)
  | _ -> failwith "rec_binding"

and match_case = function
  | McOr (_, a, b) -> McOr (l, match_case a, match_case b)
  | McArr (_, p, g, e) -> McArr (l, patt p, expr g, expr e)
  | _ -> failwith "match_case"

and module_expr = function
  | MeId (_, i) -> MeId (l, ident i)
  | MeApp (_, a, b) -> MeApp (l, module_expr a, module_expr b)
  | MeFun (_, s, t, m) -> MeFun (l, s, module_type t, module_expr m)
  | MeStr (_, items) -> MeStr (l, str_item items)
  | MeTyc (_, m, t) -> MeTyc (l, module_expr m, module_type t)
  | MePkg (_, e) -> MePkg (l, expr e)
  | _ -> failwith "module_expr"

and module_type = function
  | MtNil _ -> MtNil l
  | MtId (_, i) -> MtId (l, ident i)
  | MtAlias (_, i) -> MtAlias (l, ident i)
  | MtFun (_, s, a, b) -> MtFun (l, s, module_type a, module_type b)
  | MtSig (_, items) -> MtSig (l, sig_item items)
  | MtWit (_, t, c) -> MtWit (l, module_type t, with_constr c)
  | MtOf (_, m) -> MtOf (l, module_expr m)
  | _ -> failwith "module_type"

and with_constr = function
  | WcAnd (_, a, b) -> WcAnd (l, with_constr a, with_constr b)
  | WcTyp (_, a, b) -> WcTyp (l, ctyp a, ctyp b)
  | WcTyS (_, a, b) -> WcTyS (l, ctyp a, ctyp b)
  | WcMod (_, a, b) -> WcMod (l, ident a, ident b)
  | WcMoS (_, a, b) -> WcMoS (l, ident a, ident b)
  | _ -> failwith "with_constr"

and module_binding = function
  | MbAnd (_, a, b) -> MbAnd (l, module_binding a, module_binding b)
  | MbColEq (_, s, t, m) -> MbColEq (l, s, module_type t, module_expr m)
  | MbCol (_, s, t) -> MbCol (l, s, module_type t)
  | _ -> failwith "module_binding"

and strings = function LCons (s, rest) -> LCons (s, strings rest) | _ -> LNil

and sig_item = function
  | SgNil _ -> SgNil l
  | SgSem (_, a, b) -> SgSem (l, sig_item a, sig_item b)
  | SgExc (_, t) -> SgExc (l, ctyp t)
  | SgExt (_, s, t, names) -> SgExt (l, s, ctyp t, strings names)
  | SgInc (_, t) -> SgInc (l, module_type t)
  | SgMod (_, s, t) -> SgMod (l, s, module_type t)
  | SgRecMod (_, b) -> SgRecMod (l, module_binding b)
  | SgMty (_, s, t) -> SgMty (l, s, module_type t)
  | SgOpn (_, o, i) -> SgOpn (l, o, ident i)
  | SgTyp (_, r, t) -> SgTyp (l, r, ctyp t)
  | SgVal (_, s, t) -> SgVal (l, s, ctyp t)
  | _ -> failwith "sig_item"

and str_item = function
  | StNil _ -> StNil l
  | StSem (_, a, b) -> StSem (l, str_item a, str_item b)
  | StExc (_, t, OSome i) -> StExc (l, ctyp t, OSome (ident i))
  | StExc (_, t, ONone) -> StExc (l, ctyp t, ONone)
  | StExp (_, e) -> StExp (l, expr e)
  | StExt (_, s, t, names) -> StExt (l, s, ctyp t, strings names)
  | StInc (_, m) -> StInc (l, module_expr m)
  | StMod (_, s, m) -> StMod (l, s, module_expr m)
  | StRecMod (_, b) -> StRecMod (l, module_binding b)
  | StMty (_, s, t) -> StMty (l, s, module_type t)
  | StOpn (_, o, i) -> StOpn (l, o, ident i)
  | StTyp (_, r, t) -> StTyp (l, r, ctyp t)
  | StVal (_, r, b) -> StVal (l, r, binding b)
  | _ -> failwith "str_item"

let _loc = l
