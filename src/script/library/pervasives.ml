(* Stdlib's name before OCaml 4.08, which Camlp4's programs use. *)

include Stdlib
