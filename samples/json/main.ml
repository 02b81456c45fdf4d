let user name age = <:json< { "name": $str:name$, "age": $int:age$, "tags": ["new", null, -1.5] } >>

let greet = function
  | {%json| { "name": $str:name$, "age": 36, "tags": $_$ } |} -> name ^ " is 36"
  | <:json< { "name": $str:name$, "age": $_$, "tags": $list:tags$ } >> ->
      Printf.sprintf "%s has %d tags" name (List.length tags)
  | _ -> "not a user"

let () = List.iter (fun json -> print_endline (greet json)) [ user "Ada" 36; user "Bo" 7; <:json< [] >> ]
