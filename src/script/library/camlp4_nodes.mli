(* A file of views is read only when a script uses one of them. *)
include module type of Camlp4_expr
include module type of Camlp4_patt
include module type of Camlp4_ctyp
include module type of Camlp4_items
include module type of Camlp4_names
include module type of Camlp4_runs
