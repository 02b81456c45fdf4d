type ('a, 'b) t = Left of 'a | Right of 'b

let left x = Left x
let right x = Right x
let is_left = function Left _ -> true | Right _ -> false
let is_right either = not (is_left either)
let find_left = function Left x -> Some x | Right _ -> None
let find_right = function Right x -> Some x | Left _ -> None
let fold ~left ~right = function Left x -> left x | Right x -> right x
let iter = fold
let for_all = fold
let map ~left ~right = function Left x -> Left (left x) | Right x -> Right (right x)
let map_left f either = map ~left:f ~right:Fun.id either
let map_right f either = map ~left:Fun.id ~right:f either

open struct
  let as_result either = fold ~left:Result.ok ~right:Result.error either
end

let equal ~left ~right a b = Result.equal ~ok:left ~error:right (as_result a) (as_result b)
let compare ~left ~right a b = Result.compare ~ok:left ~error:right (as_result a) (as_result b)
