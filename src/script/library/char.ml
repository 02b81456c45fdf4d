let code = int_of_char
let compare a b = code a - code b
let equal a b = code a = code b
let hash c = Hashtbl.hash c
let seeded_hash seed c = Hashtbl.seeded_hash seed c

(* Latin-1, as before OCaml 5. *)

let uppercase = function
  | ('\224' .. '\246' | '\248' .. '\254') as c -> chr (code c - 32)
  | c -> uppercase_ascii c

let lowercase = function
  | ('\192' .. '\214' | '\216' .. '\222') as c -> chr (code c + 32)
  | c -> lowercase_ascii c
