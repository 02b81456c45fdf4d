(* [[@@deriving yojson]]: [to_yojson] and [of_yojson], with the JSON and the errors of
   ppx_deriving_yojson. Either can be derived alone, by its own name. *)

#use "deriving.ml"

let json_options = flags "yojson" [ ("strict", true); ("exn", false); ("meta", false) ]
let json_name name attributes = attribute_text "yojson" "name" attributes ~default:name
let json_key field = attribute_text "yojson" "key" field.field_attributes ~default:field.label
let default_of part = attribute_value "yojson" "default" part.part_attributes

let is_written_as_string attributes =
  match attribute_value "yojson" "encoding" attributes with
  | None | Some <:expr< `number >> -> false
  | Some <:expr< `string >> -> true
  | Some other -> Tree.error other "expected `number or `string"

let integer_module = function
  | "int32" -> <:ident< Stdlib.Int32 >>
  | "int64" -> <:ident< Stdlib.Int64 >>
  | _ -> <:ident< Stdlib.Nativeint >>

(* The tuple of a polymorphic variant's tag is spread, as a constructor's arguments are. *)
let spread types =
  match List.map Decl.shape types with [ Tuple elements ] -> elements | _ -> types

(* Writing *)

let tagged name (arguments : expr list) = <:expr< `List [ `String $str:name$; $list:arguments$ ] >>

let rec write_part ({ part_type = typ; part_attributes = attributes; value } as part) : expr =
  match (attribute_value "yojson" "to_yojson" attributes, Decl.shape typ) with
  | Some own, _ -> <:expr< $own$ $value$ >>
  | None, Named (parent, name, arguments) -> write_named part parent name arguments
  | None, Variable name -> <:expr< $function_for_variable name$ $value$ >>
  | None, Alias (inner, _) -> write_part (part_of inner value)
  | None, Tuple types ->
      let parts = new_parts types in
      let elements = List.map write_part parts in
      <:expr< let ($list:patterns_of parts$) = $value$ in `List [ $list:elements$ ] >>
  | None, Tags (_, rows) -> match_on value (List.map (write_row typ) rows)
  | None, (Any | Arrow _ | Other) -> cannot_derive "yojson" typ

and write_row whole = function
  | Tag (tag, ([ _ ] as types), attributes) ->
      let parts = new_parts (spread types) in
      let json = tagged (json_name tag attributes) (List.map write_part parts) in
      <:match_case< `$tag$ ($list:patterns_of parts$) -> $json$ >>
  | Tag (tag, [], attributes) -> <:match_case< `$tag$ -> $tagged (json_name tag attributes) []$ >>
  | row ->
      let pattern, parts = take_row_apart "yojson" whole row in
      <:match_case< ($pattern$) -> $write_part (List.hd parts)$ >>

and write_named { part_type = typ; part_attributes = attributes; value } parent name arguments =
  match (builtin "yojson" attributes parent name, arguments) with
  | "int", [] -> <:expr< `Int $value$ >>
  | "string", [] -> <:expr< `String $value$ >>
  | "float", [] -> <:expr< `Float $value$ >>
  | "bool", [] -> <:expr< `Bool $value$ >>
  | "unit", [] -> <:expr< `Null >>
  | "json", [] -> value
  | "char", [] -> <:expr< `String (String.make 1 $value$) >>
  | "bytes", [] -> <:expr< `String (Bytes.to_string $value$) >>
  | (("int32" | "int64" | "nativeint") as integer), [] ->
      let digits = <:expr< $id:integer_module integer$.to_string $value$ >> in
      if integer <> "int32" && is_written_as_string attributes then <:expr< `String $digits$ >>
      else <:expr< `Intlit $digits$ >>
  | "ref", [ typ ] -> write_part (part_of typ <:expr< ! $value$ >>)
  | "list", [ typ ] -> <:expr< `List (List.rev (List.rev_map $writer_for typ$ $value$)) >>
  | "array", [ typ ] -> <:expr< `List (Array.to_list (Array.map $writer_for typ$ $value$)) >>
  | "option", [ typ ] ->
      <:expr<
        match $value$ with None -> `Null | Some x -> $write_part (part_of typ <:expr< x >>)$ >>
  | _ ->
      let own = function_for typ parent (suffixed "to_yojson" name) in
      <:expr< $own$ $list:List.map writer_for arguments$ $value$ >>

and writer_for typ =
  function_or "yojson" (suffixed "to_yojson") typ (fun () ->
      <:expr< fun x -> $write_part (part_of typ <:expr< x >>)$ >>)

(* A field that has its default is left out. *)
let write_fields fields parts =
  let add field part (rest : expr) =
    let member = <:expr< ($str:json_key field$, $write_part part$) >> in
    match default_of part with
    | None -> <:expr< $member$ :: $rest$ >>
    | Some default ->
        <:expr< let rest = $rest$ in if $part.value$ = $default$ then rest else $member$ :: rest >>
  in
  <:expr< `Assoc $List.fold_right2 add fields parts <:expr< [] >>$ >>

