(* Signatures, functors, and first-class and recursive modules. *)
module type Stack = sig
  type item
  type t

  exception Empty

  val empty : t
  val push : item -> t -> t
  val top : t -> item
end

module Make (Item : Set.OrderedType) : Stack with type item = Item.t = struct
  type item = Item.t
  type t = item list

  exception Empty

  let empty = []
  let push item rest = List.sort Item.compare (item :: rest)
  let top = function first :: _ -> first | [] -> raise Empty
  let hidden = "inner"
end

module Numbers = Make (Int)
module Again = Make (Int)
module Sets (Order : functor (S : Set.S) -> Set.OrderedType) = Set.Make (Order (Set.Make (Int)))
module Nested = Sets (functor (S : Set.S) -> S)
module Small = Set.Make (Int)

let hidden = "outer"

let least (type a) (module S : Stack with type item = a) (items : a list) =
  let open S in
  print_string hidden;
  try Some (top (List.fold_right push items empty)) with Empty -> None

module rec Node : sig
  type t = Leaf | Branch of Forest.t

  val size : t -> int
end = struct
  type t = Leaf | Branch of Forest.t

  let size = function Leaf -> 1 | Branch below -> Forest.total below
end

and Forest : sig
  type t = Node.t list

  val total : t -> int
end = struct
  type t = Node.t list

  let total nodes = List.fold_left (fun sum node -> sum + Node.size node) 0 nodes
end

let () =
  print_int (Numbers.top (Again.push 2 Numbers.empty) + Node.size (Branch [ Leaf; Leaf ]));
  print_int (Nested.cardinal (Nested.singleton Small.empty));
  Option.iter print_string (least (module Make (String)) [ "b"; "a" ])
