#use "../show.ml";;

let range ~first ~last = List.init (last - first + 1) (( + ) first)
let () = ints (range ~first:1 ~last:3); ints (range ~last:3 ~first:2); ints (range 4 5)
let () = let first = 7 and upto_nine = range ~last:9 in ints (upto_nine ~first)

let pad ?(fill = ' ') ?width text =
  String.make (Option.value width ~default:4 - String.length text) fill ^ text

let () = strs [ pad "a"; pad ~fill:'.' "a"; pad "a" ~width:2; pad ?fill:None ?width:(Some 3) "a" ]
let () = strs (List.map pad [ "a" ]); strs (List.map (pad ~fill:'0') [ "1"; "22" ])
let () = str ("a" |> pad); str (pad ~width:2 @@ "a")
let relay ?fill text = pad ?fill text
let () = strs [ relay "b"; relay ~fill:'-' "b" ]

(* A default is evaluated at each call, and sees the parameters before it. *)
let span ?(start = noisy 0) ?(stop = start + 1) () = [ start; stop ]
let () = ints (span ()); ints (span ~start:5 ()); ints (span ~stop:9 ())

(* The function is not known where it is called. *)
let call (f : ?scale:int -> by:int -> int -> int) = [ f ~by:1 2; f 2 ~by:3 ~scale:10; (f ~by:4) 5 ]
let () = ints (call (fun ?(scale = 1) ~by n -> (n * scale) + by))
let later a = ignore (noisy a); fun ~b ?(c = 100) d -> a + b + c + d
let () = int (later 1 ~b:2 3); int (later 1 ~c:0 ~b:2 3); int (later ~b:2 1 3)
let renamed ~at:(x, y) ?by:(step = 1) () = x + y + step
let () = int (renamed ~at:(1, 2) ()); int (renamed () ~by:5 ~at:(1, 2))
let optional_last n ?(more = 1) () = n + more
let () = let f = optional_last 1 in ints [ f (); f ~more:5 () ]
let () = int (ListLabels.fold_left [ 1; 2 ] ~init:10 ~f:( - ))

(* Arguments are evaluated by the type of the function, whether or not that is a known one. *)
let through (f : a:int -> ?b:int -> int -> c:int -> int) =
  f ~c:(noisy 1) (noisy 2) ~a:(noisy 3) ~b:(noisy 4)

let () = int (through (fun ~a ?(b = 0) n ~c -> a - b + (n * c)))
