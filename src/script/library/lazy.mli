type 'a t = 'a lazy_t

exception Undefined

val from_fun : (unit -> 'a) -> 'a t
val from_val : 'a -> 'a t
val is_val : 'a t -> bool
val force : 'a t -> 'a
val force_val : 'a t -> 'a
val map : ('a -> 'b) -> 'a t -> 'b t
val map_val : ('a -> 'b) -> 'a t -> 'b t
