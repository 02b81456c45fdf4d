(* Labelled tuples, local items, bivariance and external types. syntax.expected is what
   OCaml 5.5 prints. *)
type point = x:int * y:int

let divide a b = (~quotient:(a / b), ~remainder:(a mod b))
let () = let ~remainder, ~quotient = divide 17 5 in Printf.printf "%d %d\n" quotient remainder
let only_y (p : point) = match p with ~y:0, .. -> "zero" | ~y, .. -> string_of_int y
let () = print_endline (only_y (~x:1, ~y:0) ^ " " ^ only_y (~x:1, ~y:2))
let mixed = (1, ~name:"a", 2.5)
let () = match mixed with (~name, n, x) as all -> Printf.printf "%s %d %g %b\n" name n x (all = mixed)
let () = match (1, 2, 3) with a, b, .. -> Printf.printf "%d\n" (a + b)
let swap (~left, ~right) = (~left:right, ~right:left)
let () = match swap (~left:1, ~right:"r") with ~left, ~right -> Printf.printf "%s %d\n" left right
let empty = (~all:[], 0)
let () = match (empty, empty) with (~all:a, _), (~all:b, _) -> ignore (1 :: a, "" :: b)

type shape = Dot of (x:int * y:int)

let () = match Dot (~x:3, ~y:4) with Dot (~y, ..) -> Printf.printf "%d\n" y

let local n =
  let type t = A | B of { size : int } in
  let exception Stop = Exit in
  let type exn += Found of int in
  let module type S = sig val even : int -> bool end in
  let module rec M : S = struct let even n = n = 0 || not (M.even (n - 1)) end in
  let open[@warning "-33"] List in
  try match if M.even n then A else B { size = length [ n ] } with
    | A -> raise Stop
    | B { size } -> raise (Found size)
  with Exit -> "even" | Found size -> string_of_int size

let () = print_endline (local 2 ^ " " ^ local 3)

type +-'a phantom = int
type handle = external "handle"

let cast (n : int phantom) = (n :> string phantom)
let () = Printf.printf "%d\n" (cast 1 + List.length ([] : handle list))
