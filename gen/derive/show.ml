(* [[@@deriving show]]: [pp] and [show], with the layout of ppx_deriving.

   A value is printed by one call of [fprintf], so each part gives a piece of its format. *)

#use "deriving.ml"

type piece = { format : string; given : expr list }

let text format = { format; given = [] }

let join separator pieces =
  { format = String.concat separator (List.map (fun it -> it.format) pieces);
    given = List.concat_map (fun it -> it.given) pieces }

let between before piece after = { piece with format = before ^ piece.format ^ after }
let through (printer : expr) (value : expr) = { format = "%a"; given = [ printer; value ] }

(* As "@[<2>", whose options [fprintf] would read again for each value. *)
let boxed before piece after =
  let opener = through <:expr< Format.pp_open_box >> <:expr< 2 >> in
  join "" [ opener; between before piece (after ^ "@]") ]

let print (out : expr) = function
  | { format = "%a"; given = [ printer; value ] } -> <:expr< $printer$ $out$ $value$ >>
  | { format = "%d"; given = [ value ] } -> <:expr< Format.pp_print_int $out$ $value$ >>
  | { format; given = [] } when not (String.contains format '@' || String.contains format '%') ->
      <:expr< Format.pp_print_string $out$ $str:format$ >>
  | { format; given } -> <:expr< Format.fprintf $out$ $str:format$ $list:given$ >>

(* [body out value] prints a value. *)
let printer_of (body : expr -> expr -> expr) =
  <:expr< fun out value -> $body <:expr< out >> <:expr< value >>$ >>

let users_printer (printer : expr) = <:expr< let $lid:"fprintf"$ = Format.fprintf in $printer$ >>

