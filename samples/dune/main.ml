let () =
  assert (Colour.of_string "sky-blue" = Colour.Sky_blue);
  print_endline (String.concat " " (List.map Colour.to_string Colour.all))
