#use "../show.ml";;
open Int64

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
  |> List.iter (fun f -> show [ f (-7L) 2L; f min_int minus_one; f max_int max_int ])

let () = show (List.map (fun f -> f (-7L) 3) [ shift_left; shift_right; shift_right_logical ])
let () = ints [ to_int min_int; compare one minus_one; unsigned_compare one minus_one ]

let () =
  some_int (unsigned_to_int minus_one); bools [ equal one 1L; of_string_opt "9999999999" = None ]

let () = reals [ to_float max_int; float_of_bits 0x3FC00000L ]
let () = fails (fun () -> div one zero); fails (fun () -> of_string "x")
let () = show [ of_int32 (to_int32 0x1_8000_0000L); of_nativeint (to_nativeint (-5L)) ]
let () = str (Int64.format "%d" (-1L))
