module Make (_ : sig end) : sig end
