#load "str.cma"
#use "../show.ml"

open Str

let seed = ref 1
let random n = seed := (!seed * 1103515245 + 12345) land 0x3FFFFFFF; !seed lsr 8 mod n
let pick choices = choices.(random (Array.length choices))
let some most make = String.concat "" (List.init (random most) (fun _ -> make ()))
let text () = some 9 (fun () -> pick [| "a"; "a"; "b"; "B"; " "; "\n"; "-" |])

let rec pattern depth =
  let piece () =
    let atom =
      if depth > 0 && random 4 = 0 then "\\(" ^ pattern (depth - 1) ^ "\\)"
      else pick [| "a"; "b"; "."; "[ab]"; "[^a]"; "[]A-Z-]"; " "; "\\-" |]
    in
    atom ^ pick [| ""; ""; ""; "*"; "+"; "?"; "^"; "$"; "\\b" |]
  in
  piece () ^ some 3 piece ^ if random 4 = 0 then "\\|" ^ piece () else ""

let found search = try search () with Not_found -> -1
let group text n = try matched_group n text with Not_found -> "?" | Invalid_argument _ -> "!"
let piece = function Text text -> "T" ^ text | Delim text -> "D" ^ text

let () =
  for _ = 1 to 150 do
    let pattern = pattern 2 and text = text () in
    let r = (if random 4 = 0 then regexp_case_fold else regexp) pattern in
    strs [ pattern; text ];
    int (found (fun () -> search_backward r text (String.length text)));
    int (found (fun () -> search_forward r text 0));
    strs (List.init 3 (group text));
    bool (string_match r text 0);
    strs [ global_replace r "<\\0>" text; replace_first r "\\\\\\n" text ];
    List.iter strs [ split r text; split_delim r text; List.map piece (full_split r text) ];
    List.iter strs [ bounded_split r text 2; bounded_split_delim r text 2 ];
    strs (List.map piece (bounded_full_split r text 2))
  done

let () =
  let text = "x = aa-aa;" in
  int (search_forward (regexp "\\(a+\\)-\\1\\(b\\)?") text 0);
  ints [ match_beginning (); match_end (); group_beginning 1; group_end 1 ];
  strs [ matched_string text; replace_matched "\\1!" text ];
  fails (fun () -> replace_matched "\\2" text);
  fails (fun () -> replace_matched "\\" text);
  fails (fun () -> string_match (regexp "a") "a" 2);
  List.iter (fun pattern -> fails (fun () -> regexp pattern)) [ "\\(a"; "a\\)"; "[a"; "*\\" ];
  bools (List.map (fun s -> string_partial_match (regexp "abc") s 0) [ ""; "ab"; "ax"; "abcd" ]);
  let shout text = String.uppercase_ascii (matched_string text) in
  str (global_substitute (regexp_string "a.") shout "a.aba.");
  str (substitute_first (regexp_string_case_fold "A.") shout "a.aba.");
  str (quote "[a]*.\\?+^$(|)");
  strs [ string_before text 2; string_after text 2; first_chars text 3; last_chars text 3 ];
  bool (string_match (regexp "\\(a\\|b\\)*$") (String.make 100_000 'a') 0)
