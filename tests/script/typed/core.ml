(* Polymorphism, labels, formats, and names that only their types tell apart. *)
type early = Low | Mid | High
type late = High | Mid | Low
type point = { x : int; y : int }
type 'a cell = { mutable y : 'a; x : string }
type mapper = { apply : 'a. 'a list -> 'a list }
type event = Move of { dx : int; mutable dy : int } | Stop

exception Stop

let pair f a b = (f a, f b)
let empty = List.rev []
let counter = ref []
let name : early -> string = function Low -> "l" | Mid -> "m" | High -> "h"
let sum (p : point) = p.x + p.y
let relabel cell = { cell with y = String.length cell.x }
let both m = (m.apply [ 1; 2 ], m.apply [ "a" ])
let step : event -> int = function Move m -> m.dy <- m.dx; m.dy | Stop -> 0
let pad ?(fill = '.') ~width text = text ^ String.make (width - String.length text) fill
let noisy n = print_int n; n
let call (f : a:int -> b:int -> int) = f ~b:(noisy 1) ~a:(noisy 2)
let ( let* ) = Option.bind
let half n = if n mod 2 = 0 then Some (n / 2) else None

let rec depth : 'a. int -> 'a -> int = fun n v -> if n = 0 then 0 else 1 + depth (n - 1) (v, v)

let () =
  counter := 1 :: empty;
  List.iter (fun c -> print_string (name c)) (List.sort compare ([ High; Low; Mid ] : early list));
  Printf.printf " %d %b\n" (sum { x = 1; y = 2 }) (Hashtbl.hash (Low : early) = Hashtbl.hash 0);
  Printf.printf "%s %5.1f %a\n" (pad ~width:4 "ab") 2.5 output_string (List.hd ("z" :: empty));
  List.iter print_endline (List.map (pad ~width:2) (snd (both { apply = List.rev })));
  print_int (call (fun ~a ~b -> a - b) + step (Move { dx = 3; dy = 0 }) + depth 3 'c');
  print_int (fst (pair succ (relabel { x = "abc"; y = () }).y 0));
  Option.iter print_int (let* a = half 12 in half a)
