(* Its members are all natives. *)
