type t = int32

include Boxed_integer.S with type t := int32

val bits_of_float : float -> int32
val float_of_bits : int32 -> float
