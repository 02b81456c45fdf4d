(* JSON as the polymorphic variants of Yojson.Safe. *)

exception Json_error of string

let from_string ?(fname = "<string>") text =
  match Runtime.parse_json fname text with
  | Ok json -> json
  | Error (place, message) ->
      let failure = Json_error (Loc.to_string place ^ ": " ^ message) in
      Runtime.explain failure place ("invalid JSON: " ^ message);
      raise failure

let from_channel ?fname channel =
  from_string ~fname:(Option.value fname ~default:(Runtime.input_name channel))
    (Runtime.input_all channel)

let from_file path = In_channel.with_open_bin path (fun channel -> from_channel channel)

open struct
  let rec float_text digits x =
    let text = Printf.sprintf "%.*g" digits x in
    if not (Float.is_finite x) then raise (Json_error (text ^ " has no form in JSON"))
    else if float_of_string text <> x then float_text (digits + 1) x
    else if String.exists (fun c -> c = '.' || c = 'e') text then text
    else text ^ ".0"

  (* [margin] starts each new line, and is None for no layout at all. *)
  let rec write buffer margin json =
    let add = Buffer.add_string buffer in
    let inner = Option.map (fun margin -> margin ^ "  ") margin in
    let all opener closer write_one items =
      add opener;
      List.iteri (fun i item -> if i > 0 then add ","; Option.iter add inner; write_one item) items;
      if items <> [] then Option.iter add margin;
      add closer
    in
    let member (key, value) =
      add (Runtime.json_string key);
      add (if margin = None then ":" else ": ");
      write buffer inner value
    in
    match json with
    | `Null -> add "null"
    | `Bool b -> add (string_of_bool b)
    | `Int n -> add (string_of_int n)
    | `Intlit digits -> add digits
    | `Float x -> add (float_text 15 x)
    | `String text -> add (Runtime.json_string text)
    | `List items -> all "[" "]" (write buffer inner) items
    | `Assoc members -> all "{" "}" member members
    | other -> Runtime.wrong_kind "a JSON value" other

  let text margin json =
    let buffer = Buffer.create 256 in
    write buffer margin json;
    Buffer.contents buffer
end

let to_string json = text None json
let pretty_to_string json = text (Some "\n") json
let to_channel channel json = output_string channel (to_string json)

let to_file path json =
  Out_channel.with_open_bin path (fun channel -> output_string channel (to_string json ^ "\n"))

module Util = struct
  exception Type_error of string * t
  exception Undefined of string * t

  open struct
    let kind = function
      | `Null -> "null"
      | `Bool _ -> "bool"
      | `Int _ -> "int"
      | `Intlit _ -> "intlit"
      | `Float _ -> "float"
      | `String _ -> "string"
      | `List _ -> "array"
      | `Assoc _ -> "object"
      | other -> Runtime.wrong_kind "a JSON value" other

    let refuse message json = raise (Type_error (message ^ kind json, json))
    let expected what json = refuse ("Expected " ^ what ^ ", got ") json
  end

  let to_assoc = function `Assoc members -> members | json -> expected "object" json
  let to_list = function `List items -> items | json -> expected "array" json
  let to_bool = function `Bool b -> b | json -> expected "bool" json
  let to_int = function `Int n -> n | json -> expected "int" json
  let to_float = function `Float x -> x | json -> expected "float" json
  let to_number = function `Int n -> float n | `Float x -> x | json -> expected "number" json
  let to_string = function `String text -> text | json -> expected "string" json
  let to_option convert = function `Null -> None | json -> Some (convert json)
  let to_bool_option json = to_option to_bool json
  let to_int_option json = to_option to_int json
  let to_float_option json = to_option to_float json
  let to_number_option json = to_option to_number json
  let to_string_option json = to_option to_string json
  let keys json = List.map fst (to_assoc json)
  let values json = List.map snd (to_assoc json)
  let convert_each convert json = List.map convert (to_list json)
  let map f json = `List (convert_each f json)

  let member key = function
    | `Assoc members -> Option.value (List.assoc_opt key members) ~default:`Null
    | json -> refuse ("Can't get member '" ^ key ^ "' of non-object type ") json

  let index i json =
    let items = to_list json in
    let count = List.length items in
    if i < -count || i >= count then
      raise (Undefined ("Index " ^ string_of_int i ^ " out of bounds", json))
    else List.nth items ((i + count) mod count)
end
