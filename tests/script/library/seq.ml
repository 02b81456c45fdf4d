#use "../show.ml";;

let show sequence = ints (List.of_seq sequence)

open Seq

let upto last = unfold (fun n -> if n > last then None else Some (noisy n, n + 1)) 1
let twice n = cons n (return n)

let () =
  List.iter show [ empty; append (upto 2) (twice 0); map succ (upto 2); filter is_even (upto 4) ]

let () = show (filter_map (fun n -> if n > 1 then Some (-n) else None) (upto 3))

let () =
  List.iter show [ concat (map twice (upto 2)); flat_map twice (upto 2); concat_map upto (twice 1) ]

let () = int (fold_left ( + ) 0 (upto 3)); iter int (upto 2)
let () = match map succ (upto max_int) () with Cons (first, _) -> int first | Nil -> ()
