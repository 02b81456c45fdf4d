type split_result = Text of string | Delim of string

let string_before text stop = String.sub text 0 stop
let string_after text start = String.sub text start (String.length text - start)
let first_chars = string_before
let last_chars text count = String.sub text (String.length text - count) count
let regexp pattern = Runtime.regexp pattern false
let regexp_case_fold pattern = Runtime.regexp pattern true

let quote text =
  let buffer = Buffer.create 16 in
  let add c =
    if String.contains "[]*.\\?+^$" c then Buffer.add_char buffer '\\';
    Buffer.add_char buffer c
  in
  String.iter add text;
  Buffer.contents buffer

let regexp_string text = regexp (quote text)
let regexp_string_case_fold text = regexp_case_fold (quote text)

(* Matching *)

open struct
  (* The start and the end of each group of the last match, or nothing if that failed. *)
  let bounds = ref [||]

  let check name text start =
    if start < 0 || start > String.length text then invalid_arg ("Str." ^ name)

  (* Tries each place from [first] to [last]. *)
  let search ~partial regexp text first last =
    bounds := Runtime.search regexp text first last partial;
    Array.length !bounds > 0

  let search_on regexp text start =
    start <= String.length text && search ~partial:false regexp text start (String.length text)

  let bound name group side =
    if group < 0 || 2 * group >= Array.length !bounds then invalid_arg ("Str." ^ name);
    match !bounds.((2 * group) + side) with -1 -> raise Not_found | place -> place
end

let string_match regexp text start =
  check "string_match" text start; search ~partial:false regexp text start start

let string_partial_match regexp text start =
  check "string_partial_match" text start; search ~partial:true regexp text start start

let search_forward regexp text start =
  check "search_forward" text start;
  if search_on regexp text start then !bounds.(0) else raise Not_found

let search_backward regexp text start =
  check "search_backward" text start;
  if search ~partial:false regexp text start 0 then !bounds.(0) else raise Not_found

let group_beginning group = bound "group_beginning" group 0
let group_end group = bound "group_end" group 1
let match_beginning () = group_beginning 0
let match_end () = group_end 0

let matched_group group text =
  let start = bound "matched_group" group 0 in
  String.sub text start (group_end group - start)

let matched_string text = matched_group 0 text

(* Replacing *)

let replace_matched template text =
  let buffer = Buffer.create 16 and size = String.length template in
  let add_escaped = function
    | '0' .. '9' as digit -> (
        let group = Char.code digit - Char.code '0' in
        if 2 * group < Array.length !bounds && !bounds.(2 * group) >= 0 then
          Buffer.add_string buffer (matched_group group text)
        else failwith "Str.replace: reference to unmatched group")
    | '\\' -> Buffer.add_char buffer '\\'
    | c -> Buffer.add_char buffer '\\'; Buffer.add_char buffer c
  in
  let rec from i =
    if i = size then Buffer.contents buffer
    else if template.[i] <> '\\' then (Buffer.add_char buffer template.[i]; from (i + 1))
    else if i + 1 = size then failwith "Str.replace: illegal backslash sequence"
    else (add_escaped template.[i + 1]; from (i + 2))
  in
  from 0

let substitute_first regexp replacement text =
  if not (search_on regexp text 0) then text
  else
    let before = string_before text (match_beginning ()) in
    let after = string_after text (match_end ()) in
    String.concat "" [ before; replacement text; after ]

let global_substitute regexp replacement text =
  let buffer = Buffer.create (String.length text) in
  let rec from copied start =
    if search_on regexp text start then begin
      let first = match_beginning () and stop = match_end () in
      Buffer.add_substring buffer text copied (first - copied);
      Buffer.add_string buffer (replacement text);
      from stop (if stop = first then stop + 1 else stop)
    end
    else Buffer.add_string buffer (string_after text copied)
  in
  from 0 0;
  Buffer.contents buffer

let replace_first regexp template text = substitute_first regexp (replace_matched template) text
let global_replace regexp template text = global_substitute regexp (replace_matched template) text

(* Splitting *)

open struct
  (* An empty delimiter at [start] is passed over. *)
  let next_delimiter regexp text start =
    search_on regexp text start
    && (match_end () > start || search_on regexp text (start + 1))

  (* Gives [piece] each text, with the delimiter after it, until [most] have been seen. *)
  let pieces ~keeps_empty_end piece regexp text first most =
    let rec from start count made =
      if start = String.length text && not keeps_empty_end then made
      else if count = most || not (next_delimiter regexp text start) then
        piece (string_after text start) None made
      else
        let before = String.sub text start (match_beginning () - start) in
        from (match_end ()) (count + 1) (piece before (Some (matched_string text)) made)
    in
    List.rev (from first 1 [])

  let text_alone text _ made = text :: made
end

let bounded_split regexp text most =
  let first = if string_match regexp text 0 then match_end () else 0 in
  pieces ~keeps_empty_end:false text_alone regexp text first most

let bounded_split_delim regexp text most =
  if text = "" then [] else pieces ~keeps_empty_end:true text_alone regexp text 0 most

let bounded_full_split regexp text most =
  let both text delimiter made =
    let made = if text = "" then made else Text text :: made in
    match delimiter with Some delimiter -> Delim delimiter :: made | None -> made
  in
  pieces ~keeps_empty_end:false both regexp text 0 most

let split regexp text = bounded_split regexp text 0
let split_delim regexp text = bounded_split_delim regexp text 0
let full_split regexp text = bounded_full_split regexp text 0
