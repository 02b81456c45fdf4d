module Hashtbl : sig
  type ('k, 'v) t = ('k, 'v) Hashtbl.t
  type statistics = Hashtbl.statistics

  val hash : 'a -> int
  val seeded_hash : int -> 'a -> int
  val hash_param : int -> int -> 'a -> int
  val seeded_hash_param : int -> int -> int -> 'a -> int
  val is_randomized : unit -> bool
  val create : ?random:bool -> int -> ('k, 'v) t
  val copy : ('k, 'v) t -> ('k, 'v) t
  val clear : ('k, 'v) t -> unit
  val reset : ('k, 'v) t -> unit
  val length : ('k, 'v) t -> int
  val stats : ('k, 'v) t -> statistics
  val add : ('k, 'v) t -> key:'k -> data:'v -> unit
  val replace : ('k, 'v) t -> key:'k -> data:'v -> unit
  val remove : ('k, 'v) t -> 'k -> unit
  val mem : ('k, 'v) t -> 'k -> bool
  val find : ('k, 'v) t -> 'k -> 'v
  val find_opt : ('k, 'v) t -> 'k -> 'v option
  val find_all : ('k, 'v) t -> 'k -> 'v list
  val iter : f:(key:'k -> data:'v -> unit) -> ('k, 'v) t -> unit
  val fold : f:(key:'k -> data:'v -> 's -> 's) -> ('k, 'v) t -> init:'s -> 's
  val filter_map_inplace : f:(key:'k -> data:'v -> 'v option) -> ('k, 'v) t -> unit
  val to_seq : ('k, 'v) t -> ('k * 'v) Seq.t
  val to_seq_keys : ('k, 'v) t -> 'k Seq.t
  val to_seq_values : ('k, 'v) t -> 'v Seq.t
  val add_seq : ('k, 'v) t -> ('k * 'v) Seq.t -> unit
  val replace_seq : ('k, 'v) t -> ('k * 'v) Seq.t -> unit
  val of_seq : ('k * 'v) Seq.t -> ('k, 'v) t

  module type HashedType = Hashtbl.HashedType

  module type S = sig
    include Hashtbl.S

    val add : 'v t -> key:key -> data:'v -> unit
    val replace : 'v t -> key:key -> data:'v -> unit
    val iter : f:(key:key -> data:'v -> unit) -> 'v t -> unit
    val fold : f:(key:key -> data:'v -> 's -> 's) -> 'v t -> init:'s -> 's
    val filter_map_inplace : f:(key:key -> data:'v -> 'v option) -> 'v t -> unit
  end

  module Make (Key : HashedType) : S with type key = Key.t and type 'v t = 'v Hashtbl.Make(Key).t
end

module Map : sig
  module type OrderedType = Map.OrderedType

  module type S = sig
    include Map.S

    val add : key:key -> data:'v -> 'v t -> 'v t
    val add_to_list : key:key -> data:'v -> 'v list t -> 'v list t
    val update : key:key -> f:('v option -> 'v option) -> 'v t -> 'v t
    val union : f:(key -> 'v -> 'v -> 'v option) -> 'v t -> 'v t -> 'v t
    val merge : f:(key -> 'v option -> 'w option -> 'x option) -> 'v t -> 'w t -> 'x t
    val find_first : f:(key -> bool) -> 'v t -> key * 'v
    val find_last : f:(key -> bool) -> 'v t -> key * 'v
    val find_first_opt : f:(key -> bool) -> 'v t -> (key * 'v) option
    val find_last_opt : f:(key -> bool) -> 'v t -> (key * 'v) option
    val equal : cmp:('v -> 'v -> bool) -> 'v t -> 'v t -> bool
    val compare : cmp:('v -> 'v -> int) -> 'v t -> 'v t -> int
    val iter : f:(key:key -> data:'v -> unit) -> 'v t -> unit
    val fold : f:(key:key -> data:'v -> 's -> 's) -> 'v t -> init:'s -> 's
    val for_all : f:(key -> 'v -> bool) -> 'v t -> bool
    val exists : f:(key -> 'v -> bool) -> 'v t -> bool
    val map : f:('v -> 'w) -> 'v t -> 'w t
    val mapi : f:(key -> 'v -> 'w) -> 'v t -> 'w t
    val filter : f:(key -> 'v -> bool) -> 'v t -> 'v t
    val filter_map : f:(key -> 'v -> 'w option) -> 'v t -> 'w t
    val partition : f:(key -> 'v -> bool) -> 'v t -> 'v t * 'v t
  end

  module Make (Key : OrderedType) : S with type key = Key.t and type 'v t = 'v Map.Make(Key).t
end

module Set : sig
  module type OrderedType = Set.OrderedType

  module type S = sig
    include Set.S

    val find_first : f:(elt -> bool) -> t -> elt
    val find_last : f:(elt -> bool) -> t -> elt
    val find_first_opt : f:(elt -> bool) -> t -> elt option
    val find_last_opt : f:(elt -> bool) -> t -> elt option
    val iter : f:(elt -> unit) -> t -> unit
    val fold : f:(elt -> 's -> 's) -> t -> init:'s -> 's
    val for_all : f:(elt -> bool) -> t -> bool
    val exists : f:(elt -> bool) -> t -> bool
    val map : f:(elt -> elt) -> t -> t
    val filter : f:(elt -> bool) -> t -> t
    val filter_map : f:(elt -> elt option) -> t -> t
    val partition : f:(elt -> bool) -> t -> t * t
  end

  module Make (Element : OrderedType) : S with type elt = Element.t and type t = Set.Make(Element).t
end
