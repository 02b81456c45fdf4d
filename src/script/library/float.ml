type fpclass = FP_normal | FP_subnormal | FP_zero | FP_infinite | FP_nan

let zero = 0.
let one = 1.
let minus_one = -1.
let pi = 0x1.921fb54442d18p+1
let infinity = infinity
let neg_infinity = neg_infinity
let nan = nan
let max_float = max_float
let min_float = min_float
let epsilon = epsilon_float
let neg = ( ~-. )
let add = ( +. )
let sub = ( -. )
let mul = ( *. )
let div = ( /. )
let rem = mod_float
let pow = ( ** )
let abs = abs_float
let sqrt = sqrt
let exp = exp
let expm1 = expm1
let log = log
let log10 = log10
let log1p = log1p
let cos = cos
let sin = sin
let tan = tan
let acos = acos
let asin = asin
let atan = atan
let atan2 = atan2
let hypot = hypot
let cosh = cosh
let sinh = sinh
let tanh = tanh
let acosh = acosh
let asinh = asinh
let atanh = atanh
let ceil = ceil
let floor = floor
let copy_sign = copysign
let frexp = frexp
let ldexp = ldexp
let modf = modf
let classify_float = classify_float
let of_int = float_of_int
let to_int = int_of_float
let of_string = float_of_string
let of_string_opt = float_of_string_opt
let to_string = string_of_float
let succ x = next_after x infinity
let pred x = next_after x neg_infinity
let is_nan x = x <> x
let is_finite x = abs x < infinity
let is_infinite x = abs x = infinity
let is_integer x = is_finite x && trunc x = x
let compare = compare
let equal a b = compare a b = 0
let hash x = Hashtbl.hash x
let seeded_hash seed x = Hashtbl.seeded_hash seed x

open struct
  let is_below a b = a < b || (sign_bit a && not (sign_bit b))
end

let min a b = if is_nan a then a else if is_nan b then b else if is_below a b then a else b
let max a b = if is_nan a then a else if is_nan b then b else if is_below a b then b else a
let min_max a b = (min a b, max a b)
let min_num a b = if is_nan a then b else if is_nan b then a else min a b
let max_num a b = if is_nan a then b else if is_nan b then a else max a b
let min_max_num a b = (min_num a b, max_num a b)
