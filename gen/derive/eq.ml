(* [[@@deriving eq]]: [equal]. *)

#use "comparing.ml"

let rec all_hold : expr list -> expr = function
  | [] -> <:expr< true >>
  | [ last ] -> last
  | first :: rest -> <:expr< $first$ && $all_hold rest$ >>

let equality () =
  { deriver = "eq";
    prefix = "equal";
    answer = <:ctyp< bool >>;
    atoms = (fun a b -> <:expr< $a$ = $b$ >>);
    in_turn = all_hold;
    by_rank = (fun _ _ _ -> <:expr< false >>) }

let derive_eq item _ = define_comparers (equality ()) item
let derive_eq_sig item _ = declare_comparers (equality ()) item
let derive__eq typ = alone (comparer (equality ())) typ
