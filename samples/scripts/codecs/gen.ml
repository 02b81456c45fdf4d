(* Records and their JSON codecs, from a schema that is itself JSON.

     quotec run gen.ml -o shop.ml -- shop.json

   A type is "int", "float", "bool", "string" or a record's name; "T?" is optional, and [T] a list.
   The codecs use Yojson's variants, and need no library. *)

type shape = Builtin of string | Record of string | Optional of shape | Many of shape

let schema = Json.Util.to_assoc (Json.from_file Sys.argv.(1))

(* No record may hide a type that the codecs use, nor its codec theirs: "option" is [option_2]. *)
let type_name =
  let names = Ocaml.lids () in
  List.iter (Names.reserve names) [ "int"; "float"; "bool"; "string"; "option"; "list"; "unit" ];
  Names.name names

let field_name = Names.name (Ocaml.lids ())

let rec shape = function
  | `String (("int" | "float" | "bool" | "string") as name) -> Builtin name
  | `String name when List.mem_assoc name schema -> Record (type_name name)
  | `String name when String.ends_with ~suffix:"?" name ->
      Optional (shape (`String (Filename.chop_suffix name "?")))
  | `List [ element ] -> Many (shape element)
  | other -> failwith ("unknown type " ^ Json.to_string other)

let rec type_of = function
  | Builtin name | Record name -> <:ctyp< $lid:name$ >>
  | Optional inner -> <:ctyp< $type_of inner$ option >>
  | Many inner -> <:ctyp< $type_of inner$ list >>

let rec encode shape value =
  match shape with
  | Builtin name -> <:expr< `$String.capitalize_ascii name$ $value$ >>
  | Record name -> <:expr< $lid:name ^ "_to_json"$ $value$ >>
  | Optional inner ->
      <:expr< match $value$ with None -> `Null | Some x -> $encode inner <:expr< x >>$ >>
  | Many inner -> <:expr< `List (List.map (fun x -> $encode inner <:expr< x >>$) $value$) >>

let rec decoder = function
  | Builtin name | Record name -> <:expr< $lid:name ^ "_of_json"$ >>
  | Optional inner -> <:expr< option_of_json $decoder inner$ >>
  | Many inner -> <:expr< list_of_json $decoder inner$ >>

let record (key, members) =
  let name = type_name key in
  let each make =
    List.map (fun (key, t) -> make key (field_name key) (shape t)) (Json.Util.to_assoc members)
  in
  let declare _ field shape = <:field< $lid:field$ : $type_of shape$ >> in
  let write key field shape = <:expr< $str:key$, $encode shape <:expr< r.$lid:field$ >>$ >> in
  let read key field shape =
    <:rec_binding< $lid:field$ = $decoder shape$ (member $str:key$ json) >>
  in
  (* OCaml has no empty record. *)
  let declaration, value =
    if Json.Util.to_assoc members = [] then
      (<:type_decl< $lid:name$ = unit >>, <:expr< ignore (members json) >>)
    else (<:type_decl< $lid:name$ = { $list:each declare$ } >>, <:expr< { $list:each read$ } >>)
  in
  ( declaration,
    <:binding< $lid:name ^ "_to_json"$ (r : $lid:name$) = `Assoc [ $list:each write$ ] >>,
    <:binding< $lid:name ^ "_of_json"$ json : $lid:name$ = $value$ >> )

let () =
  let records = List.map record schema in
  Tree.print
    <:str_item<
      (* Records may share a field's name, and need not use each helper or each other. *)
      [@@@warning "-27-30-32-39"]

      type $list:List.map (fun (declaration, _, _) -> declaration) records$

      let expected what = failwith ("expected " ^ what)
      let int_of_json = function `Int n -> n | _ -> expected "an integer"
      let float_of_json = function `Float x -> x | `Int n -> float n | _ -> expected "a number"
      let bool_of_json = function `Bool b -> b | _ -> expected "true or false"
      let string_of_json = function `String s -> s | _ -> expected "a string"
      let option_of_json read = function `Null -> None | json -> Some (read json)
      let list_of_json read = function `List all -> List.map read all | _ -> expected "an array"

      let members = function `Assoc all -> all | _ -> expected "an object"
      let member key json = Option.value (List.assoc_opt key (members json)) ~default:`Null

      let rec $list:List.map (fun (_, writer, _) -> writer) records$
      let rec $list:List.map (fun (_, _, reader) -> reader) records$
    >>
