module type OrderedType = sig
  type t

  val compare : t -> t -> int
end

module type S = sig
  type key
  type !+'v t

  (* Making and changing *)

  val empty : 'v t
  val singleton : key -> 'v -> 'v t
  val add : key -> 'v -> 'v t -> 'v t
  val add_to_list : key -> 'v -> 'v list t -> 'v list t
  val update : key -> ('v option -> 'v option) -> 'v t -> 'v t
  val remove : key -> 'v t -> 'v t
  val union : (key -> 'v -> 'v -> 'v option) -> 'v t -> 'v t -> 'v t
  val merge : (key -> 'v option -> 'w option -> 'x option) -> 'v t -> 'w t -> 'x t
  val split : key -> 'v t -> 'v t * 'v option * 'v t

  (* Asking *)

  val is_empty : 'v t -> bool
  val cardinal : 'v t -> int
  val mem : key -> 'v t -> bool
  val find : key -> 'v t -> 'v
  val find_opt : key -> 'v t -> 'v option
  val find_first : (key -> bool) -> 'v t -> key * 'v
  val find_last : (key -> bool) -> 'v t -> key * 'v
  val find_first_opt : (key -> bool) -> 'v t -> (key * 'v) option
  val find_last_opt : (key -> bool) -> 'v t -> (key * 'v) option
  val min_binding : 'v t -> key * 'v
  val max_binding : 'v t -> key * 'v
  val choose : 'v t -> key * 'v
  val min_binding_opt : 'v t -> (key * 'v) option
  val max_binding_opt : 'v t -> (key * 'v) option
  val choose_opt : 'v t -> (key * 'v) option
  val equal : ('v -> 'v -> bool) -> 'v t -> 'v t -> bool
  val compare : ('v -> 'v -> int) -> 'v t -> 'v t -> int

  (* Walking *)

  val iter : (key -> 'v -> unit) -> 'v t -> unit
  val fold : (key -> 'v -> 's -> 's) -> 'v t -> 's -> 's
  val for_all : (key -> 'v -> bool) -> 'v t -> bool
  val exists : (key -> 'v -> bool) -> 'v t -> bool
  val map : ('v -> 'w) -> 'v t -> 'w t
  val mapi : (key -> 'v -> 'w) -> 'v t -> 'w t
  val filter : (key -> 'v -> bool) -> 'v t -> 'v t
  val filter_map : (key -> 'v -> 'w option) -> 'v t -> 'w t
  val partition : (key -> 'v -> bool) -> 'v t -> 'v t * 'v t
  val bindings : 'v t -> (key * 'v) list
  val to_list : 'v t -> (key * 'v) list
  val of_list : (key * 'v) list -> 'v t
  val to_seq : 'v t -> (key * 'v) Seq.t
  val to_rev_seq : 'v t -> (key * 'v) Seq.t
  val to_seq_from : key -> 'v t -> (key * 'v) Seq.t
  val add_seq : (key * 'v) Seq.t -> 'v t -> 'v t
  val of_seq : (key * 'v) Seq.t -> 'v t
end

module Make (Key : OrderedType) : S with type key = Key.t
