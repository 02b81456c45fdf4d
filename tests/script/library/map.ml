#use "../show.ml";;
open Map.Make (Int)

let show map = int_pairs (bindings map)
let pair = as_pair string_of_int string_of_int
let squares = of_seq (List.to_seq (List.init 30 (fun i -> (i * 7 mod 30, i * i))))
let few = empty |> add 2 20 |> add 40 1 |> add 2 21 |> add_seq (Seq.return (5, 50))
let () = List.iter show [ squares; few; singleton 1 2; remove 2 few; remove 3 few ]

let () =
  List.iter (fun key -> show (update key (function Some _ -> None | None -> Some 0) few)) [ 2; 3 ]

let () =
  show (merge (fun _ a b -> if a = None then b else if b = None then None else a) squares few)

let () = show (union (fun key a b -> if key = 2 then None else Some (a - b)) squares few)

let () =
  bools [
    is_empty empty;
    mem 5 few;
    equal ( = ) few few;
    for_all ( < ) few;
    exists ( > ) few;
    add 5 50 few == few;
  ]

let () =
  ints [
    cardinal squares;
    find 5 few;
    compare Int.compare few squares;
    fold (fun k v sum -> sum * 3 + k + v) few 0;
  ]

let () =
  iter (fun k v -> ints [ k; v ]) few;
  show (map noisy few);
  show (mapi ( + ) few);
  some_int (find_opt 3 few)

let () =
  show (filter (fun k _ -> is_even k) few);
  show (filter_map (fun k v -> if k > 2 then Some (-v) else None) few)

let () = let yes, no = partition (fun k _ -> is_even k) few in show yes; show no
let () = let below, at, above = split 14 squares in show below; some_int at; show above

let () =
  int_pairs [
    min_binding few;
    max_binding few;
    choose few;
    find_first (( < ) 2) few;
    find_last (( > ) 40) few;
  ]

let () =
  [
    min_binding_opt;
    max_binding_opt;
    choose_opt;
    find_first_opt (( < ) 2);
    find_last_opt (( > ) 0);
  ] |> List.iter (fun pick -> line (as_list (as_option pair)) [ pick few; pick empty ])

let () =
  List.iter (fun walk -> int_pairs (List.of_seq (walk few))) [ to_seq; to_rev_seq; to_seq_from 5 ]

let () = fails (fun () -> find 3 few); fails (fun () -> min_binding empty)
