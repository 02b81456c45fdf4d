let unsafe_get = get
let unsafe_set = set
let create_float count = make count 0.
let copy array = sub array 0 (length array)
let append a b = concat [ a; b ]

let init count f =
  if count < 0 then invalid_arg "Array.init";
  let array = make count () in
  for i = 0 to count - 1 do set array i (f i) done;
  array

let make_matrix rows columns x = init rows (fun _ -> make columns x)
let init_matrix rows columns f = init rows (fun row -> init columns (f row))
let iter f array = for i = 0 to length array - 1 do f (get array i) done
let iteri f array = for i = 0 to length array - 1 do f i (get array i) done

let map f array =
  let result = copy array in
  for i = 0 to length array - 1 do set result i (f (get array i)) done;
  result

let mapi f array = init (length array) (fun i -> f i (get array i))
let mapi_inplace f array = iteri (fun i x -> set array i (f i x)) array
let map_inplace f array = mapi_inplace (fun _ x -> f x) array

let fold_left f first array =
  let result = ref first in
  for i = 0 to length array - 1 do result := f !result (get array i) done;
  !result

let fold_right f array last =
  let result = ref last in
  for i = length array - 1 downto 0 do result := f (get array i) !result done;
  !result

let fold_left_map f first array =
  let state = ref first in
  let mapped = map (fun x -> let next, y = f !state x in state := next; y) array in
  (!state, mapped)

let find_mapi f array =
  let rec from i =
    if i = length array then None
    else match f i (get array i) with None -> from (i + 1) | some -> some
  in
  from 0

let find_map f array = find_mapi (fun _ x -> f x) array
let find_opt test array = find_mapi (fun _ x -> if test x then Some x else None) array
let find_index test array = find_mapi (fun i x -> if test x then Some i else None) array

let exists test array =
  let rec from i = i < length array && (test (get array i) || from (i + 1)) in
  from 0

let for_all test array = not (exists (fun x -> not (test x)) array)
let mem wanted array = exists (fun x -> compare x wanted = 0) array
let memq wanted array = exists (fun x -> x == wanted) array

open struct
  (* Each element is read when its turn comes, since [f] may change the later ones. *)
  let paired message f a b =
    if length a <> length b then invalid_arg message;
    fun i x -> f x (get b i)

  let any_pair message test a b =
    let holds = paired message test a b in
    find_mapi (fun i x -> if holds i x then Some () else None) a <> None
end

let iter2 f a b = iteri (paired "Array.iter2: arrays must have the same length" f a b) a
let map2 f a b = mapi (paired "Array.map2: arrays must have the same length" f a b) a
let for_all2 test a b = not (any_pair "Array.for_all2" (fun x y -> not (test x y)) a b)
let exists2 test a b = any_pair "Array.exists2" test a b
let combine a b = mapi (paired "Array.combine" (fun x y -> (x, y)) a b) a
let split array = (map fst array, map snd array)

let stable_sort order array =
  blit (of_list (List.stable_sort order (to_list array))) 0 array 0 (length array)

let fast_sort = stable_sort

(* OCaml's is a bottom-up heap sort with three children to a node. It is not stable, so only the
   same algorithm leaves equal elements in the same order. *)
let sort order array =
  let larger i j = if order (get array i) (get array j) < 0 then j else i in
  let largest_child size parent =
    let first = 3 * parent + 1 in
    if first + 2 < size then larger (larger first (first + 1)) (first + 2)
    else if first + 1 < size then larger first (first + 1)
    else if first < size then first
    else -1
  in
  let rec sink size hole x =
    let child = largest_child size hole in
    if child >= 0 && order (get array child) x > 0 then begin
      set array hole (get array child); sink size child x
    end
    else set array hole x
  in
  let rec hole_to_leaf size hole =
    let child = largest_child size hole in
    if child < 0 then hole
    else begin
      set array hole (get array child); hole_to_leaf size child
    end
  in
  let rec rise hole x =
    let parent = (hole - 1) / 3 in
    if hole > 0 && order (get array parent) x < 0 then begin
      set array hole (get array parent); rise parent x
    end
    else set array hole x
  in
  let size = length array in
  for parent = (size + 1) / 3 - 1 downto 0 do sink size parent (get array parent) done;
  for last = size - 1 downto 1 do
    let x = get array last in
    set array last (get array 0);
    rise (hole_to_leaf last 0) x
  done

let shuffle ~rand array =
  for i = length array - 1 downto 1 do
    let j = rand (i + 1) in
    let x = get array j in
    set array j (get array i);
    set array i x
  done

let to_seqi array = Seq.init (length array) (fun i -> (i, get array i))
let to_seq array = Seq.init (length array) (get array)
let of_seq sequence = of_list (List.of_seq sequence)
