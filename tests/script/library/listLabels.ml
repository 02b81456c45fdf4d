#use "../show.ml";;
open ListLabels

let some = [ 3; 1; 4; 1; 5 ] and pairs = [ (1, 10); (2, 20) ]
let half n = if is_even n then Some (n / 2) else None

let () =
  ints [
    length some;
    hd some;
    nth some 2;
    compare_lengths some [];
    compare_length_with some ~len:5;
  ]

let () = ints (tl (cons 0 (rev some))); some_int (nth_opt some 9); ints (init ~f:noisy ~len:3)

let () =
  ints (append some (rev_append some (concat [ flatten [ some ] ]))); ints (of_seq (to_seq some))

let () = bool (equal some some ~eq:( = )); int (compare some [ 3; 2 ] ~cmp:Int.compare)

let () =
  iter some ~f:int;
  iteri some ~f:(fun i x -> int (i * x));
  iter2 some some ~f:(fun a b -> int (a + b))

let () =
  iter ~f:ints [
    map some ~f:succ;
    mapi some ~f:( + );
    rev_map some ~f:pred;
    filter_map some ~f:half;
  ]

let () =
  iter ~f:ints [
    concat_map some ~f:(fun x -> [ x; x ]);
    map2 some some ~f:( * );
    rev_map2 some some ~f:( + );
  ]

let () =
  ints [ fold_left some ~init:0 ~f:( - ); fold_right some ~init:0 ~f:( - ); find some ~f:is_even ]

let () = ints (snd (fold_left_map some ~init:0 ~f:(fun sum x -> (sum + x, sum))))

let () =
  int (fold_left2 some some ~init:0 ~f:(fun s a b -> s + a + b));
  int (fold_right2 some some ~init:0 ~f:(fun a b s -> a + b - s))

let () =
  bools [
    for_all some ~f:is_even;
    exists some ~f:is_even;
    for_all2 some some ~f:( = );
    exists2 some some ~f:( < );
  ]

let () = bools [ mem ~set:some 4; memq ~set:some 2; mem_assoc ~map:pairs 2; mem_assq ~map:pairs 3 ]

let () =
  iter ~f:some_int [
    find_opt some ~f:is_even;
    find_map some ~f:half;
    assoc_opt 3 pairs;
    assq_opt 1 pairs;
  ]

let () =
  iter ~f:ints [
    filter some ~f:is_even;
    find_all some ~f:is_even;
    filteri some ~f:( < );
    fst (partition some ~f:is_even);
  ]

let () =
  ints (fst (partition_map some ~f:Either.left));
  ints (assoc 1 pairs :: assq 2 pairs :: fst (split pairs))

let () = iter ~f:int_pairs [ remove_assoc 1 pairs; remove_assq 2 pairs; combine some some ]
let cmp = Int.compare

let () =
  iter ~f:ints [
    sort some ~cmp;
    stable_sort some ~cmp;
    fast_sort some ~cmp;
    sort_uniq some ~cmp;
    merge [ 1; 3 ] [ 2 ] ~cmp;
  ]
