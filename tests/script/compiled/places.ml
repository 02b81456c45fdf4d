let str = print_endline
let strs = List.iter str
let int = Printf.printf "%d\n"
let position (file, line, first, last) = Printf.printf "%s %d %d %d\n" file line first last
let here = __LOC__
let () = strs [ here; here; Stdlib.__FILE__; __MODULE__; __FUNCTION__ ]; int __LINE__
let () = position __POS__
let () = let place, n = __POS_OF__ (1 + 2) in position place; int n
let () = let place, _ = __LOC_OF__ 1 and line, _ = __LINE_OF__ () in str place; int line

module Inner = struct
  let value = __FUNCTION__
  let outer a b = let inner () = __FUNCTION__ and plain = __FUNCTION__ in [ inner (); plain; a; b ]
  let anonymous = function [] -> [ __FUNCTION__ ] | all -> List.map (fun _ -> __FUNCTION__) all
end

let () = strs (Inner.outer Inner.value "" @ Inner.anonymous [] @ Inner.anonymous [ 1 ])
let () = let __LINE__ = 0 in int __LINE__
