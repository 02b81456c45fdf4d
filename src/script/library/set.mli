module type OrderedType = Map.OrderedType

module type S = sig
  type elt
  type t

  (* Making and changing *)

  val empty : t
  val singleton : elt -> t
  val add : elt -> t -> t
  val remove : elt -> t -> t
  val union : t -> t -> t
  val inter : t -> t -> t
  val diff : t -> t -> t
  val split : elt -> t -> t * bool * t

  (* Asking *)

  val is_empty : t -> bool
  val cardinal : t -> int
  val mem : elt -> t -> bool
  val find : elt -> t -> elt
  val find_opt : elt -> t -> elt option
  val find_first : (elt -> bool) -> t -> elt
  val find_last : (elt -> bool) -> t -> elt
  val find_first_opt : (elt -> bool) -> t -> elt option
  val find_last_opt : (elt -> bool) -> t -> elt option
  val min_elt : t -> elt
  val max_elt : t -> elt
  val choose : t -> elt
  val min_elt_opt : t -> elt option
  val max_elt_opt : t -> elt option
  val choose_opt : t -> elt option
  val equal : t -> t -> bool
  val subset : t -> t -> bool
  val disjoint : t -> t -> bool
  val compare : t -> t -> int

  (* Walking *)

  val iter : (elt -> unit) -> t -> unit
  val fold : (elt -> 's -> 's) -> t -> 's -> 's
  val for_all : (elt -> bool) -> t -> bool
  val exists : (elt -> bool) -> t -> bool
  val map : (elt -> elt) -> t -> t
  val filter : (elt -> bool) -> t -> t
  val filter_map : (elt -> elt option) -> t -> t
  val partition : (elt -> bool) -> t -> t * t
  val elements : t -> elt list
  val to_list : t -> elt list
  val of_list : elt list -> t
  val to_seq : t -> elt Seq.t
  val to_rev_seq : t -> elt Seq.t
  val to_seq_from : elt -> t -> elt Seq.t
  val add_seq : elt Seq.t -> t -> t
  val of_seq : elt Seq.t -> t
end

module Make (Element : OrderedType) : S with type elt = Element.t
