open Format

type doc = Word of string | Box of string * doc list

let seed = ref 1
let random n = seed := (!seed * 1103515245 + 12345) land 0x3FFFFFFF; !seed lsr 8 mod n

let rec make depth =
  if depth = 0 || random 4 = 0 then Word (String.make (1 + random 9) 'w')
  else
    let kind = [| "h"; "v"; "hv"; "hov"; "b" |].(random 5) in
    Box (kind, List.init (random 6) (fun _ -> make (depth - 1)))

let separator out () =
  match random 8 with
  | 0 -> fprintf out "@,"
  | 1 -> fprintf out ";@;<2 -1>"
  | 2 -> fprintf out "@\n"
  | 3 -> pp_print_custom_break out ~fits:(",", 1, "") ~breaks:("\\", 2, "> ")
  | _ -> fprintf out "@ "

let rec print out = function
  | Word word -> pp_print_string out word
  | Box (kind, parts) ->
      fprintf out "@[<%s %d>(%a)@]" kind (random 4) (pp_print_list ~pp_sep:separator print) parts

let () =
  for _ = 1 to 150 do
    set_margin (20 + random 60);
    printf "%a@." print (make 4)
  done

let () =
  print_endline (sprintf "%d%% @@ a@b %s@ %t %a" 1 "@]" (fun () -> "t") (fun () s -> s) "a");
  print_endline (asprintf "@[<2>let x =@ %a@]" (pp_print_option pp_print_int) (Some 1));
  print_endline (asprintf "@[%a@]" pp_print_text (String.concat " " (List.init 40 string_of_int)));
  kasprintf print_endline "@<1>%s@{<b>%5.1f@}@;x%c@" "wide" 1.25 'c';
  fprintf str_formatter "@[<v>a@,%t@]" (dprintf "b%d" 2);
  print_endline (flush_str_formatter ());
  ifprintf std_formatter "%d" 1;
  eprintf "@[error@]@?";
  printf "@[<v 2>left@,open"

let () =
  set_geometry ~max_indent:20 ~margin:30;
  printf "@.";
  open_tbox ();
  List.iter (fun head -> set_tab (); print_string head) [ "one   "; "two     "; "three" ];
  List.iter (fun cell -> print_tab (); print_string cell) [ "a"; "b"; "c"; "long cell"; "e" ];
  print_tbreak 1 2;
  close_tbox ();
  printf "@.@[<v>a@,";
  List.iter (fun text -> print_if_newline (); print_string text) [ "shown"; "" ];
  printf "@]100@%%@.";
  set_max_boxes 3;
  printf "@[a@[b@[c@]@]d@]@.";
  set_max_boxes max_int;
  set_tags true;
  printf "@[@{<b>bold @{<i>and@ a very long slanted text@}@}@]@.";
  let functions = pp_get_formatter_out_functions std_formatter () in
  let out_indent count = functions.out_string (String.make count '.') 0 count in
  pp_set_formatter_out_functions std_formatter { functions with out_indent };
  printf "@[<v 2>a@,%a@]@." (pp_print_either ~left:pp_print_int ~right:pp_print_char) 
    (Either.Left 1)
