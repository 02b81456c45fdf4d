open struct
  (* [whole] gives at once what [produce] would give one character at a time. *)
  type 'a t = {
    mutable ahead : 'a list;
    mutable consumed : int;
    produce : unit -> 'a option;
    whole : (unit -> string) option;
  }

  let make ?whole produce = { ahead = []; consumed = 0; produce; whole }

  let rec fill stream wanted =
    if List.compare_length_with stream.ahead wanted < 0 then
      match stream.produce () with
      | Some x -> stream.ahead <- stream.ahead @ [ x ]; fill stream wanted
      | None -> ()
end

exception Failure
exception Error of string

let from f =
  let next = ref (-1) in
  make (fun () -> incr next; f !next)

let of_list list = make (Seq.to_dispenser (List.to_seq list))
let of_string text = from (fun i -> if i < String.length text then Some text.[i] else None)
let of_bytes = of_string

let of_channel channel =
  make ~whole:(fun () -> Runtime.input_all channel) (fun () -> Runtime.input_char channel)

let count stream = stream.consumed
let npeek wanted stream = fill stream wanted; List.take (max wanted 0) stream.ahead
let peek stream = List.nth_opt (npeek 1 stream) 0

let junk stream =
  if peek stream <> None then begin
    stream.ahead <- List.tl stream.ahead;
    stream.consumed <- stream.consumed + 1
  end

let next stream = match peek stream with Some x -> junk stream; x | None -> raise Failure
let empty stream = if peek stream <> None then raise Failure

let rec iter f stream =
  match peek stream with
  | Some x ->
      junk stream;
      f x;
      iter f stream
  | None -> ()

(* The rest of a stream of characters. *)
let to_string stream =
  match stream with
  | { whole = Some read; ahead = [] } -> read ()
  | _ ->
      let buffer = Buffer.create 64 in
      iter (Buffer.add_char buffer) stream;
      Buffer.contents buffer
