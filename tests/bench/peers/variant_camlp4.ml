(* The variant job with Camlp4's quotations. It runs unchanged under `quotec run`. *)
open Camlp4.PreCast

let _loc = Loc.ghost

let rec read_names seen =
  match try Some (read_line ()) with End_of_file -> None with
  | Some name -> read_names (name :: seen)
  | None -> List.rev seen

let names = read_names []
let each build = List.rev (List.rev_map build names)
let constructors = Ast.tyOr_of_list (each (fun name -> <:ctyp< $uid:name$ >>))
let printing = Ast.mcOr_of_list (each (fun name -> <:match_case< $uid:name$ -> $`str:name$ >>))
let parsing = Ast.mcOr_of_list (each (fun name -> <:match_case< $`str:name$ -> $uid:name$ >>))
let unknown = <:match_case< _ -> invalid_arg "of_string" >>

let () =
  Printers.OCaml.print_implem
    <:str_item<
      type t = $Ast.TySum (_loc, constructors)$
      let to_string = function $printing$
      let of_string = function $Ast.McOr (_loc, parsing, unknown)$
    >>
