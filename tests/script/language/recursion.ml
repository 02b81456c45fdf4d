#use "../show.ml"

type ring = { next : ring; label : int; weight : int }

let rec inner = let rec tag = `A inner and thunk () = tag in thunk
let () = match inner () with `A again -> ( match again () with `A _ -> str "closed")
let rec first = { next = second; label = 1; weight = 0 }
and second = let made = { next = first; label = 2; weight = 0 } in made
let () = ints [ first.next.label; first.next.next.label ]
let rec changed = { first with next = changed }
let () = int changed.next.next.label

let rec counted =
  let calls = ref 0 in
  fun n -> incr calls; if n = 0 then !calls else counted (n - 1)
and held = [ counted ]

let () = int (List.hd held 3)

let rec long =
  1 :: 2 :: 3 :: 4 :: 5 :: 6 :: 7 :: 8 :: 9 :: 10 :: 11 :: 12 :: 13 :: 14 :: 15 :: 16 :: 17 :: long

let () = int (List.nth long 40)
let rec outer = let rec ones = 1 :: 2 :: outer in ones
let () = int (List.nth outer 5)

module rec Early : sig val even : int -> bool val copy : int -> bool end = struct
  let even n = n = 0 || Late.odd (n - 1)
  let copy = Late.odd
end

and Late : sig val odd : int -> bool end = struct
  let odd n = n > 0 && Early.even (n - 1)
end

module rec Never : sig val f : unit -> unit end = Never

let () = bools [ Early.even 4; Early.copy 3 ]
let () = fails Never.f
