type t = nativeint

include Boxed_integer.S with type t := nativeint

val size : int
val of_int32 : int32 -> nativeint
val to_int32 : nativeint -> int32
