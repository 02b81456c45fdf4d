open struct
  (* [back] is in reverse. *)
  type 'a t = { mutable front : 'a list; mutable back : 'a list; mutable waiting : int }

  let elements queue = queue.front @ List.rev queue.back
end

exception Empty

let create () = { front = []; back = []; waiting = 0 }
let copy queue = { queue with waiting = queue.waiting }
let clear queue = queue.front <- []; queue.back <- []; queue.waiting <- 0
let length queue = queue.waiting
let is_empty queue = queue.waiting = 0
let add x queue = queue.back <- x :: queue.back; queue.waiting <- queue.waiting + 1
let push = add

let peek queue =
  if queue.front = [] then (queue.front <- List.rev queue.back; queue.back <- []);
  match queue.front with x :: _ -> x | [] -> raise Empty

let take queue =
  let x = peek queue in
  queue.front <- List.tl queue.front;
  queue.waiting <- queue.waiting - 1;
  x

let top = peek
let pop = take
let drop queue = ignore (take queue)
let peek_opt queue = if is_empty queue then None else Some (peek queue)
let take_opt queue = if is_empty queue then None else Some (take queue)
let iter f queue = List.iter f (elements queue)
let fold f first queue = List.fold_left f first (elements queue)
let transfer source target = iter (fun x -> add x target) source; clear source
let to_seq queue = List.to_seq (elements queue)
let add_seq queue sequence = Seq.iter (fun x -> add x queue) sequence
let of_seq sequence = let queue = create () in add_seq queue sequence; queue
