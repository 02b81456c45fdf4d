(* Lists and closures: queens on a board, and a sort. *)
let rec is_safe column gap = function
  | [] -> true
  | other :: rest -> other <> column && abs (other - column) <> gap && is_safe column (gap + 1) rest

let queens size =
  let columns = List.init size Fun.id in
  let extend placed =
    columns |> List.filter (fun c -> is_safe c 1 placed) |> List.map (fun c -> c :: placed)
  in
  List.length (List.fold_left (fun boards _ -> List.concat_map extend boards) [ [] ] columns)

let sorted = List.sort compare (List.init 200_000 (fun i -> i * 7919 mod 100_003))
let () = Printf.printf "%d %d\n" (queens 10) (List.fold_left (fun h n -> (h * 31) + n) 0 sorted)
