#use "../show.ml";;
open Float

let () =
  reals [ zero; one; minus_one; infinity; neg_infinity; nan; pi; max_float; min_float; epsilon ]

let () =
  [
    neg; succ; pred; abs; sqrt; cbrt; exp; exp2; log; log10; log2; expm1; log1p; cos; sin; tan;
    acos; asin; atan; cosh; sinh; tanh; acosh; asinh; atanh; erf; erfc; trunc; round; ceil; floor;
  ] |> List.iter (fun f -> reals [ f 0.5; f (-2.5); f 8. ])

let () =
  [ add; sub; mul; div; rem; pow; atan2; hypot; next_after; copy_sign; min; max; min_num; max_num ]
  |> List.iter (fun f -> reals [ f 7. (-2.); f 0. (-0.); f nan 1. ])

let () =
  [
    is_finite;
    is_infinite;
    is_nan;
    is_integer;
    sign_bit;
    equal nan;
    fun x -> classify_float x = FP_zero;
  ] |> List.iter (fun f -> bools (List.map f [ 2.; -0.; 0.5; infinity; nan ]))

let () =
  reals [ fma 2. 3. 4.; of_int 3; of_string "1e2"; ldexp 1. 4; fst (frexp 5.); fst (modf 2.25) ]

let () = reals [ fst (min_max 2. 1.); snd (min_max_num nan 1.) ]; str (to_string 100.)
let () = ints [ to_int 3.9; compare nan 1.; hash 1.5 ]; bool (of_string_opt "x" = None)
