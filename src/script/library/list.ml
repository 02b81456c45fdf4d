type 'a t = 'a list = [] | ( :: ) of 'a * 'a list

open struct
  let not_a_list other = Runtime.wrong_kind "a list" other
  let different_lengths name = invalid_arg ("List." ^ name)
  let found = function Some x -> x | None -> raise Not_found
end

let cons x rest = x :: rest
let singleton x = [ x ]
let is_empty = function [] -> true | _ :: _ -> false
let hd = function x :: _ -> x | [] -> failwith "hd" | other -> not_a_list other
let tl = function _ :: rest -> rest | [] -> failwith "tl" | other -> not_a_list other
let rev list = rev_append list []
let append = ( @ )
let flatten = concat

let rec compare_lengths a b =
  match (a, b) with
  | _ :: a, _ :: b -> compare_lengths a b
  | [], [] -> 0
  | [], _ -> -1
  | _, [] -> 1

let rec compare_length_with list n =
  match list with
  | [] -> compare 0 n
  | _ :: rest -> if n <= 0 then 1 else compare_length_with rest (n - 1)

let rec nth_opt list n =
  if n < 0 then invalid_arg "List.nth"
  else match list with [] -> None | x :: rest -> if n = 0 then Some x else nth_opt rest (n - 1)

let nth list n = match nth_opt list n with Some x -> x | None -> failwith "nth"

let init count make =
  let rec build i made = if i = count then rev made else build (i + 1) (make i :: made) in
  if count < 0 then invalid_arg "List.init" else build 0 []

(* Walking. Functions are applied from the first element to the last. *)

let rec iter f = function x :: rest -> f x; iter f rest | [] -> () | other -> not_a_list other

let rec fold_left f result = function
  | x :: rest -> fold_left f (f result x) rest
  | [] -> result
  | other -> not_a_list other

let rec fold_right f list last =
  match list with
  | x :: rest -> f x (fold_right f rest last)
  | [] -> last
  | other -> not_a_list other

open struct
  (* A list is built from its front, by adding to its [last] cell. It starts with a spare one. *)
  let add_after last x = let cell = [ x ] in Runtime.set_tail last cell; cell

  let rec map_after last f = function
    | x :: rest -> map_after (add_after last (f x)) f rest
    | [] -> ()
    | other -> not_a_list other

  let rec filter_after last keep = function
    | x :: rest -> filter_after (if keep x then add_after last x else last) keep rest
    | [] -> ()
    | other -> not_a_list other

  let rec copy_after last = function
    | x :: rest -> copy_after (add_after last x) rest
    | [] -> last
    | other -> not_a_list other

  let counting f =
    let next = ref 0 in
    fun x -> let i = !next in next := i + 1; f i x
end

let rev_map f list = fold_left (fun made x -> f x :: made) [] list
let map f list = let spare = [ f ] in map_after spare f list; tl spare
let iteri f list = iter (counting f) list
let mapi f list = map (counting f) list
let filter keep list = let spare = [ keep ] in filter_after spare keep list; tl spare
let find_all = filter
let filteri keep list = filter (counting keep) list

let filter_map f list =
  rev (fold_left (fun kept x -> match f x with Some y -> y :: kept | None -> kept) [] list)

let concat_map f list =
  let spare = [ f ] in
  ignore (fold_left (fun last x -> copy_after last (f x)) spare list);
  tl spare

let fold_left_map f state list =
  let step (state, made) x = let state, y = f state x in (state, y :: made) in
  let state, made = fold_left step (state, []) list in
  (state, rev made)

let partition_map side list =
  let rec split left right = function
    | [] -> (rev left, rev right)
    | x :: rest -> (
        match side x with
        | Either.Left y -> split (y :: left) right rest
        | Either.Right y -> split left (y :: right) rest)
  in
  split [] [] list

let partition test list =
  let rec split yes no = function
    | x :: rest -> if test x then split (x :: yes) no rest else split yes (x :: no) rest
    | [] -> (rev yes, rev no)
    | other -> not_a_list other
  in
  split [] [] list

let rec take_while keep = function x :: rest when keep x -> x :: take_while keep rest | _ -> []
let rec drop_while skip = function x :: rest when skip x -> drop_while skip rest | rest -> rest

let rec take n = function
  | _ when n < 0 -> invalid_arg "List.take"
  | x :: rest when n > 0 -> x :: take (n - 1) rest
  | _ -> []

let rec drop n = function
  | _ when n < 0 -> invalid_arg "List.drop"
  | _ :: rest when n > 0 -> drop (n - 1) rest
  | rest -> rest

(* Two lists *)

open struct
  let rec fold_pairs name f result a b =
    match (a, b) with
    | x :: a, y :: b -> fold_pairs name f (f result x y) a b
    | [], [] -> result
    | _ -> different_lengths name

  let map_pairs name f a b = fold_pairs name (fun made x y -> f x y :: made) [] a b
end

let fold_left2 f result a b = fold_pairs "fold_left2" f result a b
let iter2 f a b = fold_pairs "iter2" (fun _ x y -> f x y) () a b
let rev_map2 f a b = map_pairs "rev_map2" f a b
let map2 f a b = rev (map_pairs "map2" f a b)
let combine a b = rev (map_pairs "combine" (fun x y -> (x, y)) a b)
let split pairs = (map fst pairs, map snd pairs)

