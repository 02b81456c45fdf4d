(* [[@@deriving ord]]: [compare]. Constructors are ordered as they are declared. *)

#use "comparing.ml"

let rec first_difference : expr list -> expr = function
  | [] -> <:expr< 0 >>
  | [ last ] -> last
  | first :: rest -> <:expr< match $first$ with 0 -> $first_difference rest$ | order -> order >>

let ordering () =
  { deriver = "ord";
    prefix = "compare";
    answer = <:ctyp< int >>;
    atoms = (fun a b -> <:expr< compare $a$ $b$ >>);
    in_turn = first_difference;
    by_rank = (fun rank a b -> <:expr< let rank = $rank ()$ in compare (rank $a$) (rank $b$) >>) }

let derive_ord item _ = define_comparers (ordering ()) item
let derive_ord_sig item _ = declare_comparers (ordering ()) item
let derive__ord typ = alone (comparer (ordering ())) typ
