type spec =
  | Unit of (unit -> unit)
  | Bool of (bool -> unit)
  | Set of bool ref
  | Clear of bool ref
  | String of (string -> unit)
  | Set_string of string ref
  | Int of (int -> unit)
  | Set_int of int ref
  | Float of (float -> unit)
  | Set_float of float ref
  | Tuple of spec list
  | Symbol of string list * (string -> unit)
  | Rest of (string -> unit)
  | Rest_all of (string list -> unit)
  | Expand of (string -> string array)

exception Bad of string
exception Help of string

let current = ref 0

open struct
  exception Wants_help

  let help_keys = [ "-help"; "--help" ]

  let lookup key options =
    List.find_map (fun (k, spec, _) -> if k = key then Some spec else None) options

  let with_help options =
    let missing = List.filter (fun key -> lookup key options = None) help_keys in
    let help key = (key, Unit (fun () -> raise Wants_help), " Display this list of options") in
    options @ List.map help missing

  let choices before between after = function
    | [] -> "<none>"
    | names -> before ^ String.concat between names ^ after

  let from text start = String.sub text start (String.length text - start)
end

let usage_string options heading =
  let line (key, spec, doc) =
    match spec with
    | _ when doc = "" -> ""
    | Symbol (names, _) -> "  " ^ key ^ " " ^ choices "{" "|" "}" names ^ doc ^ "\n"
    | _ -> "  " ^ key ^ " " ^ doc ^ "\n"
  in
  String.concat "" ((heading ^ "\n") :: List.map line (with_help options))

let usage options heading = prerr_string (usage_string options heading)

let align ?(limit = max_int) options =
  let options = with_help options in
  (* A doc is the argument's name, then a tab or a space, then the description. *)
  let parts doc =
    match String.index_opt doc '\t', String.index_opt doc ' ' with
    | Some gap, _ | None, Some gap ->
        let rec skip i = if i < String.length doc && doc.[i] = ' ' then skip (i + 1) else i in
        let start = skip (gap + 1) in
        String.sub doc 0 gap ^ String.make (start - gap) ' ', from doc start
    | None, None -> doc, ""
  in
  let width = function
    | key, Symbol _, _ -> String.length key
    | key, _, doc -> String.length key + String.length (fst (parts doc))
  in
  let column = min limit (List.fold_left (fun widest option -> max widest (width option)) 0 options)
  in
  let padded (key, spec, doc as option) =
    let name, text = parts doc in
    match spec with
    | _ when doc = "" -> option
    | Symbol _ ->
        key, spec, "\n" ^ String.make (max 0 (column - String.length name) + 3) ' ' ^ name ^ text
    | _ -> key, spec, name ^ String.make (max 0 (column - width option)) ' ' ^ text
  in
  List.map padded options

open struct
  let refuse format = Printf.ksprintf (fun message -> raise (Bad message)) format

  let wrong word key expected =
    refuse "wrong argument '%s'; option '%s' expects %s" word key expected

  (* Runs the option at [!current]. [attached] is what followed an equals sign in it. *)
  let run_option current argv word attached spec =
    let argument () =
      match attached with
      | Some text -> text
      | None when !current + 1 < Array.length !argv -> incr current; !argv.(!current)
      | None -> refuse "option '%s' needs an argument" word
    in
    let converted convert expected =
      let text = argument () in
      match convert text with Some x -> x | None -> wrong text word expected
    in
    let no_argument () = Option.iter (fun text -> wrong text word "no argument") attached in
    let remaining () =
      let words = Array.sub !argv (!current + 1) (Array.length !argv - !current - 1) in
      current := Array.length !argv - 1;
      words
    in
    let rec run = function
      | Unit f -> no_argument (); f ()
      | Set flag -> no_argument (); flag := true
      | Clear flag -> no_argument (); flag := false
      | Bool f -> f (converted bool_of_string_opt "a boolean")
      | String f -> f (argument ())
      | Int f -> f (converted int_of_string_opt "an integer")
      | Float f -> f (converted float_of_string_opt "a float")
      | Set_string place -> run (String (( := ) place))
      | Set_int place -> run (Int (( := ) place))
      | Set_float place -> run (Float (( := ) place))
      | Tuple specs -> no_argument (); List.iter run specs
      | Symbol (names, f) ->
          f
            (converted (fun text -> List.find_opt (( = ) text) names)
               ("one of: " ^ choices "" " " "" names))
      | Rest f -> no_argument (); Array.iter f (remaining ())
      | Rest_all f -> no_argument (); f (Array.to_list (remaining ()))
      | Expand f ->
          let inserted = f (argument ()) in
          let read = Array.sub !argv 0 (!current + 1) in
          argv := Array.concat [ read; inserted; remaining () ];
          current := Array.length read - 1
    in
    run spec

  let run_word current argv options anonymous =
    let word = !argv.(!current) in
    if not (String.starts_with ~prefix:"-" word) then anonymous word
    else
      let key, attached =
        match String.index_opt word '=' with
        | Some sign when lookup word options = None ->
            String.sub word 0 sign, Some (from word (sign + 1))
        | _ -> word, None
      in
      match lookup key (with_help options) with
      | Some spec -> run_option current argv word attached spec
      | None -> refuse "unknown option '%s'" word

  let or_exit parse =
    try parse () with
    | Bad message -> prerr_string message; exit 2
    | Help message -> print_string message; exit 0
end

let parse_and_expand_argv_dynamic current argv options anonymous heading =
  let program = if !current < Array.length !argv then !argv.(!current) else "(?)" in
  incr current;
  try
    while !current < Array.length !argv do
      run_word current argv !options anonymous;
      incr current
    done
  with
  | Wants_help -> raise (Help (usage_string !options heading))
  | Bad message -> raise (Bad (program ^ ": " ^ message ^ ".\n" ^ usage_string !options heading))

let parse_argv_dynamic ?(current = current) argv options anonymous heading =
  parse_and_expand_argv_dynamic current (ref argv) options anonymous heading

let parse_argv ?current argv options anonymous heading =
  parse_argv_dynamic ?current argv (ref options) anonymous heading

let parse_dynamic options anonymous heading =
  or_exit (fun () -> parse_argv_dynamic Sys.argv options anonymous heading)

let parse options anonymous heading = parse_dynamic (ref options) anonymous heading
let parse_expand = parse
let read_arg path = Array.of_list (In_channel.with_open_text path In_channel.input_lines)

let write_arg path words =
  Out_channel.with_open_text path (fun channel -> Array.iter (Printf.fprintf channel "%s\n") words)
