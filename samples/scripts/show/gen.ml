(* Copies a module, and adds a function show_t after each type t.

     quotec run gen.ml -o shapes_shown.ml -- shapes.ml *)

let shower name = "show_" ^ name
let numbered types = List.mapi (fun i t -> (Printf.sprintf "x%d" i, t)) types
let variables parts = List.map (fun (name, _) -> <:patt< $lid:name$ >>) parts

let joined opener separator closer texts =
  <:expr< $str:opener$ ^ String.concat $str:separator$ $texts$ ^ $str:closer$ >>

(* A function from the type to a string. *)
let rec show = function
  | <:ctyp< int >> -> <:expr< string_of_int >>
  | <:ctyp< float >> -> <:expr< string_of_float >>
  | <:ctyp< bool >> -> <:expr< string_of_bool >>
  | <:ctyp< char >> -> <:expr< Printf.sprintf "%C" >>
  | <:ctyp< string >> -> <:expr< Printf.sprintf "%S" >>
  | <:ctyp< '$lid:a$ >> -> <:expr< $lid:shower ("'" ^ a)$ >>
  | <:ctyp< $t$ list >> -> <:expr< fun l -> $joined "[" "; " "]" <:expr< List.map $show t$ l >>$ >>
  | <:ctyp< $t$ option >> ->
      <:expr< function None -> "None" | Some x0 -> "Some " ^ $show_all [ ("x0", t) ]$ >>
  | <:ctyp< ($list:arguments$) $lid:name$ >> ->
      <:expr< $lid:shower name$ $list:List.map show arguments$ >>
  | <:ctyp< $a$ * $b$ * $list:rest$ >> ->
      let parts = numbered (a :: b :: rest) in
      <:expr< fun ($tup:variables parts$) -> $show_all parts$ >>
  | <:type_body< { $list:fields$ } >> ->
      <:expr< fun r -> $joined "{ " "; " " }" <:expr< [ $list:List.map field fields$ ] >>$ >>
  | <:type_body< | $list:constructors$ >> -> <:expr< function $list:List.map case constructors$ >>
  | other -> Tree.error other "show cannot be derived for this type"

and show_all parts =
  let one (name, t) = <:expr< $show t$ $lid:name$ >> in
  joined "(" ", " ")" <:expr< [ $list:List.map one parts$ ] >>

and field = function
  | <:field< $mutable:_$ $lid:name$ : $t$ >> ->
      <:expr< $str:name ^ " = "$ ^ $show t$ r.$lid:name$ >>
  | other -> Tree.error other "show cannot be derived for this field"

and case = function
  | <:constructor< $uid:c$ >> -> <:match_case< $uid:c$ -> $str:c$ >>
  | <:constructor< $uid:c$ of $list:types$ >> ->
      let parts = numbered types in
      <:match_case< $uid:c$ ($tup:variables parts$) -> $str:c ^ " "$ ^ $show_all parts$ >>
  | other -> Tree.error other "show cannot be derived for this constructor"

let derive = function
  | <:type_decl< ($list:parameters$) $lid:name$ = $body$ >> ->
      let parameter = function
        | <:ctyp< '$lid:a$ >> -> <:patt< $lid:shower ("'" ^ a)$ >>
        | _ -> <:patt< _ >>
      in
      <:binding< $lid:shower name$ $list:List.map parameter parameters$ value = $show body$ value >>
  | other -> Tree.error other "show cannot be derived for this declaration"

let with_showers = function
  | <:str_item< type $list:declarations$ >> as item ->
      <:str_item< $item$;; let rec $list:List.map derive declarations$ >>
  | item -> item

let () = Tree.print (Tree.map "str_item" with_showers (Tree.read Sys.argv.(1)))
