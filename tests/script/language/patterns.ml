#use "../show.ml";;

type shape =
  | Dot
  | Line of int
  | Box of int * int
  | Pair of (int * int)
  | Named of { mutable size : int }

let area = function
  | Dot | Line _ -> 0
  | Box (0, n) | Box (n, 0) -> -n
  | Box (w, h) when w = h -> 1000
  | Box (w, h) | Pair (w, h) -> w * h
  | Named { size } -> size

let () =
  ints (List.map area [ Dot; Line 1; Box (0, 2); Box (3, 0); Box (2, 2); Box (2, 3); Pair (4, 5) ])

let () = match Named { size = 1 } with Named r as whole -> r.size <- 8; int (area whole) | _ -> ()
let () = let both = (6, 7) in match Pair both with Pair p -> int (snd p) | _ -> ()

let kind = function
  | 'a' .. 'z' | 'A' .. 'Z' -> 1
  | '0' .. '9' -> 2
  | '\n' | '\t' -> 3
  | '\255' -> 4
  | '_' -> 5
  | _ -> 0

let () = ints (List.map kind [ 'q'; 'Z'; '5'; '\t'; '\255'; '_'; '-' ])
let word = function "" -> 0 | "let" -> 1 | "in" | "and" -> 2 | "a\000" -> 3 | "a" -> 4 | _ -> 5
let () = ints (List.map word [ ""; "let"; "and"; "a\000"; "a"; "b" ])
let number = function 0 -> 1 | -1 -> 2 | 64 -> 3 | 0x3FFF_FFFF_FFFF -> 4 | 128 -> 5 | n -> n
let () = ints (List.map number [ 0; -1; 64; 0x3FFF_FFFF_FFFF; 128; 256 ])
let boxed = function 1.5, _, _ -> 1 | _, 2l, _ -> 2 | _, _, -3L -> 3 | _ -> 0
let () = ints (List.map boxed [ (1.5, 0l, 0L); (0., 2l, 0L); (0., 0l, -3L); (nan, 0l, 0L) ])

let short = function
  | [] -> 0
  | [ x ] -> x
  | [ _; y ] -> y
  | _ :: (_ :: _ as rest) -> List.length rest

let () = ints (List.map short [ []; [ 7 ]; [ 7; 8 ]; [ 1; 2; 3; 4 ] ])
let cells = function [||] -> 0 | [| x |] -> x | [| _; y |] -> y | _ -> -1
let () = ints (List.map cells [ [||]; [| 7 |]; [| 7; 8 |]; [| 1; 2; 3 |] ])
let () = match (noisy 1, noisy 2) with 2, _ | _, 1 -> () | (a, _) as whole -> int (a + snd whole)
let (first, second), [ third ] = ((1, 2), [ 3 ])
let () = ints [ first; second; third ]
let () = let (lazy n) = lazy (noisy 3) in int n
let () = match [ 1 ] with ( :: ) (x, _) -> ints (( :: ) (x, List.[])) | [] -> ()

(* Polymorphic variants *)
type small = [ `One | `Two of int ]
type large = [ small | `Many of int list ]

let small = function `One -> 1 | `Two n -> n
let large : large -> int = function #small as s -> small s | `Many all -> List.length all
let () = ints (List.map large [ `One; `Two 2; `Many [ 1; 2; 3 ] ])

(* Records *)
type point = { x : int; mutable y : int }
type wide = { z : int; x : int }

let p : point = { y = 2; x = 1 }
let moved = { p with x = 5 }
let x_of (q : point) = q.x
let () = moved.y <- 9; ints [ x_of p; p.y; moved.x; moved.y; { z = 0; x = 4 }.x ]
let () = let { y; _ } = p and x = 3 in int { z = y; x }.z

(* A constructor and an exception of one name *)
exception Error of string

type answer = Found | Not_found

let () = match Result.error "e" with Ok () -> () | Error text -> str text
let () = try ignore (List.assoc 1 []) with Not_found -> str "caught"
let () = fails (fun () -> raise Not_found); fails (fun () -> raise (Error "raised"))

(* Typed constructors *)
type _ term =
  | Int : int -> int term
  | If : bool term * 'a term * 'a term -> 'a term
  | Yes : bool term

let rec run : type a. a term -> a = function
  | Int n -> n
  | Yes -> true
  | If (test, a, b) -> if run test then run a else run b

let () = int (run (If (Yes, Int 1, Int 2)))

(* Comparison *)
let order a b = Int.compare (compare a b) 0
let () = ints [ order Dot (Line 0); order (Box (1, 2)) (Line 9); order (Box (1, 2)) (Box (1, 3)) ]
let () = ints [ order [ 1 ] [ 1; 0 ]; order [| 9 |] [| 1; 1 |]; order None (Some 0); order `B `A ]

let () =
  ints [ order "ab" "b"; order nan nan; order (1, "b") (1, "a"); order (Ok 1) (Result.error 0) ]

let () = bools [ nan = nan; [ nan ] = [ nan ]; p = { p with x = 1 }; p == { p with x = 1 }; p == p ]
let () = fails (fun () -> succ = pred)
let () = try let [ x ] = [] in int x with Match_failure _ -> str "refused"
