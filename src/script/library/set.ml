(* A set is a map to (). That and the empty set bear a mark, so that `$term:` sees a set. *)

module type OrderedType = sig
  type t

  val compare : t -> t -> int
end

module type S

module Make (Element : OrderedType) = struct
  open struct
    module M = Map.Make (Element)

    let member = Runtime.marked ()
    let empty = Runtime.marked M.empty
    let as_set map = if M.is_empty map then empty else map
    let key = function Some (x, ()) -> Some x | None -> None
    let on_key f x () = f x
  end

  let empty = empty
  let is_empty = M.is_empty
  let singleton x = M.singleton x member
  let mem = M.mem
  let add x set = M.add x member set
  let remove x set = as_set (M.remove x set)
  let cardinal = M.cardinal
  let iter f set = M.iter (on_key f) set
  let fold f set first = M.fold (fun x () result -> f x result) set first
  let exists test set = M.exists (on_key test) set
  let for_all test set = M.for_all (on_key test) set
  let filter keep set = as_set (M.filter (on_key keep) set)

  let partition test set =
    let yes, no = M.partition (on_key test) set in
    (as_set yes, as_set no)

  let filter_map f set =
    let is_same = ref true in
    let step x made =
      match f x with
      | Some y -> if y != x then is_same := false; add y made
      | None -> is_same := false; made
    in
    let made = fold step set empty in
    if !is_same then set else made

  let map f set = filter_map (fun x -> Some (f x)) set
  let union a b = M.union (fun _ () () -> Some member) a b

  let inter a b =
    if Search_tree.height a <= Search_tree.height b then filter (fun x -> mem x b) a
    else filter (fun x -> mem x a) b

  let diff a b =
    if Search_tree.height a <= Search_tree.height b then filter (fun x -> not (mem x b)) a
    else fold remove b a

  let disjoint a b = is_empty (inter a b)
  let subset a b = for_all (fun x -> mem x b) a
  let compare a b = M.compare (fun () () -> 0) a b
  let equal a b = compare a b = 0

  let split pivot set =
    let below, at, above = M.split pivot set in
    (as_set below, at <> None, as_set above)

  let elements set = Search_tree.fold_back (fun x () rest -> x :: rest) set []
  let to_list = elements

  (* Which of two equal elements stays is as in OCaml. *)
  let of_list list =
    if List.compare_length_with list 5 <= 0 then List.fold_left (fun set x -> add x set) empty list
    else
      let sorted = Array.of_list (List.sort_uniq Element.compare list) in
      Search_tree.of_sorted sorted member 0 (Array.length sorted)

  let find_first test set = fst (M.find_first test set)
  let find_last test set = fst (M.find_last test set)
  let find_first_opt test set = key (M.find_first_opt test set)
  let find_last_opt test set = key (M.find_last_opt test set)
  let min_elt set = fst (M.min_binding set)
  let max_elt set = fst (M.max_binding set)
  let min_elt_opt set = key (M.min_binding_opt set)
  let max_elt_opt set = key (M.max_binding_opt set)
  let choose = min_elt
  let choose_opt = min_elt_opt

  let find_opt wanted set =
    if mem wanted set then find_first_opt (fun x -> Element.compare x wanted >= 0) set else None

  let find wanted set = match find_opt wanted set with Some x -> x | None -> raise Not_found
  let to_seq set = Seq.map fst (M.to_seq set)
  let to_rev_seq set = Seq.map fst (M.to_rev_seq set)
  let to_seq_from x set = Seq.map fst (M.to_seq_from x set)
  let add_seq sequence set = Seq.fold_left (fun set x -> add x set) set sequence
  let of_seq sequence = add_seq sequence empty
end
