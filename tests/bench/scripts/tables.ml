(* Hashtbl, Map and Set with strings and numbers for keys. *)
module Words = Map.Make (String)
module Numbers = Set.Make (Int)

let words = Array.init 200_000 (fun i -> "w" ^ string_of_int (i * 7919 mod 30_011))

let () =
  let table = Hashtbl.create 16 in
  let count word = Option.value (Hashtbl.find_opt table word) ~default:0 in
  for _ = 1 to 3 do
    Array.iter (fun word -> Hashtbl.replace table word (count word + 1)) words
  done;
  let map = Array.fold_left (fun map word -> Words.add word (count word) map) Words.empty words in
  let multiples step = Numbers.of_list (List.init 50_000 (fun i -> i * step)) in
  let common = Numbers.inter (multiples 2) (Numbers.union (multiples 3) (multiples 5)) in
  Printf.printf "%d %d\n" (Words.fold (fun _ -> ( + )) map 0) (Numbers.cardinal common)