let rec fold_right2 f a b last =
  match (a, b) with
  | x :: a, y :: b -> f x y (fold_right2 f a b last)
  | [], [] -> last
  | _ -> different_lengths "fold_right2"

let rec for_all2 test a b =
  match (a, b) with
  | x :: a, y :: b -> test x y && for_all2 test a b
  | [], [] -> true
  | _ -> different_lengths "for_all2"

let rec exists2 test a b =
  match (a, b) with
  | x :: a, y :: b -> test x y || exists2 test a b
  | [], [] -> false
  | _ -> different_lengths "exists2"

(* Searching *)

let rec for_all test = function
  | x :: rest -> test x && for_all test rest
  | [] -> true
  | other -> not_a_list other

let rec exists test = function
  | x :: rest -> test x || exists test rest
  | [] -> false
  | other -> not_a_list other

let rec mem wanted = function
  | x :: rest -> compare x wanted = 0 || mem wanted rest
  | [] -> false
  | other -> not_a_list other

let memq wanted list = exists (fun x -> x == wanted) list

let rec find_opt test = function
  | x :: rest -> if test x then Some x else find_opt test rest
  | [] -> None
  | other -> not_a_list other

let find test list = found (find_opt test list)

let rec find_map f = function
  | x :: rest -> ( match f x with None -> find_map f rest | some -> some)
  | [] -> None
  | other -> not_a_list other

let find_mapi f list = find_map (counting f) list
let find_index test list = find_mapi (fun i x -> if test x then Some i else None) list

let rec assoc_opt wanted = function
  | (key, value) :: rest -> if compare key wanted = 0 then Some value else assoc_opt wanted rest
  | [] -> None
  | other -> Runtime.wrong_kind "a list of pairs" other

let assq_opt wanted pairs =
  find_map (fun (key, value) -> if key == wanted then Some value else None) pairs

let assoc key pairs = found (assoc_opt key pairs)
let assq key pairs = found (assq_opt key pairs)
let mem_assoc key pairs = assoc_opt key pairs <> None
let mem_assq key pairs = assq_opt key pairs <> None

open struct
  let rec remove_first test = function
    | [] -> []
    | x :: rest -> if test x then rest else x :: remove_first test rest
end

let remove_assoc wanted pairs = remove_first (fun (key, _) -> compare key wanted = 0) pairs
let remove_assq wanted pairs = remove_first (fun (key, _) -> key == wanted) pairs

(* Sorting *)

open struct
  (* Merges [left] from [i] to [stop] with [all] from [j] to [last], into [all] from [k] on. Gives
     where that ends. *)
  let rec merge_runs distinct order left i stop all j last k =
    if i = stop then (Array.blit all j all k (last - j); k + last - j)
    else if j = last then (Array.blit left i all k (stop - i); k + stop - i)
    else
      let x = left.(i) and y = all.(j) in
      let verdict = order x y in
      if verdict > 0 then begin
        all.(k) <- y;
        merge_runs distinct order left i stop all (j + 1) last (k + 1)
      end
      else begin
        all.(k) <- x;
        let j = if verdict = 0 && distinct then j + 1 else j in
        merge_runs distinct order left (i + 1) stop all j last (k + 1)
      end

  (* Of equal elements OCaml's sort_uniq keeps the first, except at the start of a run of three. *)
  let sort_by ~distinct order list =
    let all = Array.of_list list in
    let left = Array.make (Array.length all / 2) () in
    let rec sort first count =
      let x = all.(first) in
      if count = 1 then first + 1
      else if count = 2 then begin
        let verdict = order x all.(first + 1) in
        if verdict > 0 then (all.(first) <- all.(first + 1); all.(first + 1) <- x);
        if verdict = 0 && distinct then first + 1 else first + 2
      end
      else if count = 3 && distinct && order x all.(first + 1) = 0 then begin
        Array.blit all (first + 1) all first 2;
        sort first 2
      end
      else
        let half = count lsr 1 in
        let kept = sort first half - first in
        let last = sort (first + half) (count - half) in
        Array.blit all first left 0 kept;
        merge_runs distinct order left 0 kept all (first + half) last first
    in
    if is_empty list then [] else Array.to_list (Array.sub all 0 (sort 0 (Array.length all)))
end

let rec merge order a b =
  match (a, b) with
  | x :: after_x, y :: after_y ->
      if order x y <= 0 then x :: merge order after_x b else y :: merge order a after_y
  | [], rest | rest, [] -> rest

let stable_sort order list = sort_by ~distinct:false order list
let sort = stable_sort
let fast_sort = stable_sort
let sort_uniq order list = sort_by ~distinct:true order list
let rec to_seq list () = match list with [] -> Seq.Nil | x :: rest -> Seq.Cons (x, to_seq rest)
let of_seq sequence = rev (Seq.fold_left (fun made x -> x :: made) [] sequence)

let rec equal same a b =
  match (a, b) with
  | x :: a, y :: b -> same x y && equal same a b
  | [], [] -> true
  | _ -> false

let rec compare order a b =
  match (a, b) with
  | x :: a, y :: b -> ( match order x y with 0 -> compare order a b | decided -> decided)
  | _ -> compare_lengths a b
