(* Floats in records: bodies that attract each other. *)
type body = { mutable x : float; mutable y : float; mutable vx : float; mutable vy : float }

let bodies =
  Array.init 20 (fun i -> { x = cos (float i); y = sin (float (2 * i)); vx = 0.; vy = 0. })

let attract a b =
  let dx = b.x -. a.x and dy = b.y -. a.y in
  let squared = (dx *. dx) +. (dy *. dy) +. 0.01 in
  let pull = 0.001 /. (squared *. sqrt squared) in
  a.vx <- a.vx +. (dx *. pull);
  a.vy <- a.vy +. (dy *. pull)

let move body =
  body.x <- body.x +. (0.001 *. body.vx);
  body.y <- body.y +. (0.001 *. body.vy)

let () =
  for _ = 1 to 4000 do
    Array.iter (fun a -> Array.iter (attract a) bodies) bodies;
    Array.iter move bodies
  done;
  Printf.printf "%.6f\n" bodies.(0).x
