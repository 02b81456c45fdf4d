#use "../show.ml"

open MoreLabels
module M = Map.Make (Int)
module S = Set.Make (Int)
module H = Hashtbl.Make (struct type t = int let equal = ( = ) let hash n = n end)

let pair ~key ~data rest = (key, data) :: rest

let () =
  let table = Hashtbl.create 1 and own = H.create 1 in
  Hashtbl.add table ~key:1 ~data:2;
  Hashtbl.replace table ~data:4 ~key:3;
  Hashtbl.filter_map_inplace table ~f:(fun ~key ~data -> Some (key * data));
  Hashtbl.iter table ~f:(fun ~key ~data -> H.add own ~key ~data);
  int_pairs (Hashtbl.fold table ~init:[] ~f:pair @ H.fold own ~init:[] ~f:pair)

let () =
  let map = M.empty |> M.add ~key:1 ~data:2 |> M.update ~key:4 ~f:(fun _ -> Some 5) in
  int_pairs (M.fold (M.map map ~f:succ) ~init:[] ~f:pair);
  int_pairs (M.bindings (M.union map (M.filter map ~f:( < )) ~f:(fun _ a b -> Some (a + b))));
  bool (M.equal map map ~cmp:( = ) && M.exists map ~f:( < ))

let () =
  let set = S.of_list [ 1; 2; 3; 4 ] in
  ints (S.fold (S.map (S.filter set ~f:is_even) ~f:succ) ~init:[] ~f:List.cons);
  int (S.find_first set ~f:(fun n -> n > 2))
