exception Finally_raised of exn

let id x = x
let const x _ = x
let compose f g x = f (g x)
let flip f a b = f b a
let negate test x = not (test x)

let protect ~finally work =
  let finish () = try finally () with failure -> raise (Finally_raised failure) in
  match work () with
  | result -> finish (); result
  | exception failure -> finish (); raise failure
