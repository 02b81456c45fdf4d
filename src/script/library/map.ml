module type OrderedType = sig
  type t

  val compare : t -> t -> int
end

module type S

module Make (Key : OrderedType) = struct
  open Search_tree

  open struct
    let found = function Some x -> x | None -> raise Not_found
    let any _ = true
  end

  let empty = Tip'
  let is_empty map = map = Tip'
  let singleton key value = Branch' (Tip', key, value, Tip', 1)

  let rec find_opt wanted = function
    | Branch' (left, key, value, right, _) ->
        let order = Key.compare wanted key in
        if order = 0 then Some value else find_opt wanted (if order < 0 then left else right)
    | Tip' -> None

  let find key map = found (find_opt key map)
  let mem key map = find_opt key map <> None

  let rec add new_key new_value map =
    match map with
    | Branch' (left, key, value, right, h) ->
        let order = Key.compare new_key key in
        if order < 0 then
          let grown = add new_key new_value left in
          if grown == left then map else balance grown key value right
        else if order > 0 then
          let grown = add new_key new_value right in
          if grown == right then map else balance left key value grown
        else if value == new_value then map
        else Branch' (left, new_key, new_value, right, h)
    | Tip' -> Branch' (Tip', new_key, new_value, Tip', 1)

  let rec remove unwanted map =
    match map with
    | Branch' (left, key, value, right, _) ->
        let order = Key.compare unwanted key in
        if order < 0 then
          let shrunk = remove unwanted left in
          if shrunk == left then map else balance shrunk key value right
        else if order > 0 then
          let shrunk = remove unwanted right in
          if shrunk == right then map else balance left key value shrunk
        else join left right
    | Tip' -> Tip'

  let update key f map =
    match f (find_opt key map) with Some value -> add key value map | None -> remove key map

  let add_to_list key x map = add key (x :: Option.value (find_opt key map) ~default:[]) map

  let rec split pivot = function
    | Tip' -> (Tip', None, Tip')
    | Branch' (left, key, value, right, _) ->
        let order = Key.compare pivot key in
        if order = 0 then (left, Some value, right)
        else if order < 0 then
          let below, at, above = split pivot left in
          (below, at, link above key value right)
        else
          let below, at, above = split pivot right in
          (link left key value below, at, above)

  let rec merge f a b =
    match a with
    | Tip' -> Search_tree.filter_map (fun key value -> f key None (Some value)) b
    | Branch' (left, key, value, right, _) ->
        let below, other, above = split key b in
        link_if (merge f left below) key (f key (Some value) other) (merge f right above)

  let rec union f a b =
    match a, b with
    | Tip', whole | whole, Tip' -> whole
    | Branch' (left, key, value, right, _), _ ->
        let below, other, above = split key b in
        let left = union f left below
        and right = union f right above
        in
        link_if left key (match other with None -> Some value | Some other -> f key value other)
          right

  let fold = fold
  let iter f map = fold (fun key value _ -> f key value) map ()
  let exists = exists
  let for_all test map = not (exists (fun key value -> not (test key value)) map)
  let cardinal = cardinal
  let filter_map = filter_map
  let mapi f map = filter_map (fun key value -> Some (f key value)) map
  let map f map = mapi (fun _ value -> f value) map

  let filter keep map =
    let kept = filter_map (fun key value -> if keep key value then Some value else None) map in
    if cardinal kept = cardinal map then map else kept

  let partition test map =
    let judged = mapi (fun key value -> test key value, value) map in
    let side wanted =
      filter_map (fun _ (verdict, value) -> if verdict = wanted then Some value else None)
    in
    side true judged, side false judged

  let bindings map = fold_back (fun key value rest -> (key, value) :: rest) map []
  let find_first_opt = first_where
  let find_last_opt = last_where
  let find_first test map = found (first_where test map)
  let find_last test map = found (last_where test map)
  let min_binding_opt map = first_where any map
  let max_binding_opt map = last_where any map
  let min_binding map = find_first any map
  let max_binding map = find_last any map
  let choose_opt = min_binding_opt
  let choose = min_binding
  let to_seq map = to_seq map Seq.empty
  let to_rev_seq map = to_rev_seq map Seq.empty

  let to_seq_from key map =
    let _, at, above = split key map in
    to_seq (link_if Tip' key at above)

  let add_seq pairs map = Seq.fold_left (fun map (key, value) -> add key value map) map pairs
  let of_seq pairs = add_seq pairs empty
  let to_list = bindings
  let of_list pairs = List.fold_left (fun map (key, value) -> add key value map) empty pairs

  let compare order a b =
    let by_binding (k, v) (l, w) = match Key.compare k l with 0 -> order v w | decided -> decided in
    Seq.compare by_binding (to_seq a) (to_seq b)

  let equal same a b = compare (fun v w -> if same v w then 0 else 1) a b = 0
end