let write_constructor constructor =
  let pattern, parts = take_apart constructor in
  let arguments =
    match constructor.arguments with
    | Positional _ -> List.map write_part parts
    | Inline fields -> [ write_fields fields parts ]
  in
  let name = json_name constructor.constructor constructor.constructor_attributes in
  <:match_case< ($pattern$) -> $tagged name arguments$ >>

let writer_type = type_of_function (fun typ -> <:ctyp< $typ$ -> Yojson.Safe.t >>)

let define_writer declaration =
  let body value =
    match (declaration.body, declaration.manifest) with
    | Variant constructors, _ -> match_on value (List.map write_constructor constructors)
    | Record fields, _ -> write_fields fields (parts_of_record fields value)
    | Abstract, Some typ -> write_part (part_of typ (as_manifest declaration typ value))
    | Abstract, None | Extensible, _ -> no_definition "yojson" declaration
  in
  ignore (json_options declaration);
  define declaration (suffixed "to_yojson" declaration.name) (writer_type declaration)
    <:expr< fun value -> $body <:expr< value >>$ >>

(* Reading. The value of a part is now its JSON, and an error is the [path] to where it was met. *)

let wrong path = <:expr< Error $str:path$ >>

(* What is done with a value once it is read. The code of either gives a [result]. *)
type next = Return | Then of (expr -> expr)

let give next (value : expr) =
  match next with Return -> <:expr< Ok $value$ >> | Then use -> use value

let give_if_good next (result : expr) =
  match next with
  | Return -> result
  | Then use -> <:expr< match $result$ with Ok x -> $use <:expr< x >>$ | Error path -> Error path >>

let after (change : expr -> expr) next = Then (fun value -> give next (change value))

(* [make] gets what the [steps] read, if all goes well. The last error is the one to give. *)
let read_all (steps : (next -> expr) list) (make : expr list -> expr) next =
  let rec from values = function
    | [] -> give next (make values)
    | step :: earlier -> step (Then (fun value -> from (value :: values) earlier))
  in
  from [] (List.rev steps)

let rec read_part path part next : expr =
  let { part_type = typ; part_attributes = attributes; value = json } = part in
  match (attribute_value "yojson" "of_yojson" attributes, Decl.shape typ) with
  | Some own, _ -> give_if_good next <:expr< $own$ $json$ >>
  | None, Named (parent, name, arguments) -> read_named path part parent name arguments next
  | None, Variable name -> give_if_good next <:expr< $function_for_variable name$ $json$ >>
  | None, Alias (inner, _) -> read_part path (part_of inner json) next
  | None, Tuple types ->
      let case = read_elements path [] types (fun all -> <:expr< ($list:all$) >>) next in
      <:expr< match $json$ with $case$ | _ -> $wrong path$ >>
  | None, Tags (_, rows) -> give_if_good next (read_rows path typ rows json)
  | None, (Any | Arrow _ | Other) -> cannot_derive "yojson" typ

(* A case for an array that starts with [first], and has an element for each of [types]. *)
and read_elements path (first : patt list) types make next =
  let parts = new_parts types in
  let result = read_all (List.map (read_part path) parts) make next in
  <:match_case< `List [ $list:first @ patterns_of parts$ ] -> $result$ >>

and read_tagged path name types make =
  read_elements path [ <:patt< `String $str:name$ >> ] types make Return

and read_rows path (whole : ctyp) rows (json : expr) =
  let own_case = function
    | Tag (tag, types, attributes) ->
        let make all = if all = [] then <:expr< `$tag$ >> else <:expr< `$tag$ ($list:all$) >> in
        Some (read_tagged path (json_name tag attributes) (spread types) make)
    | Inherit _ -> None
  in
  let try_inherited (otherwise : expr) = function
    | Tag _ -> otherwise
    | Inherit typ ->
        <:expr<
          match $read_part path (part_of typ json) Return$ with
          | Ok x -> Ok (x :> $whole$)
          | Error _ -> $otherwise$ >>
  in
  let others = List.fold_left try_inherited (wrong path) rows in
  <:expr< match $json$ with $list:List.filter_map own_case rows$ | _ -> $others$ >>

