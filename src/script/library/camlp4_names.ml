(* Camlp4's identifiers, and its own lists and options. *)

let lowercase _ = function "val" -> "contents" | name -> <:ident< $lid:name$ >>

let capitalized _ = function
  | "True" -> "true"
  | "False" -> "false"
  | name -> <:ident< $uid:name$ >>

type t =
  | IdLid of loc * string
      [@view lowercase,
             function
             | <:ident< true >> | <:ident< false >> -> None
             | <:ident< $lid:s$ >> -> Some (Loc.ghost, s)
             | _ -> None]
  | IdUid of loc * string
      [@view capitalized,
             function
             | <:ident< true >> -> Some (Loc.ghost, "True")
             | <:ident< false >> -> Some (Loc.ghost, "False")
             | <:ident< $uid:s$ >> -> Some (Loc.ghost, s)
             | _ -> None]
  | IdAcc of loc * t * t
      [@view (fun at m i -> <:ident@at< $id:m$.$id:i$ >>),
             function <:ident@at< $id:m$.$id:i$ >> -> Some (at, m, i) | _ -> None]
  | IdApp of loc * t * t
      [@view (fun at f m -> <:ident@at< $id:f$($id:m$) >>),
             function <:ident@at< $id:f$($id:m$) >> -> Some (at, f, m) | _ -> None]
  | LNil [@view []]
  | LCons of t * t
      [@view (fun head tail -> head :: tail),
             function head :: tail -> Some (head, tail) | [] -> None]
  | ONone [@view None]
  | OSome of t [@view (fun x -> Some x), (fun x -> x)]
