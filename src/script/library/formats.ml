(* What Printf and Format share. Nothing is printed until a format has all its arguments. *)

let rec gather count finish taken =
  match count with
  | 0 -> finish taken
  | 1 -> fun a -> finish (a :: taken)
  | 2 -> fun a b -> finish (b :: a :: taken)
  | _ -> fun a b c -> gather (count - 3) finish (c :: b :: a :: taken)

(* The pieces are texts, with an action between each two. *)
let with_pieces has_boxes format use =
  let finish taken = use (Runtime.format_pieces has_boxes format taken) in
  gather (Runtime.format_arity format) finish []

let call target (printer, value) =
  match value with Some x -> printer target x | None -> printer target
