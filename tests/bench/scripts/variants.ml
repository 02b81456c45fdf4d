(* Matching, allocation and exceptions: derivatives of a formula, simplified and evaluated. *)
type formula = Number of int | X | Sum of formula * formula | Product of formula * formula

let sum = function
  | Number 0, f | f, Number 0 -> f
  | Number a, Number b -> Number (a + b)
  | a, b -> Sum (a, b)

let product = function
  | Number 0, _ | _, Number 0 -> Number 0
  | Number 1, f | f, Number 1 -> f
  | a, b -> Product (a, b)

let rec derive = function
  | Number _ -> Number 0
  | X -> Number 1
  | Sum (a, b) -> sum (derive a, derive b)
  | Product (a, b) -> sum (product (derive a, b), product (a, derive b))

let rec value x = function
  | Number n -> n
  | X -> if x = 0 then raise Exit else x
  | Sum (a, b) -> value x a + value x b
  | Product (a, b) -> ( try value x a * value x b with Exit -> 0)

let rec power n = if n = 0 then Number 1 else Product (Sum (X, Number n), power (n - 1))
let rec repeat n f x = if n = 0 then x else repeat (n - 1) f (f x)

let () =
  let formula = repeat 5 derive (power 17) in
  List.iter (fun x -> Printf.printf "%d\n" (value x formula)) [ 1; 2; 3 ];
  Printf.printf "%d\n" (value 0 (Product (X, formula)))
