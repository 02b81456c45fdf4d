open struct
  type 'a state = Waiting of (unit -> 'a) | Running | Finished of 'a | Failed of exn
  type 'a t = { mutable lazy_state : 'a state }
end

exception Undefined

let from_fun compute = { lazy_state = Waiting compute }
let from_val value = { lazy_state = Finished value }
let is_val suspension = match suspension.lazy_state with Finished _ -> true | _ -> false

let force suspension =
  match suspension.lazy_state with
  | Finished value -> value
  | Failed failure -> raise failure
  | Running -> raise Undefined
  | Waiting compute -> (
      suspension.lazy_state <- Running;
      match compute () with
      | value -> suspension.lazy_state <- Finished value; value
      | exception failure -> suspension.lazy_state <- Failed failure; raise failure)

let force_val = force
let map f suspension = from_fun (fun () -> f (force suspension))

let map_val f suspension =
  if is_val suspension then from_val (f (force suspension)) else map f suspension
