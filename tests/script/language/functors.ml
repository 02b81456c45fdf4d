(* A functor's body is resolved once, and lowered for each application. *)
module Ints = Set.Make (Int)
module Down = Set.Make (struct type t = int let compare a b = compare b a end)

(* What is opened or included hides outer names, though the library does not list Set.S. *)
module Report (S : Set.S with type elt = int) = struct
  let empty = "hidden"

  include S

  let first list = min_elt (List.fold_right add list empty)
  let same a b = S.(compare (of_list a) (of_list b)) = 0
end

module Up_report = Report (Ints)
module Down_report = Report (Down)

let () = Printf.printf "%d %d\n" (Up_report.first [ 2; 1; 3 ]) (Down_report.first [ 2; 1; 3 ])
let () = Printf.printf "%b\n" (Up_report.same [ 1; 2; 3 ] [ 3; 2; 1; 1 ])
let () = Printf.printf "%d\n" Up_report.(cardinal (add 1 empty))
let packed = (module Down_report : Set.S with type elt = int)
let () = let module S = (val packed) in Printf.printf "%d\n" (S.max_elt (S.of_list [ 4; 5 ]))

(* An inner functor keeps the application that made it. *)
module type Named = sig val name : string end

module Outer (A : Named) = struct
  exception Stop of string

  module Inner (B : Named) = struct
    let name = A.name ^ B.name
    let stop () = raise (Stop name)
  end
end

module X = Outer (struct let name = "x" end)
module Y = Outer (struct let name = "y" end)
module Xz = X.Inner (struct let name = "z" end)
module Yxz = Y.Inner (Xz)

let caught stop = try stop () with X.Stop s -> "X " ^ s | Y.Stop s -> "Y " ^ s
let () = print_endline (caught Xz.stop ^ ", " ^ caught Yxz.stop)

(* A functor as an argument has the members that its type says. *)
module Twice (F : functor (N : Named) -> Named) (N : Named) = struct
  let name = "hidden"

  open F (F (N))

  let result = name
end

module Result = Twice (X.Inner) (Yxz)

let () = print_endline Result.result

module type With_part = sig module Part : Named val size : int end

module Copy (M : With_part with module Part := Xz) = struct include M end
module Copied = Copy (struct let size = 3 end)

let () = Printf.printf "%d\n" Copied.size
