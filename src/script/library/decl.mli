type attribute_info = { key : string; payload : expr option; attribute_loc : Loc.t }
type variance = Covariant | Contravariant | Bivariant | Unstated
type parameter_info = { variable : string option; variance : variance; injective : bool }

type field_info = {
  label : string;
  is_mutable : bool;
  quantified : string list;
  field_type : ctyp;
  field_attributes : attribute_info list;
  field_loc : Loc.t;
}

type arguments = Positional of ctyp list | Inline of field_info list

type constructor_info = {
  constructor : string;
  arguments : arguments;
  result : ctyp option;
  constructor_attributes : attribute_info list;
  constructor_loc : Loc.t;
}

type body = Abstract | Variant of constructor_info list | Record of field_info list | Extensible

type t = {
  name : string;
  parameters : parameter_info list;
  manifest : ctyp option;
  is_private : bool;
  body : body;
  constraints : (ctyp * ctyp) list;
  attributes : attribute_info list;
  is_nonrec : bool;
  tree : type_decl;
}

type row = Tag of string * ctyp list * attribute_info list | Inherit of ctyp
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

val of_item : _ tree -> t list
val variables : t -> string list
val to_type : t -> ctyp
val shape : ctyp -> shape
val type_attributes : ctyp -> attribute_info list
