#use "../show.ml";;
open Int

let () = ints [ zero; one; minus_one; max_int; min_int; of_float 2.9 ]
let () = ints (List.map (fun f -> f (-7)) [ neg; succ; pred; abs; lognot ])

let () =
  ints
    (List.map (fun f -> f (-7) 2) [
      add; sub; mul; div; rem; logand; logor; logxor; compare; min; max;
    ])

let () = ints (List.map (fun f -> f (-7) 2) [ shift_left; shift_right; shift_right_logical ])
let () = bool (equal 1 2); real (to_float 3); str (to_string min_int)
