#use "../show.ml"

(* One instruction hands a float to the next without a block, whatever is computed in between. *)
type point = { x : float; y : float }

let twice a = (a +. a) *. 1.
let p = { x = 3.; y = 5. }

let mixed a b =
  [ (a *. b) -. (p.x /. p.y); a -. (b /. (p.x -. sqrt (a +. b))); twice a -. (b *. p.y);
    (a /. b) -. twice p.x; (if a < b then a *. 2. else b) /. (a -. b) ]

let () = reals (mixed 2. 7.)
