let make_formatter write flush = Pretty.make (fun text -> write text 0 (String.length text)) flush
let formatter_of_buffer buffer = Pretty.make (Buffer.add_string buffer) ignore
let formatter_of_out_channel channel = Pretty.make (output_string channel) (fun () -> flush channel)
let std_formatter = formatter_of_out_channel stdout
let err_formatter = formatter_of_out_channel stderr
let stdbuf = Buffer.create 512
let str_formatter = formatter_of_buffer stdbuf
let pp_print_as = Pretty.text
let pp_print_string out text = Pretty.text out (String.length text) text
let pp_print_bytes = pp_print_string
let pp_print_char out c = pp_print_string out (String.make 1 c)
let pp_print_int out n = pp_print_string out (string_of_int n)
let pp_print_float out x = pp_print_string out (string_of_float x)
let pp_print_bool out b = pp_print_string out (string_of_bool b)
let pp_print_nothing _ () = ()
let pp_print_custom_break out ~fits ~breaks = Pretty.break out fits breaks
let pp_print_break out spaces offset = Pretty.break out ("", spaces, "") ("", offset, "")
let pp_print_space out () = pp_print_break out 1 0
let pp_print_cut out () = pp_print_break out 0 0
let pp_force_newline out () = Pretty.newline out
let pp_print_flush out () = Pretty.finish out ""; out.Pretty.flush_device ()
let pp_print_newline out () = Pretty.finish out "\n"; out.Pretty.flush_device ()
let pp_open_hbox out () = Pretty.(open_box Horizontal) out 0
let pp_open_vbox out indent = Pretty.(open_box Vertical) out indent
let pp_open_hvbox out indent = Pretty.(open_box Consistent) out indent
let pp_open_hovbox out indent = Pretty.(open_box Packed) out indent
let pp_open_box out indent = Pretty.(open_box Structural) out indent
let pp_close_box out () = Pretty.close_box out
let pp_set_margin = Pretty.set_margin
let pp_set_max_indent = Pretty.set_max_indent
let pp_get_margin out () = out.Pretty.margin
let pp_get_max_indent out () = out.Pretty.max_indent

let pp_print_iter ?(pp_sep = pp_print_cut) iter print out all =
  let is_first = ref true in
  iter (fun x -> if not !is_first then pp_sep out (); is_first := false; print out x) all

let pp_print_list ?pp_sep print out all = pp_print_iter ?pp_sep List.iter print out all
let pp_print_array ?pp_sep print out all = pp_print_iter ?pp_sep Array.iter print out all
let pp_print_seq ?pp_sep print out all = pp_print_iter ?pp_sep Seq.iter print out all

let pp_print_option ?(none = pp_print_nothing) print out = function
  | None -> none out ()
  | Some x -> print out x

let pp_print_result ~ok ~error out = function Ok x -> ok out x | Error e -> error out e

let pp_print_text out text =
  let words out line =
    pp_print_list ~pp_sep:pp_print_space pp_print_string out (String.split_on_char ' ' line)
  in
  pp_print_list ~pp_sep:pp_force_newline words out (String.split_on_char '\n' text)

open struct
  let take_contents out buffer =
    Pretty.finish out "";
    let text = Buffer.contents buffer in
    Buffer.clear buffer;
    text

  let open_box out description =
    let numbers = String.map (function 'a' .. 'z' -> ' ' | c -> c) description in
    let letters = String.map (function 'a' .. 'z' as c -> c | _ -> ' ') description in
    let indent = Option.value (int_of_string_opt (String.trim numbers)) ~default:0 in
    match String.trim letters with
    | "" | "b" -> pp_open_box out indent
    | "h" -> Pretty.(open_box Horizontal) out indent
    | "v" -> pp_open_vbox out indent
    | "hv" -> pp_open_hvbox out indent
    | "hov" -> pp_open_hovbox out indent
    | _ -> failwith (Printf.sprintf "invalid box description %S" description)

  let numbers_in text = List.filter_map int_of_string_opt (String.split_on_char ' ' text)

  (* [detail] is what follows the letter in angle brackets. *)
  let direct out letter detail =
    match (letter, numbers_in detail) with
    | '[', _ -> open_box out detail
    | ']', _ -> pp_close_box out ()
    | ',', _ -> pp_print_cut out ()
    | ';', [ spaces; offset ] -> pp_print_break out spaces offset
    | ';', [ spaces ] -> pp_print_break out spaces 0
    | (' ' | ';'), _ -> pp_print_space out ()
    | '\n', _ -> pp_force_newline out ()
    | '.', _ -> pp_print_newline out ()
    | '?', _ -> pp_print_flush out ()
    | _ -> ()

  let rec write call out = function
    | [] -> ()
    | text :: `Directive ('<', width) :: next :: rest ->
        write call out [ text ];
        pp_print_as out (List.hd (numbers_in width)) next;
        write call out ("" :: rest)
    | text :: rest -> (
        if text <> "" then pp_print_string out text;
        match rest with
        | [] -> ()
        | action :: rest ->
            (match action with
             | `Directive (letter, detail) -> direct out letter detail
             | `Flush -> pp_print_flush out ()
             | `Call printer -> call out printer
             | `Apart -> ());
            write call out rest)

  let with_pieces format use = Formats.with_pieces true format use

  let to_string call continue format =
    with_pieces format (fun pieces ->
        let buffer = Buffer.create 64 in
        let out = formatter_of_buffer buffer in
        write call out pieces;
        continue (take_contents out buffer))
end

let flush_str_formatter () = take_contents str_formatter stdbuf

let kfprintf continue out format =
  with_pieces format (fun pieces -> write Formats.call out pieces; continue out)

let kdprintf continue format =
  with_pieces format (fun pieces -> continue (fun out -> write Formats.call out pieces))

let ksprintf continue format =
  to_string (fun out printer -> pp_print_string out (Formats.call () printer)) continue format

let kasprintf continue format = to_string Formats.call continue format
let ikfprintf continue out format = with_pieces format (fun _ -> continue out)
let fprintf out format = kfprintf ignore out format
let printf format = fprintf std_formatter format
let eprintf format = fprintf err_formatter format
let sprintf format = ksprintf Fun.id format
let asprintf format = kasprintf Fun.id format
let dprintf format = kdprintf Fun.id format
let ifprintf out format = ikfprintf ignore out format
let print_string text = pp_print_string std_formatter text
let print_char c = pp_print_char std_formatter c
let print_int n = pp_print_int std_formatter n
let print_float x = pp_print_float std_formatter x
let print_bool b = pp_print_bool std_formatter b
let print_break spaces offset = pp_print_break std_formatter spaces offset
let print_space () = pp_print_space std_formatter ()
let print_cut () = pp_print_cut std_formatter ()
let force_newline () = pp_force_newline std_formatter ()
let print_flush () = pp_print_flush std_formatter ()
let print_newline () = pp_print_newline std_formatter ()
let open_hbox () = pp_open_hbox std_formatter ()
let open_vbox indent = pp_open_vbox std_formatter indent
let open_hvbox indent = pp_open_hvbox std_formatter indent
let open_hovbox indent = pp_open_hovbox std_formatter indent
let open_box indent = pp_open_box std_formatter indent
let close_box () = pp_close_box std_formatter ()
let set_margin n = pp_set_margin std_formatter n
let set_max_indent n = pp_set_max_indent std_formatter n
let get_margin () = pp_get_margin std_formatter ()
let () = at_exit (fun () -> print_flush (); pp_print_flush err_formatter ())
