exception Scan_failure of string

module Scanning = struct
  open struct
    let of_channel name channel =
      Scanner.make name (fun () -> Runtime.input_char channel) (fun () -> close_in channel)
  end

  let from_channel channel = of_channel "unnamed Stdlib input channel" channel
  let from_file path = of_channel path (open_in path)
  let from_file_bin = from_file
  let open_in = from_file
  let open_in_bin = from_file
  let stdin = of_channel "-" stdin

  let from_string text =
    Scanner.make "unnamed character string" (Seq.to_dispenser (String.to_seq text)) ignore

  let from_function next =
    Scanner.make "unnamed function" (fun () -> try Some (next ()) with End_of_file -> None) ignore

  let close_in input = input.Scanner.close ()
  let name_of_input input = input.Scanner.name
  let end_of_input input = Scanner.peek input = None

  let beginning_of_input input =
    input.Scanner.characters = 0 && Option.join input.Scanner.ahead = None
end

open struct
  type conversion = {
    kept : bool;
    width : int;
    precision : int;
    size : char; (* l, n or L before an integer's letter *)
    letter : char;
    inside : string; (* what its brackets hold *)
  }

  type step = Literal of char | Convert of conversion

  let steps_of format =
    let step = function
      | `Text text -> List.map (fun c -> Literal c) (List.of_seq (String.to_seq text))
      | `Conversion (flags, width, precision, size, letter, inside) ->
          let or_any n = if n < 0 then max_int else n in
          let kept = not (String.contains flags '_') in
          let width = or_any width and precision = or_any precision in
          if letter = '%' || letter = '@' then [ Literal letter ]
          else [ Convert { kept; width; precision; size; letter; inside } ]
    in
    List.concat_map step (Runtime.format_parts format)

  let in_set written =
    let is_negated = String.starts_with ~prefix:"^" written in
    let members = Array.make 256 is_negated and size = String.length written in
    let member i =
      let i = if written.[i] = '%' && i + 1 < size then i + 1 else i in
      (Char.code written.[i], i + 1)
    in
    let rec from i =
      if i < size then begin
        let first, i = member i in
        let last, i = if i + 1 < size && written.[i] = '-' then member (i + 1) else (first, i) in
        for code = first to last do members.(code) <- not is_negated done;
        from i
      end
    in
    from (if is_negated then 1 else 0);
    fun c -> members.(Char.code c)

  let integer { size; letter } digits =
    let prefix = match letter with 'u' -> "0u" | 'o' -> "0o" | 'x' | 'X' -> "0x" | _ -> "" in
    match size with
    | 'l' -> Int32.of_string (prefix ^ digits)
    | 'L' -> Int64.of_string (prefix ^ digits)
    | 'n' -> Nativeint.of_string (prefix ^ digits)
    | _ -> int_of_string (prefix ^ digits)

  let like model text =
    if Runtime.format_type text = Runtime.format_type model then text
    else Scanner.fail "bad input: format type mismatch between %S and %S" text model

  let read input ({ width; letter } as conversion) stop =
    let token = Scanner.token input width in
    match letter with
    | 'd' | 'i' | 'u' | 'o' | 'x' | 'X' -> integer conversion (token (Scanner.integer letter))
    | 'f' | 'F' | 'e' | 'E' | 'g' | 'G' | 'h' | 'H' ->
        float_of_string (token (Scanner.float letter conversion.precision))
    | 's' -> token (Scanner.text (fun c -> stop <> None || not (Scanner.is_blank c)) stop)
    | '[' -> token (Scanner.text (in_set conversion.inside) stop)
    | 'S' -> token Scanner.string_literal
    | 'C' -> (token Scanner.character_literal).[0]
    | 'c' -> if width = 0 then Scanner.peek_or_end input else (token Scanner.keep).[0]
    | 'b' | 'B' -> (
        let text = token Scanner.boolean in
        match bool_of_string_opt text with
        | Some b -> b
        | None -> Scanner.fail "invalid boolean '%s'" text)
    | 'l' -> input.Scanner.lines
    | 'n' -> input.Scanner.characters
    | 'L' | 'N' -> input.Scanner.tokens
    | '{' | '(' -> like conversion.inside (token Scanner.string_literal)
    | _ -> invalid_arg (Printf.sprintf "scanf: bad conversion \"%%%c\"" letter)

  (* Gives the values in reverse. *)
  let rec scan input readers values = function
    | [] -> values
    | Literal c :: rest -> Scanner.literal input c; scan input readers values rest
    | Convert { letter = ',' } :: rest -> scan input readers values rest
    | Convert { letter = '!' } :: rest ->
        if Scanner.peek input <> None then Scanner.fail "end of input not found";
        scan input readers values rest
    | Convert { letter = 'r'; kept } :: rest ->
        let value = List.hd readers input in
        scan input (List.tl readers) (if kept then value :: values else values) rest
    | Convert conversion :: rest ->
        let stop, rest =
          match (conversion.letter, rest) with
          | ('s' | '['), Literal '@' :: Literal c :: rest -> (Some c, rest)
          | _ -> (None, rest)
        in
        let value = read input conversion stop in
        let rest = if conversion.letter = '(' then steps_of value @ rest else rest in
        scan input readers (if conversion.kept then value :: values else values) rest

  let rec reader_count steps =
    let count = function
      | Convert { letter = 'r' } -> 1
      | Convert { letter = '('; inside } -> reader_count (steps_of inside)
      | _ -> 0
    in
    List.fold_left (fun sum step -> sum + count step) 0 steps

  let scan_then input failed succeeded format =
    let steps = steps_of format in
    let run readers receiver =
      match scan input (List.rev readers) [] steps with
      | values -> succeeded (List.fold_right (fun value f -> f value) values receiver)
      | exception ((Scan_failure _ | Failure _ | End_of_file) as failure) -> failed input failure
    in
    Formats.gather (reader_count steps) run []

  let bad_input input = function
    | Scan_failure message | Failure message ->
        Scanner.fail "scanf: bad input at char number %i: %s" input.Scanner.characters message
    | failure -> raise failure
end

let kscanf input failed format = scan_then input failed Fun.id format
let ksscanf text failed format = kscanf (Scanning.from_string text) failed format
let bscanf input format = kscanf input bad_input format
let sscanf text format = bscanf (Scanning.from_string text) format
let scanf format = bscanf Scanning.stdin format
let bscanf_opt input format = scan_then input (fun _ _ -> None) Option.some format
let sscanf_opt text format = bscanf_opt (Scanning.from_string text) format
let scanf_opt format = bscanf_opt Scanning.stdin format
let bscanf_format input model use = use (like model (bscanf input "%S" Fun.id))
let sscanf_format text model use = bscanf_format (Scanning.from_string text) model use
let format_from_string text model = like model text
let unescaped text = sscanf ("\"" ^ text ^ "\"") "%S%!" Fun.id
