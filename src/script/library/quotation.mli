module DynAst : sig
  type 'a kind

  val expr_tag : expr kind
  val patt_tag : patt kind
  val ctyp_tag : ctyp kind
  val str_item_tag : str_item kind
  val sig_item_tag : sig_item kind
  val erl_expr_tag : erl_expr kind
end

val add : string -> 'a DynAst.kind -> (Loc.t -> string option -> string -> 'a) -> unit
val default : string ref
