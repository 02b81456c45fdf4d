(* Format's line breaker. A box or a break waits in a queue until its width is known, or is known
   to be more than the line has left. *)

type box = Horizontal | Vertical | Consistent | Packed | Structural | Fitting

type token =
  | Text of string
  | Break of (string * int * string) * (string * int * string) (* if it fits; if it breaks *)
  | Open of box * int
  | Close
  | Newline
  | If_newline (* drops the next token, except at the start of a line *)
  | Open_table
  | Close_table
  | Set_tab
  | Tab of int * int
  | Mark of (unit -> string) (* takes no room *)

type device = {
  out_string : string -> int -> int -> unit;
  out_flush : unit -> unit;
  out_newline : unit -> unit;
  out_spaces : int -> unit;
  out_indent : int -> unit;
}

(* Until it is known, [size] is minus the total that had been queued before the token. *)
type entry = { token : token; length : int; mutable size : int }

type 'tag tag_functions = {
  mark_open_stag : 'tag -> string;
  mark_close_stag : 'tag -> string;
  print_open_stag : 'tag -> unit;
  print_close_stag : 'tag -> unit;
}

type 'tag t = {
  mutable device : device;
  queue : entry Queue.t;
  mutable unmeasured : (int * entry) list;
  mutable boxes : (box * int) list; (* each with the room that its lines have *)
  mutable tables : int list ref list; (* each with its tab stops, in order *)
  mutable margin : int;
  mutable max_indent : int;
  mutable least_room : int;
  mutable room : int;
  mutable indent : int;
  mutable at_line_start : bool;
  mutable printed : int;
  mutable queued : int;
  mutable depth : int;
  mutable max_depth : int;
  mutable ellipsis : string;
  mutable marks_tags : bool;
  mutable prints_tags : bool;
  mutable tag_functions : 'tag tag_functions;
  mutable marked : 'tag list; (* the open tags *)
  mutable printed_tags : 'tag list;
}

let endless = 1_000_000_010
let write t text = t.device.out_string text 0 (String.length text)
let put_as t size text = t.room <- t.room - size; write t text; t.at_line_start <- false
let put t text = if text <> "" then put_as t (String.length text) text
let column t = t.margin - t.room

let break_line t (before, offset, after) width =
  put t before;
  t.indent <- min t.max_indent (t.margin - width + offset);
  t.room <- t.margin - t.indent;
  t.device.out_newline ();
  t.device.out_indent t.indent;
  t.at_line_start <- true;
  put t after

let stay t (before, spaces, after) =
  put t before;
  t.room <- t.room - spaces;
  t.device.out_spaces spaces;
  put t after

let print_break t size fits ((before, offset, _) as breaks) (box, width) =
  let overflows = size + String.length before > t.room in
  let must_break =
    match box with
    | Horizontal | Fitting -> false
    | Vertical | Consistent -> true
    | Packed -> overflows
    | Structural -> (not t.at_line_start) && (overflows || t.indent > t.margin - width + offset)
  in
  if must_break then break_line t breaks width else stay t fits

let print_open t size box indent =
  (match t.boxes with
   | (outer, width) :: _ when column t > t.max_indent ->
       if width > t.room && outer <> Fitting && outer <> Horizontal then
         break_line t ("", 0, "") width
   | _ -> ());
  let box = if box = Vertical || size > t.room then box else Fitting in
  t.boxes <- (box, t.room - indent) :: t.boxes

let print_tab t stops spaces offset =
  let stop =
    match (List.find_opt (fun stop -> stop >= column t) stops, stops) with
    | Some stop, _ | None, stop :: _ -> stop
    | None, [] -> column t
  in
  if stop >= column t then stay t ("", stop - column t + spaces, "")
  else break_line t ("", stop + offset, "") t.margin

let drop_token t =
  match Queue.take_opt t.queue with
  | Some { length; size } -> t.printed <- t.printed - length; t.room <- t.room + size
  | None -> ()

let print t size token =
  match (token, t.boxes) with
  | Text text, _ -> put_as t size text
  | Open (box, indent), _ -> print_open t size box indent
  | Break (fits, breaks), box :: _ -> print_break t size fits breaks box
  | Close, _ :: outer -> t.boxes <- outer
  | Newline, (_, width) :: _ -> break_line t ("", 0, "") width
  | Newline, [] -> t.device.out_newline ()
  | If_newline, _ -> if t.indent <> column t then drop_token t
  | Mark text, _ -> write t (text ())
  | (Open_table | Close_table | Set_tab | Tab _), _ -> (
      match (token, t.tables) with
      | Open_table, outer -> t.tables <- ref [] :: outer
      | Close_table, _ :: outer -> t.tables <- outer
      | Set_tab, stops :: _ -> stops := List.merge compare !stops [ column t ]
      | Tab (spaces, offset), stops :: _ -> print_tab t !stops spaces offset
      | _ -> ())
  | (Break _ | Close), [] -> ()

