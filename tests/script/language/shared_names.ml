(* Constructors that two types share. *)
type a = A | B | C | Of of int | With of int

let earlier = [ C; With 1 ]

type b = C | D | With of int

let name : a -> string = function A -> "A" | B -> "B" | C -> "C" | Of _ -> "Of" | With _ -> "With"
let all : a list = [ With 1; C; Of 2; B; A ]
let () = List.iter (fun x -> print_endline (name x)) (List.sort compare all)
let () = print_endline (string_of_bool (C < D && D < With 0))
let table = Hashtbl.create 64
let () = List.iter (fun x -> Hashtbl.add table x ()) earlier
let () = List.iter (fun x -> print_endline (string_of_bool (Hashtbl.mem table x))) all
