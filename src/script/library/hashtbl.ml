(* Walking a table gives OCaml's order: the hash is the same, a table starts at a power of two no
   less than 16 and doubles past two entries a bucket, and a new entry goes first in its own. *)

open struct
  type ('k, 'v) t = {
    mutable buckets : ('k, 'v) entry list array;
    mutable entries : int;
    least : int;
  }

  and ('k, 'v) entry = { mutable key : 'k; mutable data : 'v }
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
    { buckets = Array.make least []; entries = 0; least }

  let length table = table.entries
  let clear table = table.buckets <- Array.make (Array.length table.buckets) []; table.entries <- 0
  let reset table = table.buckets <- Array.make table.least []; table.entries <- 0

  let copy table = {
    table with
    buckets = Array.map (List.map (fun entry -> { entry with key = entry.key })) table.buckets;
  }

  open struct
    let index table key = Key.hash key land (Array.length table.buckets - 1)

    let rec starting_at key = function
      | entry :: rest when not (Key.equal entry.key key) -> starting_at key rest
      | entries -> entries

    let rec refile table = function
      | [] -> ()
      | entry :: rest ->
          refile table rest;
          let i = index table entry.key in
          table.buckets.(i) <- entry :: table.buckets.(i)

    let insert table i key data =
      let buckets = table.buckets in
      buckets.(i) <- { key; data } :: buckets.(i);
      table.entries <- table.entries + 1;
      if table.entries > 2 * Array.length buckets then begin
        table.buckets <- Array.make (2 * Array.length buckets) [];
        for i = 0 to Array.length buckets - 1 do refile table buckets.(i) done
      end
  end

  let add table key data = insert table (index table key) key data

  let replace table key data =
    let i = index table key in
    match starting_at key table.buckets.(i) with
    | entry :: _ -> entry.key <- key; entry.data <- data
    | [] -> insert table i key data

  let remove table key =
    let rec without = function
      | [] -> []
      | entry :: rest when Key.equal entry.key key -> table.entries <- table.entries - 1; rest
      | entry :: rest -> entry :: without rest
    in
    let i = index table key in
    table.buckets.(i) <- without table.buckets.(i)

  let find table key =
    match starting_at key table.buckets.(index table key) with
    | entry :: _ -> entry.data
    | [] -> raise Not_found

  let find_opt table key =
    match starting_at key table.buckets.(index table key) with
    | entry :: _ -> Some entry.data
    | [] -> None

  let mem table key = starting_at key table.buckets.(index table key) <> []

  let find_all table key =
    let wanted entry = if Key.equal entry.key key then Some entry.data else None in
    List.filter_map wanted table.buckets.(index table key)

  let iter f table = Array.iter (List.iter (fun entry -> f entry.key entry.data)) table.buckets

  let fold f table first =
    Array.fold_left (List.fold_left (fun result entry -> f entry.key entry.data result)) first
      table.buckets

  let filter_map_inplace f table =
    let keep entry =
      match f entry.key entry.data with
      | Some data -> entry.data <- data; true
      | None -> table.entries <- table.entries - 1; false
    in
    Array.map_inplace (List.filter keep) table.buckets

  let stats table =
    let lengths = Array.map List.length table.buckets in
    let max_bucket_length = Array.fold_left max 0 lengths in
    let bucket_histogram = Array.make (max_bucket_length + 1) 0 in
    Array.iter (fun size -> bucket_histogram.(size) <- bucket_histogram.(size) + 1) lengths;
    let num_bindings = table.entries and num_buckets = Array.length lengths in
    { num_bindings; num_buckets; max_bucket_length; bucket_histogram }

  let to_seq table =
    Array.to_seq table.buckets
    |> Seq.flat_map List.to_seq
    |> Seq.map (fun entry -> entry.key, entry.data)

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
