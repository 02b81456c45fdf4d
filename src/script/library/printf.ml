(* Nothing is printed until a format has all its arguments. *)

open struct
  let rec gather count finish taken =
    match count with
    | 0 -> finish taken
    | 1 -> fun a -> finish (a :: taken)
    | 2 -> fun a b -> finish (b :: a :: taken)
    | _ -> fun a b c -> gather (count - 3) finish (c :: b :: a :: taken)

  let with_pieces format use =
    gather (Runtime.format_arity format) (fun taken -> use (Runtime.format_pieces format taken)) []

  let call target (printer, value) =
    match value with Some x -> printer target x | None -> printer target

  let rec write add flush target = function
    | [ text ] -> add target text
    | text :: action :: rest ->
        add target text;
        (match action with None -> flush target | Some printer -> call target printer);
        write add flush target rest

  let rec texts = function
    | text :: None :: rest -> text :: texts rest
    | text :: Some printer :: rest -> let made = call () printer in text :: made :: texts rest
    | last -> last

  let join = function [ text ] -> text | pieces -> String.concat "" (texts pieces)
end

let kfprintf continue channel format =
  with_pieces format (fun pieces -> write output_string flush channel pieces; continue channel)

let kbprintf continue buffer format =
  with_pieces format (fun pieces -> write Buffer.add_string ignore buffer pieces; continue buffer)

let ksprintf continue format = with_pieces format (fun pieces -> continue (join pieces))

let ikfprintf continue target format =
  gather (Runtime.format_arity format) (fun _ -> continue target) []

let sprintf format = with_pieces format join
let fprintf channel format = kfprintf ignore channel format
let printf format = fprintf stdout format
let eprintf format = fprintf stderr format
let bprintf buffer format = kbprintf ignore buffer format
let ifprintf target format = ikfprintf ignore target format
let ibprintf = ifprintf
let ikbprintf = ikfprintf
let kprintf = ksprintf