and read_named path part parent name arguments next =
  let { part_type = typ; part_attributes = attributes; value = json } = part in
  let expect (cases : match_case) = <:expr< match $json$ with $cases$ | _ -> $wrong path$ >> in
  let expect_any cases = give_if_good next (expect cases) in
  let elements typ next =
    <:expr<
      let rec read values = function
        | [] -> $give next <:expr< List.rev values >>$
        | first :: rest ->
            $read_part path (part_of typ <:expr< first >>)
               (Then (fun value -> <:expr< read ($value$ :: values) rest >>))$
      in
      $expect <:match_case< `List all -> read [] all >>$ >>
  in
  match (builtin "yojson" attributes parent name, arguments) with
  | "int", [] -> expect <:match_case< `Int x -> $give next <:expr< x >>$ >>
  | "string", [] -> expect <:match_case< `String x -> $give next <:expr< x >>$ >>
  | "bool", [] -> expect <:match_case< `Bool x -> $give next <:expr< x >>$ >>
  | "unit", [] -> expect <:match_case< `Null -> $give next <:expr< () >>$ >>
  | "json", [] -> give next json
  | "char", [] ->
      expect
        <:match_case< `String x when String.length x = 1 -> $give next <:expr< String.get x 0 >>$ >>
  | "bytes", [] -> expect <:match_case< `String x -> $give next <:expr< Bytes.of_string x >>$ >>
  | "float", [] ->
      expect_any
        <:match_case<
          `Float x -> Ok x | `Int x -> Ok (float_of_int x) | `Intlit x -> Ok (float_of_string x) >>
  | (("int32" | "int64" | "nativeint") as integer), [] ->
      let owner = integer_module integer in
      let parse (digits : expr) =
        <:expr< Option.to_result ~none:$str:path$ ($id:owner$.of_string_opt $digits$) >>
      in
      if integer <> "int32" && is_written_as_string attributes then
        expect_any <:match_case< `String x -> $parse <:expr< x >>$ >>
      else
        expect_any
          <:match_case< `Int x -> Ok ($id:owner$.of_int x) | `Intlit x -> $parse <:expr< x >>$ >>
  | "ref", [ typ ] ->
      read_part (path ^ ".contents") (part_of typ json) (after (fun x -> <:expr< ref $x$ >>) next)
  | "list", [ typ ] -> give_if_good next (elements typ Return)
  | "array", [ typ ] ->
      give_if_good next (elements typ (after (fun x -> <:expr< Array.of_list $x$ >>) Return))
  | "option", [ typ ] ->
      let some = after (fun x -> <:expr< Some $x$ >>) Return in
      let present = read_part path (part_of typ json) some in
      give_if_good next <:expr< match $json$ with `Null -> Ok None | _ -> $present$ >>
  | _ ->
      let own = function_for typ parent (suffixed "of_yojson" name) in
      give_if_good next <:expr< $own$ $list:List.map (reader_for path) arguments$ $json$ >>

and reader_for path typ =
  function_or "yojson" (suffixed "of_yojson") typ (fun () ->
      <:expr<
        fun (json : Yojson.Safe.t) -> $read_part path (part_of typ <:expr< json >>) Return$ >>)

