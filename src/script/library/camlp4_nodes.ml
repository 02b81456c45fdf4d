(* What the views of Camlp4's constructors share. A constructor with [@view make, take] stands
   for two functions: [make] takes its arguments, and [take] gives them back in an option. One with
   no argument stands for a value.

   Some of Camlp4's nodes are only a part of one of ours, as `mutable t` is of a field. Such a part
   travels in a whole node that is named anonymous', and the view of its parent takes it out. *)

let is kind tree = Tree.kind tree = kind

(* All but the last of a list that has one, and the last. *)
let split_last all =
  let backwards = List.rev all in
  (List.rev (List.tl backwards), List.hd backwards)

(* Camlp4 writes a character as the text between its quotes. *)
let character text =
  let unescaped = if String.length text = 1 then text else Scanf.unescaped text in
  if String.length unescaped <> 1 then invalid_arg ("not a character: " ^ text);
  unescaped.[0]
