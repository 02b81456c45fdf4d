let loc = Runtime.call_site
let module_path = Runtime.module_path
let module_name () = List.hd (List.rev (module_path ()))
let earlier = Runtime.earlier_items
let find_type = Runtime.find_type
let defined = Runtime.definition_of

let options declaration =
  match Runtime.options_of declaration with Some options -> options | None -> <:expr< () >>
