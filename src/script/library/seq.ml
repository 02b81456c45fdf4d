type 'a t = unit -> 'a node
and 'a node = Nil | Cons of 'a * 'a t

let empty () = Nil
let cons x rest () = Cons (x, rest)
let return x = cons x empty
let uncons s = match s () with Nil -> None | Cons (x, rest) -> Some (x, rest)
let is_empty s = match s () with Nil -> true | Cons _ -> false

(* Making *)

let rec unfold step state () =
  match step state with None -> Nil | Some (x, state) -> Cons (x, unfold step state)

let init count f =
  let rec from i () = if i = count then Nil else Cons (f i, from (i + 1)) in
  if count < 0 then invalid_arg "Seq.init" else from 0

let rec ints n () = Cons (n, ints (n + 1))
let rec repeat x () = Cons (x, repeat x)
let rec forever f () = let x = f () in Cons (x, forever f)
let rec iterate f x () = Cons (x, fun () -> iterate f (f x) ())

let rec of_dispenser next () =
  match next () with None -> Nil | Some x -> Cons (x, of_dispenser next)

let to_dispenser s =
  let remaining = ref s in
  fun () -> match !remaining () with Nil -> None | Cons (x, rest) -> remaining := rest; Some x

(* Transforming *)

let rec append a b () = match a () with Nil -> b () | Cons (x, rest) -> Cons (x, append rest b)
let rec cycle s () = match s () with Nil -> Nil | Cons (x, rest) -> Cons (x, append rest (cycle s))
let rec map f s () = match s () with Nil -> Nil | Cons (x, rest) -> Cons (f x, map f rest)

let rec filter_map f s () =
  match s () with
  | Nil -> Nil
  | Cons (x, rest) -> (
      match f x with None -> filter_map f rest () | Some y -> Cons (y, filter_map f rest))

let rec filter keep s () =
  match s () with
  | Nil -> Nil
  | Cons (x, rest) -> if keep x then Cons (x, filter keep rest) else filter keep rest ()

let rec flat_map f s () =
  match s () with Nil -> Nil | Cons (x, rest) -> append (f x) (flat_map f rest) ()

let concat_map = flat_map
let concat s = flat_map (fun inner -> inner) s

let rec map2 f a b () =
  match a () with
  | Nil -> Nil
  | Cons (x, a) -> ( match b () with Nil -> Nil | Cons (y, b) -> Cons (f x y, map2 f a b))

let zip a b = map2 (fun x y -> (x, y)) a b
let mapi f s = map2 f (ints 0) s
let unzip s = (map fst s, map snd s)
let split = unzip
let partition test s = (filter test s, filter (fun x -> not (test x)) s)
let rec interleave a b () = match a () with Nil -> b () | Cons (x, a) -> Cons (x, interleave b a)

let rec scan f state s () =
  Cons (state, fun () -> match s () with Nil -> Nil | Cons (x, rest) -> scan f (f state x) rest ())

let rec take count s =
  if count < 0 then invalid_arg "Seq.take"
  else if count = 0 then empty
  else fun () -> match s () with Nil -> Nil | Cons (x, rest) -> Cons (x, take (count - 1) rest)

let rec drop count s =
  if count < 0 then invalid_arg "Seq.drop"
  else if count = 0 then s
  else fun () -> match s () with Nil -> Nil | Cons (_, rest) -> drop (count - 1) rest ()

let rec take_while keep s () =
  match s () with Cons (x, rest) when keep x -> Cons (x, take_while keep rest) | _ -> Nil

let rec drop_while skip s () =
  match s () with Cons (x, rest) when skip x -> drop_while skip rest () | node -> node

let rec group same s () =
  match s () with
  | Nil -> Nil
  | Cons (x, rest) ->
      Cons (cons x (take_while (same x) rest), group same (drop_while (same x) rest))

let rec memoize s =
  let node = lazy (match s () with Nil -> Nil | Cons (x, rest) -> Cons (x, memoize rest)) in
  fun () -> Lazy.force node

exception Forced_twice

let rec once s =
  let is_spent = ref false in
  fun () ->
    if !is_spent then raise Forced_twice;
    is_spent := true;
    match s () with Nil -> Nil | Cons (x, rest) -> Cons (x, once rest)

let partition_map side s =
  let sides = map side s in
  (filter_map Either.find_left sides, filter_map Either.find_right sides)

let rec transpose rows () =
  let peeled = filter_map uncons rows in
  if is_empty peeled then Nil else Cons (map fst peeled, transpose (map snd peeled))

(* By diagonals, so that each pair is reached even if both sequences are endless. *)
let map_product f a b =
  let rec diagonals started waiting () =
    let started, waiting =
      match waiting () with
      | Cons (x, waiting) -> (map (f x) b :: started, waiting)
      | Nil -> (started, empty)
    in
    emit started [] waiting ()
  and emit rows remaining waiting () =
    match rows with
    | [] when remaining = [] && is_empty waiting -> Nil
    | [] -> diagonals (List.rev remaining) waiting ()
    | row :: rows -> (
        match row () with
        | Nil -> emit rows remaining waiting ()
        | Cons (y, row) -> Cons (y, emit rows (row :: remaining) waiting))
  in
  diagonals [] a

let product a b = map_product (fun x y -> (x, y)) a b

let rec sorted_merge order a b () =
  match (a (), b ()) with
  | Nil, node | node, Nil -> node
  | (Cons (x, after_x) as first), (Cons (y, after_y) as second) ->
      if order x y <= 0 then Cons (x, sorted_merge order after_x (fun () -> second))
      else Cons (y, sorted_merge order (fun () -> first) after_y)

(* Consuming *)

let rec iter f s = match s () with Nil -> () | Cons (x, rest) -> f x; iter f rest

let rec fold_left f result s =
  match s () with Nil -> result | Cons (x, rest) -> fold_left f (f result x) rest

let length s = fold_left (fun count _ -> count + 1) 0 s
let iter2 f a b = iter ignore (map2 f a b)
let iteri f s = iter2 f (ints 0) s
let fold_left2 f first a b = fold_left (fun result (x, y) -> f result x y) first (zip a b)
let fold_lefti f first s = fold_left2 f first (ints 0) s
let find_map f s = match filter_map f s () with Nil -> None | Cons (y, _) -> Some y
let find test s = find_map (fun x -> if test x then Some x else None) s
let find_mapi f s = find_map (fun found -> found) (mapi f s)
let find_index test s = find_mapi (fun i x -> if test x then Some i else None) s
let exists test s = not (is_empty (filter test s))
let for_all test s = not (exists (fun x -> not (test x)) s)
let exists2 test a b = exists (fun holds -> holds) (map2 test a b)
let for_all2 test a b = for_all (fun holds -> holds) (map2 test a b)

let rec compare order a b =
  match (a (), b ()) with
  | Nil, Nil -> 0
  | Nil, _ -> -1
  | _, Nil -> 1
  | Cons (x, a), Cons (y, b) -> ( match order x y with 0 -> compare order a b | decided -> decided)

let equal same a b = compare (fun x y -> if same x y then 0 else 1) a b = 0
