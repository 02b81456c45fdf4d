type !'a t

exception Empty

val create : unit -> 'a t
val copy : 'a t -> 'a t
val is_empty : 'a t -> bool
val length : 'a t -> int
val add : 'a -> 'a t -> unit
val push : 'a -> 'a t -> unit
val peek : 'a t -> 'a
val top : 'a t -> 'a
val take : 'a t -> 'a
val pop : 'a t -> 'a
val peek_opt : 'a t -> 'a option
val take_opt : 'a t -> 'a option
val clear : 'a t -> unit
val drop : 'a t -> unit
val transfer : 'a t -> 'a t -> unit
val iter : ('a -> unit) -> 'a t -> unit
val fold : ('s -> 'a -> 's) -> 's -> 'a t -> 's
val to_seq : 'a t -> 'a Seq.t
val add_seq : 'a t -> 'a Seq.t -> unit
val of_seq : 'a Seq.t -> 'a t
