type attribute_info = { key : string; payload : expr option; attribute_loc : Loc.t }
type variance = Covariant | Contravariant | Bivariant | Unstated
type parameter_info = { variable : string option; variance : variance; injective : bool }

type field_info = {
  label : string;
  is_mutable : bool;
  quantified : string list;
  field_type : ctyp;
  field_attributes : attribute list;
  field_loc : Loc.t;
}

type arguments = Positional of ctyp list | Inline of field_info list

type constructor_info = {
  constructor : string;
  arguments : arguments;
  result : ctyp option;
  constructor_attributes : attribute list;
  constructor_loc : Loc.t;
}

type body = Abstract | Variant of constructor_info list | Record of field_info list | Extensible

type t = {
  name : string;
  parameters : parameter list;
  manifest : ctyp option;
  is_private : bool;
  body : body;
  constraints : (ctyp * ctyp) list;
  attributes : attribute list;
  is_nonrec : bool;
  tree : type_decl;
}

type row = Tag of string * ctyp list * attribute list | Inherit of ctyp
type bound = Exactly | At_least | At_most

type shape =
  | Any
  | Variable of string
  | Named of ident option * string * ctyp list
  | Tuple of ctyp list
  | Arrow of string * ctyp * ctyp
  | Tags of bound * row list
  | Alias of ctyp * string
  | Other

let parts = Runtime.declaration_parts

let attribute tree =
  let key, payload = parts tree in
  { key; payload; attribute_loc = Tree.loc tree }

let attributes_of trees = List.map attribute trees

let type_attributes tree =
  if Tree.kind tree = "AttributedType" then attributes_of (snd (parts tree)) else []

let row tree =
  if Tree.kind tree = "InheritedRow" then Inherit (parts tree)
  else
    let tag, types, attributes = parts tree in
    Tag (tag, types, attributes_of attributes)

let rec shape tree =
  match Tree.kind tree with
  | "NamedType" ->
      let path, arguments = parts tree in
      if Runtime.is_plain_name path then Named (None, path, arguments)
      else
        let parent, name = parts path in
        Named (Some parent, name, arguments)
  | "TypeVariable" -> Variable (parts tree)
  | "TupleType" -> Tuple (parts tree)
  | "AttributedType" -> shape (fst (parts tree))
  | "AnyType" -> Any
  | "Arrow" -> (
      match parts tree with
      | _, None, argument, result -> Arrow ("", argument, result)
      | optional, Some label, argument, result ->
          Arrow ((if optional then "?" ^ label else label), argument, result))
  | "TagsType" ->
      let opener, rows = parts tree in
      let bound = match opener with "[>" -> At_least | "[<" -> At_most | _ -> Exactly in
      Tags (bound, List.map row rows)
  | "AliasType" ->
      let inner, name = parts tree in
      Alias (inner, name)
  | _ -> Other

let parameter tree =
  let marks, bare = if Tree.kind tree = "Variance" then parts tree else ("", tree) in
  let variance =
    if String.contains marks '+' && String.contains marks '-' then Bivariant
    else if String.contains marks '+' then Covariant
    else if String.contains marks '-' then Contravariant
    else Unstated
  in
  let variable = if Tree.kind bare = "AnyType" then None else Some (parts bare) in
  { variable; variance; injective = String.contains marks '!' }

let field tree =
  let label, is_mutable, scheme, attributes = parts tree in
  let quantified, field_type =
    if Tree.kind scheme = "Polymorphic" then parts scheme else ([], scheme)
  in
  let field_attributes = attributes_of attributes in
  { label; is_mutable; quantified; field_type; field_attributes; field_loc = Tree.loc tree }

let constructor tree =
  let constructor, arguments, result, attributes = parts tree in
  let arguments =
    match arguments with
    | [ record ] when Tree.kind record = "RecordBody" -> Inline (List.map field (parts record))
    | types -> Positional types
  in
  let constructor_attributes = attributes_of attributes in
  { constructor; arguments; result; constructor_attributes; constructor_loc = Tree.loc tree }

let declaration is_nonrec tree =
  let name, parameters, equation, is_private, written, constraints, attributes = parts tree in
  let manifest, body =
    match written with
    | None -> (equation, Abstract)
    | Some body -> (
        match Tree.kind body with
        | "VariantBody" -> (equation, Variant (List.map constructor (parts body)))
        | "RecordBody" -> (equation, Record (List.map field (parts body)))
        | "ExternalBody" -> (None, Abstract)
        | "ExtensibleBody" -> (equation, Extensible)
        | _ -> (Some body, Abstract))
  in
  let parameters = List.map parameter parameters and constraints = List.map parts constraints in
  let attributes = attributes_of attributes in
  { name; parameters; manifest; is_private; body; constraints; attributes; is_nonrec; tree }

let of_item item =
  match Tree.kind item with
  | "TypeItem" ->
      let is_nonrec, declarations = parts item in
      List.map (declaration is_nonrec) declarations
  | "TypeDeclaration" -> [ declaration false item ]
  | _ -> Tree.error item "expected the declaration of a type"

let variables declaration = List.filter_map (fun it -> it.variable) declaration.parameters

let to_type declaration =
  let argument it = match it.variable with Some a -> <:ctyp< '$lid:a$ >> | None -> <:ctyp< _ >> in
  <:ctyp< ($list:List.map argument declaration.parameters$) $lid:declaration.name$ >>
