(* What the modules that parse files share. Scripts cannot name this module. *)

let contents path = In_channel.with_open_bin path In_channel.input_all

let parsed = function
  | Ok tree -> tree
  | Error (place, message) -> Loc.raise place (Failure message)
