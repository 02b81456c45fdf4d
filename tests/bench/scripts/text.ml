(* Printf, Buffer and String. *)
let () =
  let buffer = Buffer.create 16 in
  for i = 1 to 200_000 do
    let name = Printf.sprintf "field_%d_%s" i (if i mod 2 = 0 then "even" else "odd") in
    let parts = List.map String.capitalize_ascii (String.split_on_char '_' name) in
    Printf.bprintf buffer "%s = %5d;\n" (String.concat "" parts) (String.length name)
  done;
  let capitals = ref 0 in
  String.iter (function 'A' .. 'Z' -> incr capitals | _ -> ()) (Buffer.contents buffer);
  Printf.printf "%d\n" !capitals
