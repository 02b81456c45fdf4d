(* What the shipped derivers share: names, attributes, options, and the frame of a definition. *)

open Decl

(* The declarations that are being derived. *)
let group : Decl.t list ref = ref []

let declarations (item : Tree.t) =
  group := Decl.of_item item;
  !group

(* For [[%show: t]], which has no declaration. *)
let alone (make : ctyp -> expr) (typ : ctyp) =
  group := [];
  make typ

let refuse_at loc message = Loc.raise loc (Failure message)

let cannot_derive deriver (typ : ctyp) =
  Tree.error typ (deriver ^ " cannot be derived for " ^ Tree.to_string typ)

(* Names: [pp] and [to_yojson] for a type [t], and otherwise [pp_name] and [name_to_yojson] *)

let prefixed prefix name = if name = "t" then prefix else prefix ^ "_" ^ name
let suffixed suffix name = if name = "t" then suffix else name ^ "_" ^ suffix

let path_text (path : ident) = Filename.chop_suffix (Tree.to_string <:ident< $id:path$.t >>) ".t"

(* The function that another type's declaration derived. If there is none, the compiler's message
   points at [typ]. *)
let function_for (typ : ctyp) (parent : ident option) name =
  let loc = Tree.loc typ in
  match parent with
  | None -> <:expr@loc< $lid:name$ >>
  | Some parent -> <:expr@loc< $id:path_text parent ^ "." ^ name$ >>

