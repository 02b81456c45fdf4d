type geometry = { max_indent : int; margin : int }
type stag = ..
type stag += String_tag of string

type formatter_out_functions = Pretty.device = {
  out_string : string -> int -> int -> unit;
  out_flush : unit -> unit;
  out_newline : unit -> unit;
  out_spaces : int -> unit;
  out_indent : int -> unit;
}

type formatter_stag_functions = stag Pretty.tag_functions = {
  mark_open_stag : stag -> string;
  mark_close_stag : stag -> string;
  print_open_stag : stag -> unit;
  print_close_stag : stag -> unit;
}

open struct
  let mark opener = function String_tag name -> opener ^ name ^ ">" | _ -> ""

  (* Line ends and spaces go through whatever [out_string] the formatter has by then. *)
  let set_device out out_string out_flush =
    let out_newline () = Pretty.write out "\n" in
    let out_spaces count = if count > 0 then Pretty.write out (String.make count ' ') in
    out.Pretty.device <- { out_string; out_flush; out_newline; out_spaces; out_indent = out_spaces }
end

let formatter_of_out_functions device =
  Pretty.make device
    { mark_open_stag = mark "<"; mark_close_stag = mark "</"; print_open_stag = ignore;
      print_close_stag = ignore }

let make_formatter write flush =
  let out = formatter_of_out_functions () in
  set_device out write flush;
  out

let formatter_of_buffer buffer = make_formatter (Buffer.add_substring buffer) ignore

let formatter_of_out_channel channel =
  make_formatter (output_substring channel) (fun () -> flush channel)

let pp_set_formatter_out_channel out channel =
  set_device out (output_substring channel) (fun () -> flush channel)

let pp_set_formatter_out_functions out device = out.Pretty.device <- device
let pp_get_formatter_out_functions out () = out.Pretty.device
let std_formatter = formatter_of_out_channel stdout
let err_formatter = formatter_of_out_channel stderr
let stdbuf = Buffer.create 512
let str_formatter = formatter_of_buffer stdbuf
let get_std_formatter () = std_formatter
let get_err_formatter () = err_formatter
let get_str_formatter () = str_formatter
let pp_print_as = Pretty.text
let pp_print_string out text = Pretty.text out (String.length text) text
let pp_print_bytes = pp_print_string
let pp_print_substring ~pos ~len out text = pp_print_string out (String.sub text pos len)
let pp_print_char out c = pp_print_string out (String.make 1 c)
let pp_print_int out n = pp_print_string out (string_of_int n)
let pp_print_float out x = pp_print_string out (string_of_float x)
let pp_print_bool out b = pp_print_string out (string_of_bool b)
let pp_print_nothing _ () = ()
let pp_print_custom_break out ~fits ~breaks = Pretty.break out fits breaks
let pp_print_break out spaces offset = Pretty.break out ("", spaces, "") ("", offset, "")
let pp_print_space out () = pp_print_break out 1 0
let pp_print_cut out () = pp_print_break out 0 0
let pp_force_newline out () = Pretty.(add out Newline 0)
let pp_print_if_newline out () = Pretty.(add out If_newline 0)
let pp_print_flush out () = Pretty.finish out ~newline:false; out.Pretty.device.out_flush ()
let pp_print_newline out () = Pretty.finish out ~newline:true; out.Pretty.device.out_flush ()
let pp_open_tbox out () = Pretty.open_table out
let pp_close_tbox out () = Pretty.close_table out
let pp_set_tab out () = Pretty.(add out Set_tab 0)
let pp_print_tbreak = Pretty.tab
let pp_print_tab out () = Pretty.tab out 0 0
let pp_open_hbox out () = Pretty.(open_box Horizontal) out 0
let pp_open_vbox out indent = Pretty.(open_box Vertical) out indent
let pp_open_hvbox out indent = Pretty.(open_box Consistent) out indent
let pp_open_hovbox out indent = Pretty.(open_box Packed) out indent
let pp_open_box out indent = Pretty.(open_box Structural) out indent
let pp_close_box out () = Pretty.close_box out
let pp_open_stag = Pretty.open_tag
let pp_close_stag out () = Pretty.close_tag out
let pp_set_print_tags out wanted = out.Pretty.prints_tags <- wanted
let pp_set_mark_tags out wanted = out.Pretty.marks_tags <- wanted
let pp_set_tags out wanted = pp_set_print_tags out wanted; pp_set_mark_tags out wanted
let pp_get_print_tags out () = out.Pretty.prints_tags
let pp_get_mark_tags out () = out.Pretty.marks_tags
let pp_set_formatter_stag_functions out functions = out.Pretty.tag_functions <- functions
let pp_get_formatter_stag_functions out () = out.Pretty.tag_functions
let pp_infinity = Pretty.endless
let pp_set_margin = Pretty.set_margin
let pp_set_max_indent = Pretty.set_max_indent
let pp_get_margin out () = out.Pretty.margin
let pp_get_max_indent out () = out.Pretty.max_indent
let pp_set_max_boxes out depth = if depth > 1 then out.Pretty.max_depth <- depth
let pp_get_max_boxes out () = out.Pretty.max_depth
let pp_over_max_boxes out () = out.Pretty.depth = out.Pretty.max_depth
let pp_set_ellipsis_text out text = out.Pretty.ellipsis <- text
let pp_get_ellipsis_text out () = out.Pretty.ellipsis
let check_geometry { max_indent; margin } = 2 <= max_indent && max_indent < margin

