(* Format's line breaker. A box or a break waits in a queue until its width is known, or is known
   to be more than the line has left. *)

type box = Horizontal | Vertical | Consistent | Packed | Structural | Fitting

type token =
  | Text of string
  | Break of (string * int * string) * (string * int * string) (* if it fits; if it breaks *)
  | Open of box * int
  | Close
  | Newline

(* Until it is known, [size] is minus the total that had been queued before the token. *)
type entry = { token : token; length : int; mutable size : int }

type t = {
  write : string -> unit;
  flush_device : unit -> unit;
  queue : entry Queue.t;
  mutable unmeasured : (int * entry) list;
  mutable boxes : (box * int) list; (* each with the room that its lines have *)
  mutable margin : int;
  mutable max_indent : int;
  mutable least_room : int;
  mutable room : int;
  mutable indent : int;
  mutable at_line_start : bool;
  mutable printed : int;
  mutable queued : int;
  mutable depth : int;
}

let endless = 1_000_000_010

let put t text =
  if text <> "" then (t.room <- t.room - String.length text; t.write text; t.at_line_start <- false)

let break_line t (before, offset, after) width =
  put t before;
  t.indent <- min t.max_indent (t.margin - width + offset);
  t.room <- t.margin - t.indent;
  t.write ("\n" ^ String.make (max t.indent 0) ' ');
  t.at_line_start <- true;
  put t after

let stay t (before, spaces, after) =
  put t before;
  t.room <- t.room - spaces;
  t.write (String.make (max spaces 0) ' ');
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
   | (outer, width) :: _ when t.margin - t.room > t.max_indent ->
       if width > t.room && outer <> Fitting && outer <> Horizontal then
         break_line t ("", 0, "") width
   | _ -> ());
  let box = if box = Vertical || size > t.room then box else Fitting in
  t.boxes <- (box, t.room - indent) :: t.boxes

let print t size token =
  match (token, t.boxes) with
  | Text text, _ -> t.room <- t.room - size; t.write text; t.at_line_start <- false
  | Open (box, indent), _ -> print_open t size box indent
  | Break (fits, breaks), box :: _ -> print_break t size fits breaks box
  | Close, _ :: outer -> t.boxes <- outer
  | Newline, (_, width) :: _ -> break_line t ("", 0, "") width
  | Newline, [] -> t.write "\n"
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
  | (_, entry) :: rest when break = (match entry.token with Break _ -> true | _ -> false) ->
      entry.size <- t.queued + entry.size;
      t.unmeasured <- rest
  | _ -> ()

let enqueue_unmeasured t ~break token length =
  let entry = { token; length; size = -t.queued } in
  enqueue t entry;
  if break then measure t ~break;
  t.unmeasured <- (t.queued, entry) :: t.unmeasured

let text t size text = enqueue t { token = Text text; length = size; size }; advance t
let newline t = enqueue t { token = Newline; length = 0; size = 0 }; advance t

let break t ((before, spaces, after) as fits) breaks =
  let length = String.length before + spaces + String.length after in
  enqueue_unmeasured t ~break:true (Break (fits, breaks)) length

let open_box box t indent =
  t.depth <- t.depth + 1;
  enqueue_unmeasured t ~break:false (Open (box, indent)) 0

let close_box t =
  if t.depth > 1 then begin
    enqueue t { token = Close; length = 0; size = 0 };
    measure t ~break:true;
    measure t ~break:false;
    t.depth <- t.depth - 1
  end

let reset t =
  Queue.clear t.queue;
  t.unmeasured <- []; t.boxes <- [];
  t.printed <- 1; t.queued <- 1;
  t.indent <- 0; t.depth <- 0; t.room <- t.margin;
  open_box Packed t 0

let finish t ending =
  while t.depth > 1 do close_box t done;
  t.queued <- t.printed + endless;
  advance t;
  t.write ending;
  reset t

let make write flush_device =
  let t =
    { write; flush_device; queue = Queue.create (); unmeasured = []; boxes = []; margin = 78;
      max_indent = 68; least_room = 10; room = 78; indent = 0; at_line_start = true; printed = 1;
      queued = 1; depth = 0 }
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
