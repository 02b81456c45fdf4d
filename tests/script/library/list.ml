#use "../show.ml";;
open List

let some = [ 3; 1; 4; 1; 5 ] and pairs = [ (1, 10); (2, 20); (1, 30) ]
let half n = if is_even n then Some (n / 2) else None

let () =
  ints [ length some; hd some; nth some 2; compare_lengths some []; compare_length_with some 5 ]

let () = ints (tl some); ints (cons 0 (rev some)); some_int (nth_opt some 9); ints (init 3 noisy)

let () =
  ints (append some (rev_append some [ 0 ]));
  ints (concat [ [ 1 ]; []; some ]);
  ints (flatten [ some ])

let () =
  bools [ equal ( = ) some some; equal ( = ) some [ 3 ] ]; int (compare Int.compare some [ 3; 2 ])

let () = iter int some; iteri (fun i x -> int (i * x)) some
let () = ints (map noisy some); ints (mapi ( + ) some); ints (rev_map noisy some)
let () = ints (filter_map half some); ints (concat_map (fun x -> [ x; noisy x ]) some)
let () = line (as_pair string_of_int as_ints) (fold_left_map (fun sum x -> (sum + x, sum)) 0 some)
let () = int (fold_left ( - ) 0 some); int (fold_right (fun x y -> noisy x - y) some 0)

let () =
  iter2 (fun a b -> int (a + b)) some some;
  ints (map2 ( * ) some some);
  ints (rev_map2 ( + ) some some)

let () =
  int (fold_left2 (fun s a b -> s + a - b) 0 [ 1; 2 ] [ 5; 9 ]);
  ints (fold_right2 (fun a b r -> a :: b :: r) [ 1; 2 ] [ 5; 9 ] [])

let () =
  bools [
    for_all is_even [];
    exists (fun x -> is_even (noisy x)) some;
    for_all2 ( = ) some some;
    exists2 ( < ) some some;
  ]

let () = bools [ mem 4 some; memq 2 some; mem_assoc 2 pairs; mem_assq 3 pairs ]
let () = int (find is_even some); some_int (find_opt (( < ) 9) some); some_int (find_map half some)

let () =
  ints (filter is_even some);
  ints (find_all (( < ) 1) some);
  ints (filteri (fun i _ -> is_even i) some)

let () =
  line (as_pair as_ints as_ints) (partition is_even some);
  line (as_pair as_ints as_ints) (split pairs)

let () =
  line (as_pair as_ints as_ints)
    (partition_map (fun x -> if x > 2 then Either.Left x else Right (-x)) some)

let () =
  ints [ assoc 1 pairs; assq 2 pairs ];
  some_int (assoc_opt 3 pairs);
  some_int (assq_opt 1 pairs)

let () =
  int_pairs (remove_assoc 1 pairs);
  int_pairs (remove_assq 2 pairs);
  int_pairs (combine some some)

let by_key (a, _) (b, _) = Int.compare a b
let many = init 40 (fun i -> (i * 7 mod 5, i))
let () = iter (fun sort -> int_pairs (sort by_key many)) [ sort; stable_sort; fast_sort ]
let () = ints (sort_uniq Int.compare some); int_pairs (merge by_key [ 1, 0; 2, 0 ] [ 1, 1; 3, 1 ])
let () = ints (of_seq (to_seq some))

let () =
  fails (fun () -> hd []);
  fails (fun () -> tl []);
  fails (fun () -> nth some 5);
  fails (fun () -> nth some (-1))

let () =
  fails (fun () -> find is_even []);
  fails (fun () -> assoc 0 []);
  fails (fun () -> init (-1) succ)

let () =
  fails (fun () -> map2 ( + ) some []);
  fails (fun () -> combine some []);
  fails (fun () -> iter2 (fun _ _ -> ()) [] some)

let () =
  for size = 0 to 40 do
    let pairs = List.init size (fun i -> (i * i * size / 3 mod 5, i)) in
    int_pairs (List.sort_uniq (fun (a, _) (b, _) -> Stdlib.compare a b) pairs)
  done
