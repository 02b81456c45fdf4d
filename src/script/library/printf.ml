open struct
  let with_pieces format use = Formats.with_pieces false format use

  let rec write add flush target = function
    | [ text ] -> add target text
    | text :: action :: rest ->
        add target text;
        (match action with `Flush -> flush target | `Call printer -> Formats.call target printer);
        write add flush target rest

  let rec texts = function
    | text :: `Flush :: rest -> text :: texts rest
    | text :: `Call printer :: rest ->
        let made = Formats.call () printer in
        text :: made :: texts rest
    | last -> last

  let join = function [ text ] -> text | pieces -> String.concat "" (texts pieces)
end

let kfprintf continue channel format =
  with_pieces format (fun pieces -> write output_string flush channel pieces; continue channel)

let kbprintf continue buffer format =
  with_pieces format (fun pieces -> write Buffer.add_string ignore buffer pieces; continue buffer)

let ksprintf continue format = with_pieces format (fun pieces -> continue (join pieces))

let ikfprintf continue target format = with_pieces format (fun _ -> continue target)

let sprintf format = with_pieces format join
let fprintf channel format = kfprintf ignore channel format
let printf format = fprintf stdout format
let eprintf format = fprintf stderr format
let bprintf buffer format = kbprintf ignore buffer format
let ifprintf target format = ikfprintf ignore target format
let ibprintf = ifprintf
let ikbprintf = ikfprintf
let kprintf = ksprintf
