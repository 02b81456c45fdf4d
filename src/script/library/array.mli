type 'a t = 'a array

(* Making and taking apart *)

val make : int -> 'a -> 'a array
val create_float : int -> float array
val init : int -> (int -> 'a) -> 'a array
val make_matrix : int -> int -> 'a -> 'a array array
val init_matrix : int -> int -> (int -> int -> 'a) -> 'a array array
val length : 'a array -> int
val get : 'a array -> int -> 'a
val unsafe_get : 'a array -> int -> 'a
val set : 'a array -> int -> 'a -> unit
val unsafe_set : 'a array -> int -> 'a -> unit
val copy : 'a array -> 'a array
val sub : 'a array -> int -> int -> 'a array
val append : 'a array -> 'a array -> 'a array
val concat : 'a array list -> 'a array
val fill : 'a array -> int -> int -> 'a -> unit
val blit : 'a array -> int -> 'a array -> int -> int -> unit
val to_list : 'a array -> 'a list
val of_list : 'a list -> 'a array
val to_seq : 'a array -> 'a Seq.t
val to_seqi : 'a array -> (int * 'a) Seq.t
val of_seq : 'a Seq.t -> 'a array

(* Walking *)

val iter : ('a -> unit) -> 'a array -> unit
val iteri : (int -> 'a -> unit) -> 'a array -> unit
val map : ('a -> 'b) -> 'a array -> 'b array
val mapi : (int -> 'a -> 'b) -> 'a array -> 'b array
val map_inplace : ('a -> 'a) -> 'a array -> unit
val mapi_inplace : (int -> 'a -> 'a) -> 'a array -> unit
val fold_left : ('s -> 'a -> 's) -> 's -> 'a array -> 's
val fold_right : ('a -> 's -> 's) -> 'a array -> 's -> 's
val fold_left_map : ('s -> 'a -> 's * 'b) -> 's -> 'a array -> 's * 'b array

(* Two arrays *)

val iter2 : ('a -> 'b -> unit) -> 'a array -> 'b array -> unit
val map2 : ('a -> 'b -> 'c) -> 'a array -> 'b array -> 'c array
val for_all2 : ('a -> 'b -> bool) -> 'a array -> 'b array -> bool
val exists2 : ('a -> 'b -> bool) -> 'a array -> 'b array -> bool
val combine : 'a array -> 'b array -> ('a * 'b) array
val split : ('a * 'b) array -> 'a array * 'b array

(* Searching and ordering *)

val for_all : ('a -> bool) -> 'a array -> bool
val exists : ('a -> bool) -> 'a array -> bool
val mem : 'a -> 'a array -> bool
val memq : 'a -> 'a array -> bool
val find_opt : ('a -> bool) -> 'a array -> 'a option
val find_index : ('a -> bool) -> 'a array -> int option
val find_map : ('a -> 'b option) -> 'a array -> 'b option
val find_mapi : (int -> 'a -> 'b option) -> 'a array -> 'b option
val sort : ('a -> 'a -> int) -> 'a array -> unit
val stable_sort : ('a -> 'a -> int) -> 'a array -> unit
val fast_sort : ('a -> 'a -> int) -> 'a array -> unit
val shuffle : rand:(int -> int) -> 'a array -> unit
