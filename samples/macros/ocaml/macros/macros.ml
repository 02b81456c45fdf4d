(* A script. It has a folder of its own, so that dune does not take it for a module. *)

#use "tables.ml"

(* A function could not do this: it would evaluate [body] first. *)

let unless condition body = <:expr< if not $condition$ then $body$ >>

(* [assert] is a keyword, so the macro of that name is defined as [assert_]. *)

let assert_ test =
  let message = "failed: " ^ Tree.to_string test in
  match test with
  | <:expr< $a$ = $b$ >> ->
      <:expr<
        let left = $a$ and right = $b$ in
        if left <> right then
          Printf.ksprintf failwith "%s (%d is not %d)" $str:message$ left right
      >>
  | _ -> unless test <:expr< failwith $str:message$ >>

(* A deriver gets the item that names it, and returns the items to add. *)

let derive_name = function
  | <:str_item< type $lid:t$ = $list:constructors$ >> ->
      let case = function
        | <:constructor< $uid:c$ >> -> <:match_case< $uid:c$ -> $str:c$ >>
        | <:constructor< $uid:c$ of $list:_$ >> -> <:match_case< $uid:c$ _ -> $str:c$ >>
        | other -> Tree.error other "this constructor is too unusual for me"
      in
      <:str_item< let $lid:"name_of_" ^ t$ = function $list:List.map case constructors$ >>
  | other -> Tree.error other "expected one variant type"