(* The function for a parameter ['a]. Attributes may use it by this name. *)
let function_for_variable name = <:expr< $lid:"poly_" ^ name$ >>

(* Each evaluation of a quotation gives another variable. *)
let variable () = <:expr< x >>
let as_pattern (value : expr) = <:patt< $(value :> Tree.t)$ >>

(* Attributes: [[@key]], [[@yojson.key]] or [[@deriving.yojson.key]] *)

let find_attribute deriver name = function
  | [] -> None
  | attributes ->
      let own = deriver ^ "." ^ name in
      let find key = List.find_opt (fun it -> it.key = key) attributes in
      List.find_map find [ "deriving." ^ own; own; name ]

let has_attribute deriver name attributes = find_attribute deriver name attributes <> None

let attribute_value deriver name attributes =
  match find_attribute deriver name attributes with
  | None -> None
  | Some { payload = Some value; _ } -> Some value
  | Some it -> refuse_at it.attribute_loc ("[@" ^ name ^ "] needs an expression")

let attribute_text deriver name attributes ~default =
  match attribute_value deriver name attributes with
  | None -> default
  | Some <:expr< $str:text$ >> -> text
  | Some other -> Tree.error other ("[@" ^ name ^ "] needs a string")

(* The options [{ name = true }] of a declaration, over the [defaults], which list all there are. *)
let flags deriver defaults declaration =
  let flag = function
    | <:rec_binding< $lid:name$ = $bool:value$ >> when List.mem_assoc name defaults -> (name, value)
    | <:rec_binding< $lid:name$ = $value$ >> when List.mem_assoc name defaults ->
        Tree.error value "expected true or false"
    | other -> Tree.error other (deriver ^ " has no such option")
  in
  match Macro.options declaration.tree with
  | <:expr< () >> -> defaults
  | <:expr< { $list:fields$ } >> -> List.map flag fields @ defaults
  | other -> Tree.error other "expected options, as in { name = true }"

(* Types *)

let standard_types =
  [ ("Int32", "int32"); ("Int64", "int64"); ("Nativeint", "nativeint"); ("String", "string");
    ("Bytes", "bytes"); ("Lazy", "lazy_t") ]

(* An earlier [type 'a list = 'a List.t] that derives nothing only restates OCaml's own. *)
let is_declared name =
  List.exists (fun it -> it.name = name && not it.is_nonrec) !group
  ||
  match Macro.find_type name with
  | None -> false
  | Some tree ->
      let restates it =
        match Option.map Decl.shape it.manifest with
        | Some (Named (Some parent, _, _)) ->
            let parent = String.split_on_char '.' (path_text parent) in
            List.hd parent = "Stdlib" || parent = [ String.capitalize_ascii name ]
        | _ -> false
      in
      not (List.exists restates (Decl.of_item tree))

(* The name of OCaml's own type that a path stands for, or else "". *)
let builtin deriver attributes (parent : ident option) name =
  if has_attribute deriver "nobuiltin" attributes then ""
  else
    match (parent, name) with
    | None, ( "int" | "string" | "bool" | "float" | "char" | "unit" | "bytes" | "int32" | "int64"
            | "nativeint" | "list" | "option" | "array" | "ref" | "result" | "lazy_t" ) ->
        if is_declared name then "" else name
    | None, _ -> ""
    | Some parent, _ -> (
        match (String.split_on_char '.' (path_text parent), name) with
        | ([ "Stdlib" ] | [ "Result" ]), ("ref" | "result") -> name
        | ([ owner ] | [ "Stdlib"; owner ]), "t" ->
            Option.value (List.assoc_opt owner standard_types) ~default:""
        | [ "Yojson"; "Safe" ], ("t" | "json") when deriver = "yojson" -> "json"
        | _ -> "")

(* The function for [typ], if it has a name of its own, and otherwise [anonymous ()]. *)
let function_or deriver (name_for : string -> string) (typ : ctyp) anonymous =
  match (Decl.type_attributes typ, Decl.shape typ) with
  | [], Variable name -> function_for_variable name
  | [], Named (parent, name, []) when builtin deriver [] parent name = "" ->
      function_for typ parent (name_for name)
  | _ -> anonymous ()

(* A part of a value: a field, an argument or an element of a tuple. *)
type part = { part_type : ctyp; part_attributes : attribute_info list; value : expr }

let part_of ?(attributes = []) part_type value =
  { part_type; part_attributes = Decl.type_attributes part_type @ attributes; value }

let new_parts types = List.map (fun typ -> part_of typ (variable ())) types

let field_part field value =
  if field.quantified <> [] then refuse_at field.field_loc "this field is polymorphic";
  part_of ~attributes:field.field_attributes field.field_type value

let parts_of_record fields (record : expr) =
  List.map (fun field -> field_part field <:expr< $record$.$lid:field.label$ >>) fields

let patterns_of parts = List.map (fun part -> as_pattern part.value) parts

(* A pattern for a constructor, and the parts that it binds. *)
let take_apart { constructor = name; arguments; constructor_loc = loc; _ } =
  match arguments with
  | Positional types ->
      let parts = new_parts types in
      (<:patt@loc< $uid:name$ $list:patterns_of parts$ >>, parts)
  | Inline fields ->
      let record = variable () in
      (<:patt@loc< $uid:name$ $as_pattern record$ >>, parts_of_record fields record)

(* The same for a row of the polymorphic variant [whole]. *)
let take_row_apart deriver whole = function
  | Tag (tag, [], _) -> (<:patt< `$tag$ >>, [])
  | Tag (tag, [ typ ], _) ->
      let value = variable () in
      (<:patt< `$tag$ $as_pattern value$ >>, [ part_of typ value ])
  | Tag _ -> cannot_derive deriver whole
  | Inherit typ -> (
      let alias (path : ident) =
        match <:match_case< #$id:path$ as x -> x >> with
        | <:match_case< $pattern$ -> $value$ >> -> (pattern, [ part_of typ value ])
        | _ -> assert false
      in
      match Decl.shape typ with
      | Named (None, name, _) -> alias <:ident< $lid:name$ >>
      | Named (Some parent, name, _) -> alias <:ident< $id:parent$.$lid:name$ >>
      | _ -> cannot_derive deriver typ)

(* A type with no constructor has no value to match. *)
let match_on (value : expr) (cases : match_case list) =
  if cases = [] then <:expr< match $value$ with _ -> . >>
  else <:expr< match $value$ with $list:cases$ >>

(* A value of [type t = private u] has to be coerced. *)
let as_manifest declaration (typ : ctyp) (value : expr) =
  if declaration.is_private then <:expr< ($value$ :> $typ$) >> else value

let no_definition deriver declaration =
  let kind = if declaration.body = Extensible then "an extensible" else "an abstract" in
  Tree.error declaration.tree (deriver ^ " cannot be derived for " ^ kind ^ " type")

(* Definitions *)

(* [scheme t] is the type of the function for [t], which first takes one for each parameter. *)
let type_of_function ?last (scheme : ctyp -> ctyp) declaration =
  let arguments = List.map (fun a -> scheme <:ctyp< '$a$ >>) (Decl.variables declaration) in
  let result = Option.value last ~default:scheme (Decl.to_type declaration) in
  <:ctyp< $list:arguments$ -> $result$ >>

let declare name (typ : ctyp) = <:sig_item< val $lid:name$ : $typ$ >>

(* The annotation is polymorphic, so that a type may use itself with other parameters. *)
let define declaration name (typ : ctyp) (body : expr) =
  let variables = Decl.variables declaration in
  let quantified = if declaration.constraints = [] then variables else [] in
  let parameters = List.map (fun a -> <:patt< $lid:"poly_" ^ a$ >>) variables in
  <:binding< $lid:name$ : $list:quantified$. $typ$ = fun $list:parameters$ -> $body$ >>

(* A derived function of [declaration], given those for its parameters. *)
let applied declaration name =
  <:expr< $lid:name$ $list:List.map function_for_variable (Decl.variables declaration)$ >>

let is_recursive () = not (List.hd !group).is_nonrec
let definitions (bindings : binding list) = <:str_item< let $rec:is_recursive ()$ $list:bindings$ >>
