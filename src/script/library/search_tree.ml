(* The balanced trees behind Map and Set, with all that needs no order on keys. Heights of siblings
   differ by at most two. Scripts cannot name this module. `$term:` knows the two constructors,
   whose primes keep them apart from a script's. *)

type ('k, 'v) t = Tip' | Branch' of ('k, 'v) t * 'k * 'v * ('k, 'v) t * int

let height = function Branch' (_, _, _, _, h) -> h | Tip' -> 0

let branch left key value right =
  let a = height left and b = height right in
  Branch' (left, key, value, right, (if a > b then a else b) + 1)

let balance left key value right =
  let a = height left and b = height right in
  if a > b + 2 then
    match left with
    | Branch' (outer, k, v, Branch' (il, ik, iv, ir, h), _) when h > height outer ->
        branch (branch outer k v il) ik iv (branch ir key value right)
    | Branch' (outer, k, v, inner, _) -> branch outer k v (branch inner key value right)
  else if b > a + 2 then
    match right with
    | Branch' (Branch' (il, ik, iv, ir, h), k, v, outer, _) when h > height outer ->
        branch (branch left key value il) ik iv (branch ir k v outer)
    | Branch' (inner, k, v, outer, _) -> branch (branch left key value inner) k v outer
  else Branch' (left, key, value, right, (if a > b then a else b) + 1)

(* Like [branch], for trees of any heights. *)
let rec link left key value right =
  match (left, right) with
  | Branch' (l, k, v, r, h), _ when h > height right + 2 -> balance l k v (link r key value right)
  | _, Branch' (l, k, v, r, h) when h > height left + 2 -> balance (link left key value l) k v r
  | _ -> branch left key value right

(* [keys] is sorted, and each of them is given [value]. *)
let rec of_sorted keys value first count =
  if count = 0 then Tip'
  else
    let half = count lsr 1 in
    let right = of_sorted keys value (first + half + 1) (count - half - 1) in
    branch (of_sorted keys value first half) keys.(first + half) value right

let rec cardinal = function
  | Tip' -> 0
  | Branch' (left, _, _, right, _) -> cardinal left + 1 + cardinal right

let rec first_where test = function
  | Tip' -> None
  | Branch' (left, key, value, right, _) ->
      if not (test key) then first_where test right
      else match first_where test left with None -> Some (key, value) | earlier -> earlier

let rec last_where test = function
  | Tip' -> None
  | Branch' (left, key, value, right, _) ->
      if not (test key) then last_where test left
      else match last_where test right with None -> Some (key, value) | later -> later

let rec without_first = function
  | Branch' (Tip', _, _, right, _) -> right
  | Branch' (left, key, value, right, _) -> balance (without_first left) key value right

let join left right =
  match first_where (fun _ -> true) right with
  | None -> left
  | Some (key, value) -> link left key value (without_first right)

let link_if left key value right =
  match value with Some value -> link left key value right | None -> join left right

let rec fold f tree result =
  match tree with
  | Tip' -> result
  | Branch' (left, key, value, right, _) -> fold f right (f key value (fold f left result))

let rec fold_back f tree result =
  match tree with
  | Tip' -> result
  | Branch' (left, key, value, right, _) ->
      fold_back f left (f key value (fold_back f right result))

let rec exists test = function
  | Tip' -> false
  | Branch' (left, key, value, right, _) -> test key value || exists test left || exists test right

let rec filter_map f = function
  | Tip' -> Tip'
  | Branch' (left, key, value, right, _) ->
      let left = filter_map f left in
      let value = f key value in
      link_if left key value (filter_map f right)

let rec to_seq tree rest () =
  match tree with
  | Tip' -> rest ()
  | Branch' (left, key, value, right, _) ->
      to_seq left (Seq.cons (key, value) (to_seq right rest)) ()

let rec to_rev_seq tree rest () =
  match tree with
  | Tip' -> rest ()
  | Branch' (left, key, value, right, _) ->
      to_rev_seq right (Seq.cons (key, value) (to_rev_seq left rest)) ()
