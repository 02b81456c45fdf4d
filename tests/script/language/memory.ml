(* Values of every kind must survive many collections. *)
#use "../show.ml";;

type kept = { text : string; weight : float; wide : int64; next : unit -> int; log : Buffer.t }

let make i =
  let log = Buffer.create 1 in
  Buffer.add_string log (string_of_int i);
  {
    text = String.make (i mod 20) 'x';
    weight = float i;
    wide = Int64.of_int i;
    next = (fun () -> i + 1);
    log;
  }

let weigh k =
  String.length k.text + truncate k.weight + Int64.to_int k.wide + k.next () + Buffer.length k.log

let ring = Array.init 1000 make
let () = for i = 1 to 100_000 do ring.(i * 7 mod 1000) <- make i done
let () = int (Array.fold_left (fun sum k -> sum + weigh k) 0 ring)

let rec deep n =
  if n = 0 then [] else
    let own = make n in
    try weigh own :: deep (n - 1) with Exit -> [ weigh own ]

let () = int (List.fold_left ( + ) 0 (deep 20_000))
let rec chain n finish = if n = 0 then finish 0 else chain (n - 1) (fun sum -> finish (sum + n))
let () = int (chain 200_000 Fun.id)
let () = bool (List.init 200_000 string_of_int = List.init 200_000 string_of_int)

(* So large a block stays in place, while what it holds moves. *)
let large = Array.make 300_000 []
let () = for i = 0 to 1_500_000 do large.(i mod 300_000) <- [ string_of_int i ] done
let () = int (Array.fold_left (fun sum one -> sum + int_of_string (List.hd one)) 0 large)
