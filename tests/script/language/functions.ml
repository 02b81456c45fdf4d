#use "../show.ml";;

(* Closures *)
let counter () = let n = ref 0 in fun () -> incr n; !n
let a = counter () and b = counter ()
let () = ignore (a ()); ignore (a ()); int (a ()); int (b ())
let adders = List.init 3 (fun i x -> x + i)
let () = ints (List.map (fun f -> f 10) adders)

let () =
  let made = ref [] in
  for i = 1 to 3 do made := (fun () -> i) :: !made done;
  ints (List.map (fun f -> f ()) !made)

let x = 1
let sees_first () = x
let x = 2
let () = ints [ x; sees_first () ]
let () = let x = 3 and y = x in ints [ x; y ]

(* Too few arguments, and more than a function takes *)
let three a b c = (a * 100) + (b * 10) + c

let () =
  let f = three 1 in
  let g = f 2 in
  ints [ g 3; f 4 5; (Fun.id three) 6 7 8; Fun.id three 9 8 7 ]

let staged a = ignore (noisy a); fun b -> a + b
let () = let f = staged 1 in int (f 2); int (f 3); int (staged 4 5)
let () = int (3 |> three 1 2); int (three 1 2 @@ 4); int (( |> ) 1 succ)

(* Recursion *)
let rec even n = n = 0 || odd (n - 1)
and odd n = n <> 0 && even (n - 1)

let () = bools [ even 1_000_001; odd 1_000_001 ]

let collatz step =
  let rec go count n = if n = 1 then count else if is_even n then half count n else triple count n
  and half count n = go (count + step) (n / 2)
  and triple count n = go (count + step) ((3 * n) + 1) in
  go 0

let () = int (collatz 2 27)
let rec rotate n a b c = if n = 0 then [ a; b; c ] else rotate (n - 1) b c a
let () = ints (rotate 4 1 2 3)
let rec delayed n made = if n = 0 then made else delayed (n - 1) ((fun () -> n) :: made)
let () = ints (List.map (fun f -> f ()) (delayed 3 []))
let rec cycle = 1 :: 2 :: cycle
let () = int (List.nth cycle 101)

let rec fib =
  let known = Hashtbl.create 16 in
  fun n ->
    if n > 1 && not (Hashtbl.mem known n) then Hashtbl.add known n (fib (n - 1) + fib (n - 2));
    if n > 1 then Hashtbl.find known n else n

let () = int (fib 80)

(* The order of evaluation *)
let () = int (three (noisy 1) (noisy 2) (noisy 3)); int (noisy 1 + noisy 2)
let () = ints [ noisy 1; noisy 2 ]; int (fst (noisy 1, noisy 2)); int [| noisy 1; noisy 2 |].(0)
let () = let a = noisy 1 and b = noisy 2 in int (a + b); int (max (noisy 1) (noisy 2))
let () = bool (noisy 1 > 5 && noisy 2 > 0); bool (noisy 1 > 0 || noisy 2 > 0)

(* Operators *)
let ( +! ) a b = a + b + 1
let ( !! ) r = !r * 2
let ( .%[] ) table key = List.assoc key table
let ( .%()<- ) array i x = array.(i - 1) <- x
let () = ints [ 1 +! 2 * 3; !!(ref 4); [ ("a", 5) ].%["a"] ]
let () = let array = [| 0 |] in array.%(1) <- 7; int array.(0)
let () = let ( + ) = ( * ) in int (3 + 4)
let ( let* ) = Option.bind
let ( let+ ) x f = Option.map f x
let ( and+ ) a b = match (a, b) with Some a, Some b -> Some (a, b) | _ -> None

let () =
  some_int
    (let* a = Some 1 in
     let+ b = Some 2
     and+ c = Some 3
     and+ d = Some 4
     in
     a + b + c + d)

let () = some_int (let* a = None in Some (noisy a))

(* Types are passed over *)
let first (type a) (pair : a * _) : a = fst pair
let length : type a. a list -> int = fun list -> List.length list
let[@inline] wide x = (x :> [ `A | `B ])
let () = int (first (1, ())); int (length [ wide `A ])
