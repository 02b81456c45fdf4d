(* Reads the pairs that random_ocaml_tool writes. With its brackets removed, the second text shows
   the tree that was meant; this prints each pair whose first text parses as any other. *)
open Parsetree
open Ast_mapper

let expr self e =
  match e.pexp_desc with
  | Pexp_extension ({ txt = "operand"; _ }, PStr [ { pstr_desc = Pstr_eval (it, _); _ } ]) ->
      self.expr self { it with pexp_attributes = it.pexp_attributes @ e.pexp_attributes }
  | _ -> default_mapper.expr self e

let pat self p =
  match p.ppat_desc with
  | Ppat_extension ({ txt = "operand"; _ }, PPat (it, _)) ->
      self.pat self { it with ppat_attributes = it.ppat_attributes @ p.ppat_attributes }
  | _ -> default_mapper.pat self p

let typ self t =
  match t.ptyp_desc with
  | Ptyp_extension ({ txt = "operand"; _ }, PTyp it) ->
      self.typ self { it with ptyp_attributes = it.ptyp_attributes @ t.ptyp_attributes }
  | _ -> default_mapper.typ self t

let module_expr self m =
  match m.pmod_desc with
  | Pmod_extension
      ({ txt = "operand"; _ }, PStr [ { pstr_desc = Pstr_include { pincl_mod = it; _ }; _ } ]) ->
      self.module_expr self { it with pmod_attributes = it.pmod_attributes @ m.pmod_attributes }
  | _ -> default_mapper.module_expr self m

let module_type self m =
  match m.pmty_desc with
  | Pmty_extension
      ({ txt = "operand"; _ }, PSig [ { psig_desc = Psig_include { pincl_mod = it; _ }; _ } ]) ->
      self.module_type self { it with pmty_attributes = it.pmty_attributes @ m.pmty_attributes }
  | _ -> default_mapper.module_type self m

let class_expr self c =
  match c.pcl_desc with
  | Pcl_extension
      ({ txt = "operand"; _ }, PStr [ { pstr_desc = Pstr_class [ { pci_expr = it; _ } ]; _ } ]) ->
      self.class_expr self { it with pcl_attributes = it.pcl_attributes @ c.pcl_attributes }
  | _ -> default_mapper.class_expr self c

let unwrap =
  let location _ _ = Location.none in
  { default_mapper with location; expr; pat; typ; module_expr; module_type; class_expr }

let tree text =
  match Parse.implementation (Lexing.from_string text) with
  | items -> Some (Format.asprintf "%a" Printast.implementation (unwrap.structure unwrap items))
  | exception _ -> None

let rec judge count = function
  | printed :: meant :: rest ->
      let actual = tree printed in
      if actual = None then Printf.printf "## rejected\n%s" printed
      else if actual <> tree meant then Printf.printf "## differs\n%s%s" printed meant;
      judge (count + 1) rest
  | _ -> Printf.printf "%d judged\n" count

let () =
  Lexer.handle_docstrings := false;
  ignore (Warnings.parse_options false "-a");
  Warnings.parse_alert_option "-all";
  let all = Buffer.create 65536 in
  (try
     while true do
       Buffer.add_channel all stdin 1
     done
   with End_of_file -> ());
  judge 0 (String.split_on_char '\000' (Buffer.contents all))
