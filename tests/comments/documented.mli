(* Every kind of node that the compiler gives a doc comment. *)
open A
include B
type a = A | B of int * (int -> int) | C of { x : int; y : int } | D : int -> a
and b = { mutable x : int [@a]; y : 'a. 'a; z : (int) }
and c = private E [@a] [@@b]
and d = < m : int; t; n : int >
and e = [ `A | t | `B of int ]
and 'a f = F constraint 'a = int
type g := G
type%ext h = H
type t += I | J of int
exception K of int
;;
val f : a:int -> ?b:(int -> int) -> int * int -> (int -> int) -> unit [@@a]
external g : int -> int = "g"
[@@@floating]
[%%ext: val x : int]
[%%ext]
module M : sig end
module N = M
module F (X : S) : sig type t = L;; val x : t;; end
module rec P : S and Q : S with type t = int
module type S = sig type t end
class c : int -> object ('a) inherit d val x : int method m : int -> int constraint 'a = t end
and d : object end
class type e = object (t) end and f = e