(* Each field has a cell for its result, which starts as its default, or as an error. *)
let read_fields path ~strict fields (wrap : expr -> expr) (json : expr) =
  let cells = List.map (fun field -> (field, path ^ "." ^ field.label, variable ())) fields in
  let start (field, path, cell) =
    let first =
      match default_of (field_part field cell) with
      | Some default -> <:expr< Ok ($default$ : $field.field_type$) >>
      | None -> wrong path
    in
    <:binding< ($as_pattern cell$) = ref $first$ >>
  in
  let member (read_rest : expr -> expr) (field, path, (cell : expr)) =
    <:match_case<
      ($str:json_key field$, json) :: rest ->
        $cell$ := $read_part path (field_part field <:expr< json >>) Return$;
        $read_rest <:expr< rest >>$ >>
  in
  let record values =
    let set field (value : expr) = <:rec_binding< $lid:field.label$ = $value$ >> in
    wrap <:expr< { $list:List.map2 set fields values$ } >>
  in
  let contents (_, _, (cell : expr)) next = give_if_good next <:expr< ! $cell$ >> in
  <:expr<
    let $list:List.map start cells$ in
    let rec read = function
      | $list:List.map (member (fun rest -> <:expr< read $rest$ >>)) cells$
      | _ :: rest -> $if strict then wrong path else <:expr< read rest >>$
      | [] -> $read_all (List.map contents cells) record Return$
    in
    match $json$ with `Assoc members -> read members | _ -> $wrong path$ >>

let read_constructor path ~strict ({ constructor; arguments; constructor_loc = loc; _ } as it) =
  let name = json_name constructor it.constructor_attributes in
  let make (all : expr list) = <:expr@loc< $uid:constructor$ $list:all$ >> in
  match arguments with
  | Positional types -> read_tagged path name types make
  | Inline fields ->
      <:match_case<
        `List [ `String $str:name$; json ] ->
          $read_fields path ~strict fields (fun record -> make [ record ]) <:expr< json >>$ >>

let reader_scheme typ = <:ctyp< Yojson.Safe.t -> ($typ$, string) result >>
let reader_type = type_of_function reader_scheme

let raising_type =
  type_of_function reader_scheme ~last:(fun typ -> <:ctyp< Yojson.Safe.t -> $typ$ >>)

let define_reader declaration =
  let path = String.concat "." (Macro.module_path () @ [ declaration.name ]) in
  let strict = List.assoc "strict" (json_options declaration) in
  let body (json : expr) =
    match (declaration.body, declaration.manifest) with
    | Variant constructors, _ ->
        let cases = List.map (read_constructor path ~strict) constructors in
        <:expr< match $json$ with $list:cases$ | _ -> $wrong path$ >>
    | Record fields, _ -> read_fields path ~strict fields Fun.id json
    | Abstract, Some typ -> read_part path (part_of typ json) Return
    | Abstract, None | Extensible, _ -> no_definition "yojson" declaration
  in
  if declaration.is_private then
    Tree.error declaration.tree "a value of a private type cannot be built; derive to_yojson alone";
  define declaration (suffixed "of_yojson" declaration.name) (reader_type declaration)
    <:expr< fun json -> $body <:expr< json >>$ >>

let define_raising declaration =
  let read = applied declaration (suffixed "of_yojson" declaration.name) in
  define declaration (suffixed "of_yojson_exn" declaration.name) (raising_type declaration)
    <:expr< fun json -> match $read$ json with Ok value -> value | Error path -> failwith path >>

let with_option name all = List.filter (fun it -> List.assoc name (json_options it)) all

(* With [{ meta = true }], a record's keys are in a module. *)
let meta_modules all =
  let meta declaration =
    match declaration.body with
    | Record fields -> Some (prefixed "Yojson_meta" declaration.name, List.map json_key fields)
    | Abstract | Variant _ | Extensible -> None
  in
  List.filter_map meta (with_option "meta" all)

let derive_to_yojson item _ =
  let all = declarations item in
  let meta (name, keys) = <:str_item< module $uid:name$ = struct let keys = $term:keys$ end >> in
  definitions (List.map define_writer all) :: List.map meta (meta_modules all)

let derive_of_yojson item _ =
  let all = declarations item in
  [ definitions (List.map define_reader all);
    <:str_item< let $list:List.map define_raising (with_option "exn" all)$ >> ]

let derive_to_yojson_sig item _ =
  let all = declarations item in
  let meta (name, _) = <:sig_item< module $uid:name$ : sig val keys : string list end >> in
  List.map (fun it -> declare (suffixed "to_yojson" it.name) (writer_type it)) all
  @ List.map meta (meta_modules all)

let derive_of_yojson_sig item _ =
  let all = declarations item in
  let raising it = declare (suffixed "of_yojson_exn" it.name) (raising_type it) in
  List.map (fun it -> declare (suffixed "of_yojson" it.name) (reader_type it)) all
  @ List.map raising (with_option "exn" all)

let derive_yojson item options = derive_to_yojson item options @ derive_of_yojson item options

let derive_yojson_sig item options =
  derive_to_yojson_sig item options @ derive_of_yojson_sig item options

let derive__to_yojson typ =
  alone (fun typ -> <:expr< ($writer_for typ$ : _ -> Yojson.Safe.t) >>) typ

let derive__of_yojson typ = alone (reader_for "") typ
