type 'a t = 'a option = None | Some of 'a

let none = None
let some x = Some x

let fold ~none ~some = function
  | Some x -> some x
  | None -> none
  | other -> Runtime.wrong_kind "an option" other

let value option ~default = match option with Some x -> x | None -> default
let get = function Some x -> x | None -> invalid_arg "option is None"
let bind option f = match option with Some x -> f x | None -> None
let join option = value option ~default:None
let map f = function Some x -> Some (f x) | None -> None
let iter f option = fold ~none:() ~some:f option
let is_none = function None -> true | Some _ -> false
let is_some option = not (is_none option)
let equal same a b = match (a, b) with Some x, Some y -> same x y | _ -> is_none a && is_none b

let compare order a b =
  match a, b with Some x, Some y -> order x y | _ -> compare (is_some a) (is_some b)

let to_result ~none = function Some x -> Ok x | None -> Error none
let to_list = function Some x -> [ x ] | None -> []
let to_seq option = fold ~none:Seq.empty ~some:Seq.return option
