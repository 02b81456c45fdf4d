type t = int64

include Boxed_integer.S with type t := int64

val bits_of_float : float -> int64
val float_of_bits : int64 -> float
val of_int32 : int32 -> int64
val to_int32 : int64 -> int32
val of_nativeint : nativeint -> int64
val to_nativeint : int64 -> nativeint
