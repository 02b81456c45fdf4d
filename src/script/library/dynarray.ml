open struct
  (* The slots from [used] on hold (). *)
  type 'a t = { mutable slots : 'a array; mutable used : int }

  let refuse name format = Printf.ksprintf invalid_arg ("Dynarray.%s: " ^^ format) name

  let check_index name array i =
    if i < 0 || i >= array.used then refuse name "index %d out of bounds (0..%d)" i (array.used - 1)

  let check_size name what n = if n < 0 then refuse name "negative %s %d" what n
  let wrap slots = { slots; used = Array.length slots }

  let resize array size =
    let slots = Array.make size () in
    array.used <- min array.used size;
    Array.blit array.slots 0 slots 0 array.used;
    array.slots <- slots

  (* [f] must leave the length alone. *)
  let visit name array count f i =
    let result = f i array.slots.(i) in
    if array.used <> count then
      refuse name "a length change from %d to %d occurred during iteration" count array.used;
    result

  let walk name f array =
    let count = array.used in
    for i = 0 to count - 1 do visit name array count f i done

  let search name f array =
    let count = array.used in
    let rec from i =
      if i = count then None
      else match visit name array count f i with None -> from (i + 1) | found -> found
    in
    from 0

  let transform name f array = wrap (Array.init array.used (visit name array array.used f))
end

let create () = wrap [||]
let make count x = check_size "make" "length" count; wrap (Array.make count x)
let init count f = check_size "init" "length" count; wrap (Array.init count f)
let length array = array.used
let is_empty array = array.used = 0
let get array i = check_index "get" array i; array.slots.(i)
let set array i x = check_index "set" array i; array.slots.(i) <- x
let find_last array = if is_empty array then None else Some array.slots.(array.used - 1)

let get_last array =
  match find_last array with Some x -> x | None -> refuse "get_last" "empty array"

let to_array array = Array.sub array.slots 0 array.used
let of_array elements = wrap (Array.copy elements)
let to_list array = Array.to_list (to_array array)
let of_list list = wrap (Array.of_list list)
let of_seq sequence = wrap (Array.of_seq sequence)
let copy array = wrap (to_array array)

(* Room *)

let capacity array = Array.length array.slots
let set_capacity array size = check_size "set_capacity" "capacity" size; resize array size
let fit_capacity array = resize array array.used
let reset array = resize array 0

let ensure_capacity array wanted =
  check_size "ensure_capacity" "capacity" wanted;
  let room = capacity array in
  if wanted > room then
    resize array (max wanted (max 8 (if room <= 512 then 2 * room else room + (room / 2))))

let ensure_extra_capacity array more = ensure_capacity array (array.used + more)

(* Adding and removing *)

let add_last array x =
  let i = array.used in
  if i = capacity array then ensure_capacity array (i + 1);
  array.slots.(i) <- x;
  array.used <- i + 1

let append_iter array iter source = iter (add_last array) source
let append_array array elements = append_iter array Array.iter elements
let append_list array list = append_iter array List.iter list
let append_seq array sequence = append_iter array Seq.iter sequence
let append array other = walk "append" (fun _ x -> add_last array x) other

let blit ~src ~src_pos ~dst ~dst_pos ~len =
  if len < 0 then refuse "blit" "invalid blit length (%d)" len;
  if src_pos < 0 || src_pos + len > src.used then
    refuse "blit" "invalid source region (%d..%d) in source dynarray of length %d" src_pos
      (src_pos + len) src.used;
  if dst_pos < 0 || dst_pos > dst.used then
    refuse "blit" "invalid target region (%d..%d) in target dynarray of length %d" dst_pos
      (dst_pos + len) dst.used;
  ensure_capacity dst (dst_pos + len);
  Array.blit src.slots src_pos dst.slots dst_pos len;
  dst.used <- max dst.used (dst_pos + len)

let truncate array count =
  check_size "truncate" "length" count;
  if count < array.used then begin
    Array.fill array.slots count (array.used - count) ();
    array.used <- count
  end

let clear array = truncate array 0
let remove_last array = truncate array (max 0 (array.used - 1))
let pop_last_opt array = let last = find_last array in remove_last array; last
let pop_last array = match pop_last_opt array with Some x -> x | None -> raise Not_found

(* Walking *)

let iter f array = walk "iter" (fun _ x -> f x) array
let iteri f array = walk "iteri" f array
let map f array = transform "map" (fun _ x -> f x) array
let mapi f array = transform "mapi" f array

let fold_left f first array =
  let result = ref first in
  walk "fold_left" (fun _ x -> result := f !result x) array;
  !result

let fold_right f array last =
  let count = array.used and result = ref last in
  for i = count - 1 downto 0 do
    result := visit "fold_right" array count (fun _ x -> f x !result) i
  done;
  !result

open struct
  let gather name f array =
    let kept = create () in
    walk name (fun _ x -> Option.iter (add_last kept) (f x)) array;
    kept

  let first_index name test array = search name (fun i x -> if test x then Some i else None) array
  let some_if test x = if test x then Some x else None
end

let filter keep array = gather "filter" (some_if keep) array
let filter_map f array = gather "filter_map" f array
let find_index test array = first_index "find_index" test array
let find_opt test array = search "find_opt" (fun _ x -> some_if test x) array
let find_map f array = search "find_map" (fun _ x -> f x) array
let find_mapi f array = search "find_mapi" f array
let exists test array = first_index "exists" test array <> None
let for_all test array = first_index "for_all" (fun x -> not (test x)) array = None
let mem wanted array = exists (fun x -> compare x wanted = 0) array
let memq wanted array = exists (fun x -> x == wanted) array

let compare order a b =
  let differing i x = match order x (get b i) with 0 -> None | decided -> Some decided in
  if a.used <> b.used then a.used - b.used
  else Option.value (search "compare" differing a) ~default:0

let equal same a b = compare (fun x y -> if same x y then 0 else 1) a b = 0

open struct
  let checked_seq name array index =
    let count = array.used in
    let element i =
      if array.used <> count then
        refuse name "a length change from %d to %d occurred during iteration" count array.used;
      array.slots.(index count i)
    in
    Seq.init count element
end

let to_seq array = checked_seq "to_seq" array (fun _ i -> i)
let to_seq_rev array = checked_seq "to_seq_rev" array (fun count i -> count - 1 - i)

let to_seq_reentrant array =
  Seq.unfold (fun i -> if i < array.used then Some (array.slots.(i), i + 1) else None) 0

let to_seq_rev_reentrant array =
  let step i =
    let i = min i (array.used - 1) in
    if i < 0 then None else Some (array.slots.(i), i - 1)
  in
  Seq.unfold step (array.used - 1)
