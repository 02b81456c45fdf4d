type t = float
type fpclass = Stdlib.fpclass = FP_normal | FP_subnormal | FP_zero | FP_infinite | FP_nan

val zero : float
val one : float
val minus_one : float
val pi : float
val epsilon : float
val infinity : float
val neg_infinity : float
val nan : float
val min_float : float
val max_float : float
val neg : float -> float
val abs : float -> float
val succ : float -> float
val pred : float -> float
val ceil : float -> float
val floor : float -> float
val round : float -> float
val trunc : float -> float
val sqrt : float -> float
val cbrt : float -> float
val exp : float -> float
val exp2 : float -> float
val expm1 : float -> float
val log : float -> float
val log2 : float -> float
val log10 : float -> float
val log1p : float -> float
val sin : float -> float
val cos : float -> float
val tan : float -> float
val asin : float -> float
val acos : float -> float
val atan : float -> float
val sinh : float -> float
val cosh : float -> float
val tanh : float -> float
val asinh : float -> float
val acosh : float -> float
val atanh : float -> float
val erf : float -> float
val erfc : float -> float
val add : float -> float -> float
val sub : float -> float -> float
val mul : float -> float -> float
val div : float -> float -> float
val rem : float -> float -> float
val pow : float -> float -> float
val atan2 : float -> float -> float
val hypot : float -> float -> float
val copy_sign : float -> float -> float
val next_after : float -> float -> float
val min : float -> float -> float
val max : float -> float -> float
val min_num : float -> float -> float
val max_num : float -> float -> float
val min_max : float -> float -> float * float
val min_max_num : float -> float -> float * float
val fma : float -> float -> float -> float
val is_finite : float -> bool
val is_infinite : float -> bool
val is_integer : float -> bool
val is_nan : float -> bool
val sign_bit : float -> bool
val classify_float : float -> fpclass
val frexp : float -> float * int
val ldexp : float -> int -> float
val modf : float -> float * float
val equal : float -> float -> bool
val compare : float -> float -> int
val hash : float -> int
val to_int : float -> int
val seeded_hash : int -> float -> int
val of_int : int -> float
val to_string : float -> string
val of_string : string -> float
val of_string_opt : string -> float option
