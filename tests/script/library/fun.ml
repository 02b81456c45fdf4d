#use "../show.ml";;
open Fun

let () = ints [ id 1; const 2 3; flip ( - ) 1 5 ]; bool (negate is_even 2)
let finally () = str "finally"

let () =
  int (protect ~finally (fun () -> noisy 1));
  fails (fun () -> protect ~finally (fun () -> raise Not_found))

let () =
  try protect ~finally:(fun () -> failwith "late") id with Finally_raised (Failure text) -> str text
