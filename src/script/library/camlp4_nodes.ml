(* More of Camlp4's constructors, as views: each is one quotation, to build and to match. *)

type t =
  | ExId of loc * t
      [@view (fun at i -> <:expr@at< $id:i$ >>),
             function <:expr@at< $id:i$ >> -> Some (at, i) | _ -> None]
  | ExSeq of loc * t
      [@view (fun at e -> <:expr@at< $seq:e$ >>),
             function <:expr@at< $seq:e$ >> -> Some (at, e) | _ -> None]
  | ExApp of loc * t * t
      [@view (fun at f x -> <:expr@at< $f$ $x$ >>),
             function <:expr@at< $f$ $x$ >> -> Some (at, f, x) | _ -> None]
  | ExMat of loc * t * t
      [@view (fun at e cases -> <:expr@at< match $e$ with $cases$ >>),
             function <:expr@at< match $e$ with $cases$ >> -> Some (at, e, cases) | _ -> None]
  | ExLet of loc * t * t * t
      [@view (fun at r b e -> <:expr@at< let $rec:r$ $b$ in $e$ >>),
             function <:expr@at< let $rec:r$ $b$ in $e$ >> -> Some (at, r, b, e) | _ -> None]
  | PaId of loc * t
      [@view (fun at i -> <:patt@at< $id:i$ >>),
             function <:patt@at< $id:i$ >> -> Some (at, i) | _ -> None]
  | PaApp of loc * t * t
      [@view (fun at c p -> <:patt@at< $c$ $p$ >>),
             function <:patt@at< $c$ $p$ >> -> Some (at, c, p) | _ -> None]
  | PaOrp of loc * t * t
      [@view (fun at p q -> <:patt@at< $p$ | $q$ >>),
             function <:patt@at< $p$ | $q$ >> -> Some (at, p, q) | _ -> None]
  | PaEq of loc * t * t
      [@view (fun at i p -> <:patt_field@at< $id:i$ = $p$ >>),
             function <:patt_field@at< $id:i$ = $p$ >> -> Some (at, i, p) | _ -> None]
  | TyId of loc * t
      [@view (fun at i -> <:ctyp@at< $id:i$ >>),
             function <:ctyp@at< $id:i$ >> -> Some (at, i) | _ -> None]
  | TyApp of loc * t * t
      [@view (fun at c t -> <:ctyp@at< $t$ $c$ >>),
             function <:ctyp@at< $t$ $c$ >> -> Some (at, c, t) | _ -> None]
  | TyArr of loc * t * t
      [@view (fun at a b -> <:ctyp@at< $a$ -> $b$ >>),
             function <:ctyp@at< $a$ -> $b$ >> -> Some (at, a, b) | _ -> None]
  | BiEq of loc * t * t
      [@view (fun at p e -> <:binding@at< $p$ = $e$ >>),
             function <:binding@at< $p$ = $e$ >> -> Some (at, p, e) | _ -> None]
  | RbEq of loc * t * t
      [@view (fun at i e -> <:rec_binding@at< $id:i$ = $e$ >>),
             function <:rec_binding@at< $id:i$ = $e$ >> -> Some (at, i, e) | _ -> None]
  | McArr of loc * t * t * t
      [@view (fun at p g e -> <:match_case@at< $p$ when $g$ -> $e$ >>),
             function
             | <:match_case@at< $p$ when $g$ -> $e$ >> -> Some (at, p, g, e)
             | <:match_case@at< $p$ -> $e$ >> -> Some (at, p, Tree.empty, e)
             | _ -> None]
  | IdLid of loc * string
      [@view (fun _ s -> <:ident< $lid:s$ >>),
             function <:ident< $lid:s$ >> -> Some (Loc.ghost, s) | _ -> None]
  | IdUid of loc * string
      [@view (fun _ s -> <:ident< $uid:s$ >>),
             function <:ident< $uid:s$ >> -> Some (Loc.ghost, s) | _ -> None]
