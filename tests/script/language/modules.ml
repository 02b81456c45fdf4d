#use "../show.ml";;

let hidden = "outer"

module Stack : sig
  type t
  exception Empty
  val empty : t
  val push : int -> t -> t
  val top : t -> int
end = struct
  type t = int list
  exception Empty
  let hidden = []
  let empty = hidden
  let push = List.cons
  let top = function [] -> raise Empty | x :: _ -> x
end

let () = Stack.(int (top (push 1 empty)); str hidden)
let () = let open Stack in try int (top empty) with Empty -> str "empty"

module Outer = struct
  let n = noisy 1

  module Inner = struct
    type colour = Red | Green
    type box = { width : int; colour : colour }
    let n = n + 1
  end
end

module Short = Outer.Inner

let () =
  match { Short.width = Short.n; colour = Green } with
  | Short.{ colour = Red; _ } -> ()
  | b -> int b.Short.width

module Extended = struct
  include List
  let length list = 100 + length list
end

let () = ints Extended.[ length (rev [ 1 ]); Stdlib.List.length [] ]

open struct let private_ = 5 end

let () = int private_

(* Functors *)
module type Monoid = sig
  type t
  val zero : t
  val add : t -> t -> t
  val show : t -> string
end

module Sum = struct
  type t = int
  let zero = 0
  let add = ( + )
  let show = string_of_int
  let hidden = 0
end

module Text = struct type t = string let zero = "" let add = ( ^ ) let show = Fun.id end

module Both (A : Monoid) (B : Monoid) : Monoid with type t = A.t * B.t = struct
  open A
  type t = A.t * B.t
  let zero = (zero, B.zero)
  let add (a, b) (c, d) = (add a c, B.add b d)
  let show pair = hidden ^ as_pair show B.show pair
end

module With_sum = Both (Sum)
module Pairs = With_sum (Text)

let () = Pairs.(str (show (List.fold_left add zero [ (1, "a"); (2, "b") ])))

module Counter () = struct
  exception Own
  let count = ref (noisy 0)
end

module First = Counter ()
module Second = Counter ()

let () = incr First.count; ints [ !First.count; !Second.count ]
let () = try raise First.Own with Second.Own -> str "second" | First.Own -> str "first"

module Twice (F : functor (M : Monoid) -> Monoid) (M : Monoid) = F (F (M))
module Nested = Twice (functor (M : Monoid) -> Both (M) (M)) (Sum)

let () = str Nested.(show zero)

let sorted order list =
  let module S = Set.Make (struct type t = int let compare = order end) in
  S.elements (S.of_list list)

let () = ints (sorted compare [ 2; 1; 2 ]); ints (sorted (Fun.flip compare) [ 2; 1; 3 ])

(* Recursive modules *)
module rec Tree : sig
  type t = Node of Forest.t
  val compare : t -> t -> int
end = struct
  type t = Node of Forest.t
  let compare (Node a) (Node b) = Forest.compare a b
end

and Forest : (Set.S with type elt = Tree.t) = Set.Make (Tree)

let leaf = Tree.Node Forest.empty
let () = int (Forest.cardinal (Forest.of_list [ leaf; Node (Forest.singleton leaf); leaf ]))

(* First-class modules *)
let all = [ (module Sum : Monoid); (module Text); (module Pairs) ]
let () = strs (List.map (fun (module M : Monoid) -> M.(show zero ^ hidden)) all)
let zero = "outer"
let () = strs (List.map (fun ((module M) : (module Monoid)) -> M.(show zero)) all)

module Chosen = (val List.nth all 0 : Monoid)

let () = let module M = Both (Chosen) (Chosen) in str M.(show zero)
