(* Walking a table gives OCaml's order: the hash is the same, a table starts at a power of two no
   less than 16 and doubles past two entries a bucket, and a new entry goes first in its own. *)

open struct
  (* `$term:` reads these records too. *)
  type ('k, 'v) t = {
    mutable buckets' : ('k, 'v) entry array;
    mutable entries : int;
    least : int;
  }

  (* A bucket is a chain of entries that ends with (). *)
  and ('k, 'v) entry = { mutable key : 'k; mutable data : 'v; mutable next : ('k, 'v) entry }

  let rec fold_chain f result entry =
    if entry == () then result else fold_chain f (f result entry) entry.next

  let empty_to size table = table.buckets' <- Array.make size (); table.entries <- 0
  let fold_entries f first table = Array.fold_left (fold_chain f) first table.buckets'

  (* Reverses in place. *)
  let rec reverse_onto reversed entry =
    if entry == () then reversed
    else
      let next = entry.next in
      entry.next <- reversed;
      reverse_onto entry next

  (* A new chain, of the entries to which [f] gives data. *)
  let filter_map_chain f chain =
    let keep next entry =
      match f entry.key entry.data with Some data -> { key = entry.key; data; next } | None -> next
    in
    reverse_onto () (fold_chain keep () chain)
end

let seeded_hash seed x = seeded_hash_param 10 100 seed x
let hash_param meaningful total x = seeded_hash_param meaningful total 0 x

type statistics = {
  num_bindings : int;
  num_buckets : int;
  max_bucket_length : int;
  bucket_histogram : int array;
}

let is_randomized () = false

module type HashedType = sig
  type t

  val equal : t -> t -> bool
  val hash : t -> int
end

module type S

module Make (Key : HashedType) = struct
  let create wanted =
    let rec enough size = if size >= wanted || size >= 1 lsl 24 then size else enough (2 * size) in
    let least = enough 16 in
    { buckets' = Array.make least (); entries = 0; least }

  let length table = table.entries
  let clear table = empty_to (Array.length table.buckets') table
  let reset table = empty_to table.least table

  let copy table =
    let buckets' = Array.map (filter_map_chain (fun _ data -> Some data)) table.buckets' in
    { buckets'; entries = table.entries; least = table.least }

  open struct
    let index table key = Key.hash key land (Array.length table.buckets' - 1)

    let rec starting_at key entry =
      if entry == () || Key.equal entry.key key then entry else starting_at key entry.next

    let lookup table key = starting_at key table.buckets'.(index table key)

    (* The old chains stay whole, since the table may be being walked. *)
    let grow table =
      let old = table.buckets' in
      let buckets = Array.make (2 * Array.length old) () in
      table.buckets' <- buckets;
      let refile () { key; data } =
        let i = index table key in
        buckets.(i) <- { key; data; next = buckets.(i) }
      in
      Array.iter (fold_chain refile ()) old;
      Array.map_inplace (reverse_onto ()) buckets

    let insert table i key data =
      let buckets = table.buckets' in
      buckets.(i) <- { key; data; next = buckets.(i) };
      table.entries <- table.entries + 1;
      if table.entries > 2 * Array.length buckets then grow table
  end

  let add table key data = insert table (index table key) key data

  let replace table key data =
    let i = index table key in
    let entry = starting_at key table.buckets'.(i) in
    if entry == () then insert table i key data else (entry.key <- key; entry.data <- data)

  let remove table key =
    let i = index table key in
    let rec unlink previous entry =
      if entry == () then ()
      else if not (Key.equal entry.key key) then unlink entry entry.next
      else begin
        table.entries <- table.entries - 1;
        if previous == () then table.buckets'.(i) <- entry.next else previous.next <- entry.next
      end
    in
    unlink () table.buckets'.(i)

  let mem table key = lookup table key != ()

  let find table key =
    let entry = lookup table key in
    if entry == () then raise Not_found else entry.data

  let find_opt table key =
    let entry = lookup table key in
    if entry == () then None else Some entry.data

  let find_all table key =
    let keep found entry = if Key.equal entry.key key then entry.data :: found else found in
    List.rev (fold_chain keep [] table.buckets'.(index table key))

  let iter f table = fold_entries (fun _ entry -> f entry.key entry.data) () table
  let fold f table first = fold_entries (fun made entry -> f entry.key entry.data made) first table

  let filter_map_inplace f table =
    let counting key data =
      match f key data with None -> table.entries <- table.entries - 1; None | kept -> kept
    in
    Array.map_inplace (filter_map_chain counting) table.buckets'

  let stats table =
    let lengths = Array.map (fold_chain (fun count _ -> count + 1) 0) table.buckets' in
    let max_bucket_length = Array.fold_left max 0 lengths in
    let bucket_histogram = Array.make (max_bucket_length + 1) 0 in
    Array.iter (fun size -> bucket_histogram.(size) <- bucket_histogram.(size) + 1) lengths;
    let num_bindings = table.entries and num_buckets = Array.length lengths in
    { num_bindings; num_buckets; max_bucket_length; bucket_histogram }

  let to_seq table =
    let step entry = if entry == () then None else Some ((entry.key, entry.data), entry.next) in
    Seq.flat_map (Seq.unfold step) (Array.to_seq table.buckets')

  let to_seq_keys table = Seq.map fst (to_seq table)
  let to_seq_values table = Seq.map snd (to_seq table)
  let add_seq table pairs = Seq.iter (fun (key, data) -> add table key data) pairs
  let replace_seq table pairs = Seq.iter (fun (key, data) -> replace table key data) pairs
  let of_seq pairs = let table = create 16 in replace_seq table pairs; table
end

include Make (struct
  let equal = Runtime.same_key
  let hash = hash
end)

let create ?random:_ wanted = create wanted
