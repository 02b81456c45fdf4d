open struct
  type 'a t = { mutable stacked : 'a list; mutable depth : int }

  let or_raise failure = function Some x -> x | None -> raise failure
end

exception Empty

let create () = { stacked = []; depth = 0 }
let copy stack = { stack with depth = stack.depth }
let clear stack = stack.stacked <- []; stack.depth <- 0
let length stack = stack.depth
let is_empty stack = stack.depth = 0
let push x stack = stack.stacked <- x :: stack.stacked; stack.depth <- stack.depth + 1
let top_opt stack = match stack.stacked with [] -> None | x :: _ -> Some x

let pop_opt stack =
  match stack.stacked with
  | [] -> None
  | x :: rest -> stack.stacked <- rest; stack.depth <- stack.depth - 1; Some x

let top stack = or_raise Empty (top_opt stack)
let pop stack = or_raise Empty (pop_opt stack)
let drop stack = ignore (pop stack)
let iter f stack = List.iter f stack.stacked
let fold f first stack = List.fold_left f first stack.stacked
let to_seq stack = List.to_seq stack.stacked
let add_seq stack sequence = Seq.iter (fun x -> push x stack) sequence
let of_seq sequence = let stack = create () in add_seq stack sequence; stack