let pp_get_geometry out () =
  { max_indent = pp_get_max_indent out (); margin = pp_get_margin out () }

let pp_safe_set_geometry out ~max_indent ~margin =
  if check_geometry { max_indent; margin } then begin
    pp_set_margin out margin;
    pp_set_max_indent out max_indent
  end

let pp_set_geometry out ~max_indent ~margin =
  if max_indent < 2 then invalid_arg "Format.pp_set_geometry: max_indent < 2";
  if margin <= max_indent then invalid_arg "Format.pp_set_geometry: margin <= max_indent";
  pp_safe_set_geometry out ~max_indent ~margin

let pp_update_geometry out change =
  let { max_indent; margin } = change (pp_get_geometry out ()) in
  pp_set_geometry out ~max_indent ~margin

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
let pp_print_either ~left ~right out = Either.fold ~left:(left out) ~right:(right out)

let pp_print_text out text =
  let words out line =
    pp_print_list ~pp_sep:pp_print_space pp_print_string out (String.split_on_char ' ' line)
  in
  pp_print_list ~pp_sep:pp_force_newline words out (String.split_on_char '\n' text)

open struct
  let take_contents out buffer =
    Pretty.finish out ~newline:false;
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
    | '{', _ -> pp_open_stag out (String_tag detail)
    | '}', _ -> pp_close_stag out ()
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
let get_max_indent () = pp_get_max_indent std_formatter ()
let set_max_boxes depth = pp_set_max_boxes std_formatter depth
let get_max_boxes () = pp_get_max_boxes std_formatter ()
let set_geometry ~max_indent ~margin = pp_set_geometry std_formatter ~max_indent ~margin
let print_bytes = print_string
let print_as size text = pp_print_as std_formatter size text
let print_if_newline () = pp_print_if_newline std_formatter ()
let open_tbox () = pp_open_tbox std_formatter ()
let close_tbox () = pp_close_tbox std_formatter ()
let set_tab () = pp_set_tab std_formatter ()
let print_tab () = pp_print_tab std_formatter ()
let print_tbreak spaces offset = pp_print_tbreak std_formatter spaces offset
let open_stag tag = pp_open_stag std_formatter tag
let close_stag () = pp_close_stag std_formatter ()
let set_tags wanted = pp_set_tags std_formatter wanted
let set_print_tags wanted = pp_set_print_tags std_formatter wanted
let set_mark_tags wanted = pp_set_mark_tags std_formatter wanted
let set_formatter_out_channel channel = pp_set_formatter_out_channel std_formatter channel
let () = at_exit (fun () -> print_flush (); pp_print_flush err_formatter ())
