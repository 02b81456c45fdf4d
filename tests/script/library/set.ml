#use "../show.ml";;
open Set.Make (Int)

let show set = ints (elements set)
let threes = of_list (List.init 30 (fun i -> i * 21 mod 90))
let few = empty |> add 6 |> add 40 |> add 6 |> add_seq (Seq.return 3)

let () =
  List.iter show [
    threes;
    singleton 1;
    remove 6 few;
    union few threes;
    inter few threes;
    diff few threes;
    diff threes few;
  ]

let () =
  bools [
    is_empty empty;
    mem 3 few;
    disjoint few threes;
    equal few few;
    subset few threes;
    for_all is_even few;
    exists is_even few;
  ]

let () =
  bools [
    add 3 few == few;
    remove 4 few == few;
    filter (( < ) 0) few == few;
    map Fun.id few == few;
  ]

let () =
  ints [ cardinal threes; compare few threes; fold (fun x sum -> sum * 3 + x) few 0; find 6 few ];
  iter int few

let () =
  show (map (fun x -> noisy x / 10) few);
  show (filter_map (fun x -> if x > 3 then Some (-x) else None) few)

let () = let yes, no = partition is_even few in show yes; show no
let () = let below, at, above = split 42 threes in show below; bool at; show above

let () =
  ints [ min_elt few; max_elt few; choose few; find_first (( < ) 3) few; find_last (( > ) 40) few ]

let () =
  [
    min_elt_opt;
    max_elt_opt;
    choose_opt;
    find_opt 6;
    find_first_opt (( < ) 3);
    find_last_opt (( > ) 0);
  ] |> List.iter (fun pick -> some_int (pick few); some_int (pick empty))

let () =
  List.iter (fun walk -> ints (List.of_seq (walk few))) [ to_seq; to_rev_seq; to_seq_from 4 ];
  show (of_seq (to_seq few))

let () = fails (fun () -> find 4 few); fails (fun () -> choose empty)
