(* Camlp4 applies this functor to fill in its grammar. Ours is always complete. *)

module Make (Syntax : sig end) = struct end
