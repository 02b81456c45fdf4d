#use "../show.ml"

open Dynarray

let show array = ints (to_list array)
let seq sequence = ints (List.of_seq sequence)
let fails action = try ignore (action ()) with Invalid_argument _ | Not_found -> str "refused"
let a = create ()
let () = fails (fun () -> get a 0); fails (fun () -> pop_last a); some_int (pop_last_opt a)
let () = add_last a 1; append_list a [ 2; 3 ]; append_array a [| 4 |]; append a (make 2 5); show a
let () = append_seq a (to_seq (init 2 Fun.id)); append_iter a List.iter [ 9 ]; set a 0 7; show a
let () = ints [ length a; get a 1; get_last a ]; int (pop_last a); some_int (find_last a)
let () = fails (fun () -> set a 8 0); fails (fun () -> make (-1) 0)
let () = remove_last a; truncate a 5; fit_capacity a; int (capacity a); bool (is_empty a)
let () = iter int a; iteri (fun i x -> int (i * x)) a; show (map succ a); show (mapi ( + ) a)
let () = int (fold_left ( - ) 0 a); int (fold_right ( - ) a 0); show (filter is_even a)
let () = show (filter_map (fun x -> if x > 3 then Some (-x) else None) a)
let () = bools [ exists is_even a; for_all is_even a; mem 3 a; memq 8 a; equal ( = ) a (copy a) ]
let () = List.iter some_int [ find_opt is_even a; find_index is_even a; find_map Option.some a ]
let () = some_int (find_mapi (fun i x -> if i = 2 then Some x else None) a)
let () = ints (List.map (fun b -> Int.compare (compare Int.compare a b) 0) [ make 1 9; make 5 9 ])
let () = List.iter (fun f -> seq (f a)) [ to_seq_rev; to_seq_reentrant; to_seq_rev_reentrant ]
let () = blit ~src:(of_array [| 1; 2; 3 |]) ~src_pos:1 ~dst:a ~dst_pos:4 ~len:2; show a
let () = fails (fun () -> iter (add_last a) a)
let () = ensure_capacity a 50; ensure_extra_capacity a 100; set_capacity a 2; show a
let () = show (of_seq (Array.to_seq (to_array (of_list [ 1; 2 ]))))
let () = clear a; int (capacity a); reset a; int (capacity a)
let () = List.iter (fun s -> some_int (Scanf.sscanf_opt s "%d" succ)) [ "1"; "x" ]