(* After "@[" a format reads "<" as the start of a box's options. *)
let in_angles word = { format = "%s"; given = [ <:expr< $str:"<" ^ word ^ ">"$ >> ] }

let rec show_part ({ part_type = typ; part_attributes = attributes; value } as part) =
  match (attribute_value "show" "printer" attributes, Decl.shape typ) with
  | Some printer, _ -> through (users_printer printer) value
  | None, _ when has_attribute "show" "opaque" attributes -> in_angles "opaque"
  | None, Named (parent, name, arguments) -> show_named part parent name arguments
  | None, Variable name -> through (function_for_variable name) value
  | None, Any -> text "_"
  | None, Arrow _ -> in_angles "fun"
  | None, Alias (inner, _) -> show_part (part_of inner value)
  | None, Tuple types ->
      let parts = new_parts types in
      let piece = between "(@[" (join ",@ " (List.map show_part parts)) "@])" in
      let pattern = <:patt< ($list:patterns_of parts$) >> in
      through <:expr< fun out $pattern$ -> $print <:expr< out >> piece$ >> value
  | None, Tags (_, rows) ->
      let body out value = match_on value (List.map (show_row typ out) rows) in
      through (printer_of body) value
  | None, Other -> cannot_derive "show" typ

and show_row whole out row =
  let pattern, parts = take_row_apart "show" whole row in
  let inside = join "" (List.map show_part parts) in
  let piece =
    match row with
    | Tag (tag, [], _) -> text ("`" ^ tag)
    | Tag (tag, _, _) -> between ("`" ^ tag ^ " (@[<hov>") inside "@])"
    | Inherit _ -> inside
  in
  <:match_case< ($pattern$) -> $print out piece$ >>

and show_named { part_type = typ; part_attributes = attributes; value } parent name arguments =
  let plain format = { format; given = [ value ] } in
  let inside before typ value after = between before (show_part (part_of typ value)) after in
  let elements typ (list : expr) =
    let separator =
      <:expr< fun out () -> Format.pp_print_string out ";"; Format.pp_print_space out () >>
    in
    through <:expr< Format.pp_print_list ~pp_sep:$separator$ $printer_for typ$ >> list
  in
  let choice (body : expr -> expr -> expr) = through (printer_of body) value in
  match (builtin "show" attributes parent name, arguments) with
  | "int", [] -> plain "%d"
  | "string", [] -> plain "%S"
  | "float", [] -> plain "%F"
  | "bool", [] -> plain "%B"
  | "char", [] -> plain "%C"
  | "int32", [] -> plain "%ldl"
  | "int64", [] -> plain "%LdL"
  | "nativeint", [] -> plain "%ndn"
  | "unit", [] -> text "()"
  | "bytes", [] -> { format = "%S"; given = [ <:expr< Bytes.to_string $value$ >> ] }
  | "ref", [ typ ] -> inside "ref (" typ <:expr< ! $value$ >> ")"
  | "list", [ typ ] -> boxed "[" (elements typ value) "@,]"
  | "array", [ typ ] -> boxed "[|" (elements typ <:expr< Array.to_list $value$ >>) "@,|]"
  | "option", [ typ ] ->
      choice (fun out value ->
          <:expr<
            match $value$ with
            | None -> $print out (text "None")$
            | Some x -> $print out (inside "(Some " typ <:expr< x >> ")")$ >>)
  | "result", [ good; bad ] ->
      choice (fun out value ->
          <:expr<
            match $value$ with
            | Ok x -> $print out (inside "(Ok " good <:expr< x >> ")")$
            | Error x -> $print out (inside "(Error " bad <:expr< x >> ")")$ >>)
  | "lazy_t", [ typ ] ->
      choice (fun out value ->
          <:expr<
            if Lazy.is_val $value$ then $printer_for typ$ $out$ (Lazy.force $value$)
            else $print out (text "<not evaluated>")$ >>)
  | _ ->
      let printer =
        match attribute_value "show" "polyprinter" attributes with
        | Some printer -> users_printer printer
        | None -> function_for typ parent (prefixed "pp" name)
      in
      through <:expr< $printer$ $list:List.map printer_for arguments$ >> value

and printer_for typ =
  let value = variable () in
  match show_part (part_of typ value) with
  | { format = "%a"; given = [ printer; _ ] } -> printer
  | piece -> <:expr< fun out $as_pattern value$ -> $print <:expr< out >> piece$ >>

(* Only the first field has the module's path. *)
let show_fields path fields parts =
  let show i (field, part) =
    between ("@[" ^ (if i = 0 then path else "") ^ field.label ^ " =@ ") (show_part part) "@]"
  in
  join ";@ " (List.mapi show (List.combine fields parts))

let show_constructor path out constructor =
  let pattern, parts = take_apart constructor in
  let name = path ^ constructor.constructor and values = List.map (fun it -> it.value) parts in
  let own = attribute_value "show" "printer" constructor.constructor_attributes in
  let body =
    match (own, constructor.arguments) with
    | Some printer, Positional _ -> <:expr< $users_printer printer$ $out$ ($list:values$) >>
    | Some printer, Inline _ -> <:expr< $users_printer printer$ $out$ $list:values$ >>
    | None, Inline fields ->
        print out (between ("@[<2>" ^ name ^ " {@,") (show_fields "" fields parts) "@]}")
    | None, Positional _ -> (
        match List.map show_part parts with
        | [] -> print out (text name)
        | [ only ] -> print out (between ("(@[<2>" ^ name ^ "@ ") only "@])")
        | all -> print out (between ("(@[<2>" ^ name ^ " (@,") (join ",@ " all) "@,))@]"))
  in
  <:match_case< ($pattern$) -> $body$ >>

let show_options = flags "show" [ ("with_path", true) ]

(* As a piece of a format. A type that restates another has the path of that one. *)
let shown_path declaration =
  let modules =
    match Option.map Decl.shape declaration.manifest with
    | _ when not (List.assoc "with_path" (show_options declaration)) -> []
    | Some (Named (Some parent, _, _)) -> [ path_text parent ]
    | Some (Named (None, _, _)) -> []
    | _ -> Macro.module_path ()
  in
  let double mark text = String.concat (String.make 2 mark) (String.split_on_char mark text) in
  double '%' (double '@' (String.concat "" (List.map (fun name -> name ^ ".") modules)))

let pp_scheme typ = <:ctyp< Format.formatter -> $typ$ -> unit >>
let pp_type = type_of_function pp_scheme
let show_type = type_of_function pp_scheme ~last:(fun typ -> <:ctyp< $typ$ -> string >>)

let define_pp declaration =
  let path = shown_path declaration in
  let body out value =
    match (declaration.body, declaration.manifest) with
    | Variant constructors, _ -> match_on value (List.map (show_constructor path out) constructors)
    | Record fields, _ ->
        let inside = show_fields path fields (parts_of_record fields value) in
        print out (boxed "{ " inside "@ }")
    | Abstract, Some typ -> print out (show_part (part_of typ (as_manifest declaration typ value)))
    | Abstract, None | Extensible, _ -> no_definition "show" declaration
  in
  define declaration (prefixed "pp" declaration.name) (pp_type declaration) (printer_of body)

let show_with (printer : expr) = <:expr< fun value -> Format.asprintf "%a" $printer$ value >>

let define_show declaration =
  define declaration (prefixed "show" declaration.name) (show_type declaration)
    (show_with (applied declaration (prefixed "pp" declaration.name)))

let derive_show item _ =
  let all = declarations item in
  let printers = List.map define_pp all and shows = List.map define_show all in
  if is_recursive () then [ definitions (printers @ shows) ]
  else [ definitions printers; definitions shows ]

let derive_show_sig item _ =
  declarations item
  |> List.concat_map (fun it ->
         ignore (show_options it);
         [ declare (prefixed "pp" it.name) (pp_type it);
           declare (prefixed "show" it.name) (show_type it) ])

let derive__show typ = alone (fun typ -> show_with (printer_for typ)) typ
