let ghost = Runtime.nowhere ()
let ghostify _ = ghost
let strictly_before a b = stop_off a < start_off b

let to_tuple place =
  ( file_name place, start_line place, start_bol place, start_off place,
    stop_line place, stop_bol place, stop_off place, is_ghost place )

let raise place = function
  | Exc_located _ as located -> raise located
  | failure -> raise (Exc_located (place, failure))
