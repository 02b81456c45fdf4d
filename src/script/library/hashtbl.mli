type (!'k, !'v) t

type statistics = {
  num_bindings : int;
  num_buckets : int;
  max_bucket_length : int;
  bucket_histogram : int array;
}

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
val add : ('k, 'v) t -> 'k -> 'v -> unit
val replace : ('k, 'v) t -> 'k -> 'v -> unit
val remove : ('k, 'v) t -> 'k -> unit
val mem : ('k, 'v) t -> 'k -> bool
val find : ('k, 'v) t -> 'k -> 'v
val find_opt : ('k, 'v) t -> 'k -> 'v option
val find_all : ('k, 'v) t -> 'k -> 'v list
val iter : ('k -> 'v -> unit) -> ('k, 'v) t -> unit
val fold : ('k -> 'v -> 's -> 's) -> ('k, 'v) t -> 's -> 's
val filter_map_inplace : ('k -> 'v -> 'v option) -> ('k, 'v) t -> unit
val to_seq : ('k, 'v) t -> ('k * 'v) Seq.t
val to_seq_keys : ('k, 'v) t -> 'k Seq.t
val to_seq_values : ('k, 'v) t -> 'v Seq.t
val add_seq : ('k, 'v) t -> ('k * 'v) Seq.t -> unit
val replace_seq : ('k, 'v) t -> ('k * 'v) Seq.t -> unit
val of_seq : ('k * 'v) Seq.t -> ('k, 'v) t

module type HashedType = sig
  type t

  val equal : t -> t -> bool
  val hash : t -> int
end

module type S = sig
  type key
  type !'v t

  val create : int -> 'v t
  val copy : 'v t -> 'v t
  val clear : 'v t -> unit
  val reset : 'v t -> unit
  val length : 'v t -> int
  val stats : 'v t -> statistics
  val add : 'v t -> key -> 'v -> unit
  val replace : 'v t -> key -> 'v -> unit
  val remove : 'v t -> key -> unit
  val mem : 'v t -> key -> bool
  val find : 'v t -> key -> 'v
  val find_opt : 'v t -> key -> 'v option
  val find_all : 'v t -> key -> 'v list
  val iter : (key -> 'v -> unit) -> 'v t -> unit
  val fold : (key -> 'v -> 's -> 's) -> 'v t -> 's -> 's
  val filter_map_inplace : (key -> 'v -> 'v option) -> 'v t -> unit
  val to_seq : 'v t -> (key * 'v) Seq.t
  val to_seq_keys : 'v t -> key Seq.t
  val to_seq_values : 'v t -> 'v Seq.t
  val add_seq : 'v t -> (key * 'v) Seq.t -> unit
  val replace_seq : 'v t -> (key * 'v) Seq.t -> unit
  val of_seq : (key * 'v) Seq.t -> 'v t
end

module Make (Key : HashedType) : S with type key = Key.t
