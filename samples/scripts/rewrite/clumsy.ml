(* Comments stay where they are. *)
let is_empty items = if List.length items = 0 then true else false

let initials rows =
  List.concat (List.map (fun row -> List.rev (List.rev row)) rows)
  |> List.filter (fun word -> not (word = ""))
  |> List.map (fun word -> String.sub word 0 1)
