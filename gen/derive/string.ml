(* [[@@deriving string]]: [to_string], [of_string_opt] and [of_string], for a variant whose
   constructors have no arguments. [[@name "text"]] gives one another text. *)

#use "deriving.ml"

(* Each constructor as an expression, with its text. *)
let constants declaration =
  let text name attributes = attribute_text "string" "name" attributes ~default:name in
  let refusal = "string is derived only for constructors that have no arguments" in
  let of_constructor ({ constructor = name; constructor_loc = loc; _ } as it) =
    if it.arguments <> Positional [] then refuse_at loc refusal;
    (<:expr@loc< $uid:name$ >>, text name it.constructor_attributes)
  in
  let of_row = function
    | Tag (tag, [], attributes) -> (<:expr< `$tag$ >>, text tag attributes)
    | Tag _ | Inherit _ -> Tree.error declaration.tree refusal
  in
  match (declaration.body, Option.map Decl.shape declaration.manifest) with
  | Variant constructors, _ -> List.map of_constructor constructors
  | Abstract, Some (Tags (Exactly, rows)) -> List.map of_row rows
  | _ -> Tree.error declaration.tree "string is derived only for variants"

let refuse_repeats (constants : (expr * string) list) =
  let seen = Hashtbl.create 16 in
  let check (constant, text) =
    if Hashtbl.mem seen text then Tree.error constant ("two constructors have the text " ^ text);
    Hashtbl.add seen text ()
  in
  List.iter check constants

let string_functions declaration =
  let typ = Decl.to_type declaration and name suffix = suffixed suffix declaration.name in
  ignore (flags "string" [] declaration);
  (typ, name "to_string", name "of_string_opt", name "of_string")

let define_strings declaration =
  let typ, to_string, of_string_opt, of_string = string_functions declaration in
  let all = constants declaration in
  refuse_repeats all;
  let write (constant, text) = <:match_case< ($as_pattern constant$) -> $str:text$ >> in
  let read ((constant : expr), text) = <:match_case< $str:text$ -> Some $constant$ >> in
  <:str_item<
    let $lid:to_string$ (value : $typ$) : string = $match_on <:expr< value >> (List.map write all)$

    let $lid:of_string_opt$ text : $typ$ option =
      match text with $list:List.map read all$ | _ -> None

    let $lid:of_string$ text =
      match $lid:of_string_opt$ text with
      | Some value -> value
      | None -> invalid_arg ($str:of_string ^ ": "$ ^ text)
  >>

let declare_strings declaration =
  let typ, to_string, of_string_opt, of_string = string_functions declaration in
  <:sig_item<
    val $lid:to_string$ : $typ$ -> string
    val $lid:of_string_opt$ : string -> $typ$ option
    val $lid:of_string$ : string -> $typ$
  >>

let derive_string item _ = List.map define_strings (declarations item)
let derive_string_sig item _ = List.map declare_strings (declarations item)
