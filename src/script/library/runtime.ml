(* The natives that the library itself needs. Scripts cannot name this module. *)
