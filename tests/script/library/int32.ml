#use "../show.ml";;
open Int32

let show numbers = strs (List.map to_string numbers)

let () =
  show [
    zero;
    one;
    minus_one;
    of_int (-1 lsl 40);
    of_float (-2.9);
    of_string "0xFF";
    bits_of_float 1.5;
  ]

let () = show (List.concat_map (fun f -> [ f max_int; f min_int ]) [ neg; succ; pred; abs; lognot ])

let () =
  [ add; sub; mul; div; rem; unsigned_div; unsigned_rem; logand; logor; logxor; min; max ]
  |> List.iter (fun f -> show [ f (-7l) 2l; f min_int minus_one; f max_int max_int ])

let () = show (List.map (fun f -> f (-7l) 3) [ shift_left; shift_right; shift_right_logical ])
let () = ints [ to_int min_int; compare one minus_one; unsigned_compare one minus_one ]

let () =
  some_int (unsigned_to_int minus_one); bools [ equal one 1l; of_string_opt "9999999999" = None ]

let () = reals [ to_float max_int; float_of_bits 0x3FC00000l ]
let () = fails (fun () -> div one zero); fails (fun () -> of_string "x")
let () = str (Int32.format "<%04X>" 255l)
