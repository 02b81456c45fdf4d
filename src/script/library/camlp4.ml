(* Camlp4's names for our trees. The constructors of Ast are in the files of camlp4_nodes.mli. *)

open struct
  let join tag = Runtime.join tag
  let marked mark tag trees = Runtime.join_with mark tag trees
  let elements run rest = Tree.to_list run @ rest

  let path = function
    | first :: rest -> List.fold_left (fun path name -> <:ident< $id:path$.$id:name$ >>) first rest
    | [] -> invalid_arg "Ast.idAcc_of_list"

  let print ?input_file:_ ?output_file tree =
    match output_file with Some file -> Tree.write file tree | None -> Tree.print tree

  let parse tag place text = Tree.parse ~file:(Loc.file_name place) tag text
end

module PreCast = struct
  module Loc = Loc

  let _loc = Loc.ghost

  module Ast = struct
    let stSem_of_list trees = join "str_item" trees
    let sgSem_of_list trees = join "sig_item" trees
    let mcOr_of_list trees = join "match_case" trees
    let biAnd_of_list trees = join "binding" trees
    let rbSem_of_list trees = join "rec_binding" trees
    let mbAnd_of_list trees = join "module_binding" trees
    let wcAnd_of_list trees = join "with_constr" trees
    let crSem_of_list trees = join "class_str_item" trees
    let cgSem_of_list trees = join "class_sig_item" trees
    let exSem_of_list trees = marked ';' "expr" trees
    let exCom_of_list trees = marked ',' "expr" trees
    let paCom_of_list trees = marked ',' "patt" trees
    let paSem_of_list = Tree.concat
    let tyOr_of_list trees = join "constructor" trees
    let tySem_of_list trees = join "field" trees
    let tyAnd_of_list = Tree.concat
    let tySta_of_list trees = marked '*' "ctyp" trees
    let tyCom_of_list trees = join "ctyp" trees
    let tyAmp_of_list = tyCom_of_list
    let idAcc_of_list = path

    let list_of_str_item = elements
    let list_of_sig_item = elements
    let list_of_match_case = elements
    let list_of_binding = elements
    let list_of_rec_binding = elements
    let list_of_module_binding = elements
    let list_of_with_constr = elements
    let list_of_class_str_item = elements
    let list_of_class_sig_item = elements
    let list_of_ctyp = elements
    let list_of_expr = elements
    let list_of_patt = elements
    let list_of_module_expr = elements
    let list_of_class_expr = elements
    let list_of_class_type = elements

    let rec list_of_ident name rest =
      match name with
      | <:ident< $id:parent$.$id:last$ >> -> list_of_ident parent (last :: rest)
      | _ -> name :: rest

    let loc_of_str_item = Tree.loc
    let loc_of_sig_item = Tree.loc
    let loc_of_match_case = Tree.loc
    let loc_of_binding = Tree.loc
    let loc_of_rec_binding = Tree.loc
    let loc_of_module_binding = Tree.loc
    let loc_of_with_constr = Tree.loc
    let loc_of_class_str_item = Tree.loc
    let loc_of_class_sig_item = Tree.loc
    let loc_of_ctyp = Tree.loc
    let loc_of_expr = Tree.loc
    let loc_of_patt = Tree.loc
    let loc_of_module_expr = Tree.loc
    let loc_of_module_type = Tree.loc
    let loc_of_class_expr = Tree.loc
    let loc_of_class_type = Tree.loc
    let loc_of_ident = function <:ident@place< $_$.$_$ >> -> place | _ -> Loc.ghost

    let sum_type_of_list constructors =
      let one (place, name, arguments) = <:constructor@place< $uid:name$ of $list:arguments$ >> in
      tyOr_of_list (List.map one constructors)

    let record_type_of_list fields =
      let one (place, name, is_mutable, t) =
        <:field@place< $mutable:is_mutable$ $lid:name$ : $t$ >>
      in
      tySem_of_list (List.map one fields)

    (* `$str:` escapes its text itself. *)
    let safe_string_escaped text = text

    let binding_of_pel pairs =
      biAnd_of_list (List.map (fun (p, e) -> <:binding< $p$ = $e$ >>) pairs)

    let pel_of_binding run =
      List.map (function <:binding< $p$ = $e$ >> -> (p, e)) (Tree.to_list run)
  end

  module Printers = struct
    module OCaml = struct
      let print_implem = print
      let print_interf = print
    end
  end

  module Syntax = struct
    let parse_implem ?directive_handler:_ place stream =
      parse "str_item" place (Stream.to_string stream)

    let parse_interf ?directive_handler:_ place stream =
      parse "sig_item" place (Stream.to_string stream)

    let expr = Gram.builtin "expr"
    let patt = Gram.builtin "patt"
    let ctyp = Gram.builtin "ctyp"
    let expr_eoi = expr
    let sequence = expr
    let patt_eoi = patt
    let ipatt = patt
    let ident = Gram.builtin "ident"
    let binding = Gram.builtin "binding"
    let match_case = Gram.builtin "match_case"
    let str_item = Gram.builtin "str_item"
    let sig_item = Gram.builtin "sig_item"
    let str_items = str_item
    let sig_items = sig_item
    let module_expr = Gram.builtin "module_expr"
    let module_type = Gram.builtin "module_type"
    let erl_expr = Gram.builtin "erl.expr"
    let erl_type = Gram.builtin "erl.type"
    let erl_guard = Gram.builtin "erl.guard"

    module Quotation = Quotation
    module Gram = Gram
  end

  module Gram = Gram
  module Quotation = Quotation
  module Token = Gram.Token
  module Lexer = struct end
  module MakeGram (_ : sig end) = Gram
end
