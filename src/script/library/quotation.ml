(* The quotations that a macro script adds to the files that it expands. *)

module DynAst = struct
  let expr_tag = "expr"
  let patt_tag = "patt"
  let ctyp_tag = "ctyp"
  let str_item_tag = "str_item"
  let sig_item_tag = "sig_item"
  let erl_expr_tag = "erl.expr"
end

let default = ref ""
let default_name () = !default
let expanders = ref []

let add name tag expander =
  Native.announce name tag;
  expanders := ((name, tag), expander) :: !expanders

let expand name tag place label text = (List.assoc (name, tag) !expanders) place label text
