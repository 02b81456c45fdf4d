#use "../show.ml";;
open Array

let show array = ints (to_list array)
let some = of_list [ 3; 1; 4; 1; 5 ]
let () = ints [ length some; get some 2; unsafe_get some 0; length (create_float 2) ]

let () =
  show (make 2 7);
  show (init 3 noisy);
  show (append some (sub some 1 2));
  show (concat [ some; [||]; some ])

let () = let grid = make_matrix 2 2 0 in set grid.(0) 1 5; unsafe_set grid.(1) 0 6; iter show grid
let () = let own = copy some in fill own 3 2 0; blit own 0 own 1 3; show own; show some
let () = iteri (fun i x -> int (i * x)) some; show (map noisy some); show (mapi ( + ) some)

let () =
  int (fold_left ( - ) 0 some);
  int (fold_right ( - ) some 0);
  show (snd (fold_left_map (fun s x -> s + x, s) 0 some))

let () =
  iter2 (fun a b -> int (a + b)) some some;
  show (map2 ( * ) some some);
  show (fst (split (combine some some)))

let () =
  bools [
    for_all is_even some;
    exists is_even some;
    for_all2 ( = ) some some;
    exists2 ( < ) some some;
    mem 4 some;
    memq 2 some;
  ]

let () =
  some_int (find_opt is_even some);
  some_int (find_map (fun x -> if x > 3 then Some (-x) else None) some)

let () =
  [ sort; stable_sort; fast_sort ]
  |> List.iter (fun sort ->
         let many = init 40 (fun i -> (i * 7 mod 5, i)) in
         sort (fun (a, _) (b, _) -> compare a b) many;
         int_pairs (to_list many))

let () = show (of_seq (to_seq some)); int_pairs (List.of_seq (to_seqi some))

let () =
  fails (fun () -> make (-1) 0);
  fails (fun () -> init (-1) succ);
  fails (fun () -> sub some 4 2)

let () =
  fails (fun () -> set some 5 0);
  fails (fun () -> blit some 0 some 1 5);
  fails (fun () -> map2 ( + ) some [||])

let () = show (ArrayLabels.sub some ~len:2 ~pos:1 |> ArrayLabels.map ~f:succ)

let () =
  let sums = [| 1; 1; 1 |] in
  iter2 (fun i sum -> if i < 2 then sums.(i + 1) <- sum + 1) [| 0; 1; 2 |] sums;
  ints (to_list sums)

let () =
  let module Array = struct
    let get table key = List.assoc key !table
    let set table key value = table := (key, value) :: !table
  end in
  let module String = struct let get text i = Stdlib.String.sub text i 2 end in
  let table = ref [] in
  table.("a") <- 7;
  ints [ table.("a"); int_of_string "1234".[1] ]

let () =
  let open StdLabels in
  let numbers = [| 1; 2 |] in
  numbers.(0) <- Char.code "a".[0];
  ints [ numbers.(0); numbers.(1) ]