let rec advance t =
  match Queue.peek_opt t.queue with
  | Some { token; length; size } when size >= 0 || t.queued - t.printed >= t.room ->
      Queue.drop t.queue;
      print t (if size >= 0 then size else endless) token;
      t.printed <- t.printed + length;
      advance t
  | _ -> ()

let enqueue t entry = t.queued <- t.queued + entry.length; Queue.add entry t.queue

(* Gives the latest break, or the latest box, its size. *)
let measure t ~break =
  match t.unmeasured with
  | (position, _) :: _ when position < t.printed -> t.unmeasured <- []
  | (_, entry) :: rest when break = (match entry.token with Break _ | Tab _ -> true | _ -> false) ->
      entry.size <- t.queued + entry.size;
      t.unmeasured <- rest
  | _ -> ()

let enqueue_unmeasured t ~break token length =
  let entry = { token; length; size = -t.queued } in
  enqueue t entry;
  if break then measure t ~break;
  t.unmeasured <- (t.queued, entry) :: t.unmeasured

let is_shown t = t.depth < t.max_depth
let enqueue_known t token size = enqueue t { token; length = size; size }
let add t token size = if is_shown t then (enqueue_known t token size; advance t)
let text t size text = add t (Text text) size

let break t ((before, spaces, after) as fits) breaks =
  let length = String.length before + spaces + String.length after in
  if is_shown t then enqueue_unmeasured t ~break:true (Break (fits, breaks)) length

let tab t spaces offset =
  if is_shown t then enqueue_unmeasured t ~break:true (Tab (spaces, offset)) spaces

let open_box box t indent =
  t.depth <- t.depth + 1;
  if is_shown t then enqueue_unmeasured t ~break:false (Open (box, indent)) 0
  else if t.depth = t.max_depth then begin
    enqueue_known t (Text t.ellipsis) (String.length t.ellipsis);
    advance t
  end

let close_box t =
  if t.depth > 1 then begin
    if is_shown t then (enqueue_known t Close 0; measure t ~break:true; measure t ~break:false);
    t.depth <- t.depth - 1
  end

let open_table t = t.depth <- t.depth + 1; add t Open_table 0
let close_table t = if t.depth > 1 && is_shown t then (add t Close_table 0; t.depth <- t.depth - 1)

let open_tag t tag =
  if t.prints_tags then begin
    t.printed_tags <- tag :: t.printed_tags;
    t.tag_functions.print_open_stag tag
  end;
  let mark () = t.marked <- tag :: t.marked; t.tag_functions.mark_open_stag tag in
  if t.marks_tags then enqueue_known t (Mark mark) 0

let close_tag t =
  let mark () =
    match t.marked with
    | tag :: outer -> t.marked <- outer; t.tag_functions.mark_close_stag tag
    | [] -> ""
  in
  if t.marks_tags then enqueue_known t (Mark mark) 0;
  match t.printed_tags with
  | tag :: outer when t.prints_tags -> t.printed_tags <- outer; t.tag_functions.print_close_stag tag
  | _ -> ()

let reset t =
  Queue.clear t.queue;
  t.unmeasured <- []; t.boxes <- []; t.tables <- []; t.marked <- []; t.printed_tags <- [];
  t.printed <- 1; t.queued <- 1;
  t.indent <- 0; t.depth <- 0; t.room <- t.margin;
  open_box Packed t 0

let finish t ~newline =
  List.iter (fun _ -> close_tag t) t.printed_tags;
  while t.depth > 1 do close_box t done;
  t.queued <- t.printed + endless;
  advance t;
  if newline then t.device.out_newline ();
  reset t

let make device tag_functions =
  let t =
    { device; queue = Queue.create (); unmeasured = []; boxes = []; tables = []; margin = 78;
      max_indent = 68; least_room = 10; room = 78; indent = 0; at_line_start = true; printed = 1;
      queued = 1; depth = 0; max_depth = max_int; ellipsis = ".";
      marks_tags = false; prints_tags = false; tag_functions; marked = []; printed_tags = [] }
  in
  reset t;
  t

let set_max_indent t n =
  if n > 1 && n < t.margin then (t.max_indent <- n; t.least_room <- t.margin - n; reset t)

let set_margin t n =
  if n >= 1 then begin
    t.margin <- min n (endless - 1);
    set_max_indent t
      (if t.max_indent <= t.margin then t.max_indent
       else max (max (t.margin - t.least_room) (t.margin / 2)) 1)
  end
