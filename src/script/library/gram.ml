(* A script's grammars. The natives parse, and give back the steps from which the actions are run. *)

module Entry = struct
  let mk = Native.new_entry
  let name = Native.entry_name
  let clear = Native.clear
end

module Token = struct
  let extract_string token = token
  let to_string token = token
end

open struct
  (* By the number of their rule. *)
  let actions = ref [||]

  let rec apply f = function [] -> f | argument :: rest -> apply (f argument) rest

  let rec replay parse stack =
    match Native.to_action parse stack with
    | -1, _, _, stack -> List.hd stack
    | rule, place, arguments, stack ->
        let action = !actions.(rule) in
        let value =
          match arguments with
          | [ a ] -> action place a
          | [ a; b ] -> action place a b
          | [ a; b; c ] -> action place a b c
          | _ -> apply (action place) arguments
        in
        replay parse (value :: stack)
end

module Rules = struct
  let keyword = Native.keyword
  let text name allowed = Native.token false name [] allowed
  let arguments name first second = Native.token true name first second
  let nothing = arguments
  let word = arguments
  let words = arguments
  let char = arguments
  let int = arguments
  let int32 = arguments
  let int64 = arguments
  let nativeint = arguments
  let float = arguments
  let self = Native.self_or_next true
  let next = Native.self_or_next false
  let entry = Native.call
  let option = Native.option
  let list = Native.list
  let choice = Native.choice

  let stop = []
  let bind symbol rest = (symbol, true) :: rest
  let skip symbol rest = (symbol, false) :: rest

  let rule takes_location symbols action =
    let number = Native.new_rule takes_location symbols in
    if number = Array.length !actions then
      actions := Array.append !actions (Array.make (number + 1) action);
    !actions.(number) <- action;
    number

  let rule_of _ = rule
  let level label is_right rules = (label, is_right, rules)

  (* In the order of the natives' Placement. *)
  let into_first = (0, "")
  let first = (1, "")
  let last = (2, "")
  let before label = (3, label)
  let after label = (4, label)
  let into label = (5, label)

  let extend entry (placement, label) levels () = Native.extend entry placement label levels
  let all = List.iter (fun extension -> extension ())
  let delete entry symbols = if not (Native.remove entry symbols) then raise Not_found
end

let builtin = Native.builtin
let run_actions parse = replay parse []

let parse_string entry place text =
  match Native.read entry place text with
  | Ok parse -> run_actions parse
  | Error (place, message) -> Loc.raise place (Stream.Error message)

let parse entry place stream = parse_string entry place (Stream.to_string stream)
let parse_file entry path = parse_string entry (Loc.mk path) (Reading.contents path)
