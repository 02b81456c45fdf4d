(* What Int32, Int64 and Nativeint derive from their natives. Scripts cannot name this module. *)

module Derive (N : sig
  type t

  val name : string
  val size_letter : string
  val min_int : t
  val of_int : int -> t
  val to_int : t -> int
  val add : t -> t -> t
  val sub : t -> t -> t
  val logxor : t -> t -> t
  val of_string_opt : string -> t option
end) =
struct
  let zero = N.of_int 0
  let one = N.of_int 1
  let minus_one = N.of_int (-1)
  let neg n = N.sub zero n
  let succ n = N.add n one
  let pred n = N.sub n one
  let abs n = if n < zero then neg n else n
  let lognot n = N.logxor n minus_one
  let equal = ( = )
  let compare = compare
  let min = min
  let max = max
  let hash n = Hashtbl.hash n
  let seeded_hash seed n = Hashtbl.seeded_hash seed n
  let unsigned_compare a b = compare (N.sub a N.min_int) (N.sub b N.min_int)
  let unsigned_to_int n = if n >= zero && N.of_int (N.to_int n) = n then Some (N.to_int n) else None

  (* [description] has one conversion, written as for an int. *)
  let format description n =
    let rec letter i = if String.contains "diuxXo" description.[i] then i else letter (i + 1) in
    let at = letter (String.index description '%') in
    let after = String.sub description at (String.length description - at) in
    Printf.sprintf (String.sub description 0 at ^ N.size_letter ^ after) n

  let of_string s =
    match N.of_string_opt s with Some n -> n | None -> failwith (N.name ^ ".of_string")
end
