(* Compiles a state machine to OCaml and to Erlang: quotec run gen.ml -- door.fsm *)
open Camlp4.PreCast

type guard = { ocaml : expr; erlang : Erlang.expr }
type move = { event : string; target : string; guard : guard option; place : Loc.t }
type state = { name : string; moves : move list }

let machine = Gram.Entry.mk "machine";;

EXTEND Gram
  GLOBAL: machine;
  machine: [ [ "machine"; name = LIDENT; states = LIST1 state; "end"; EOI -> (name, states) ] ];
  state: [ [ "state"; name = LIDENT; moves = LIST0 move -> { name; moves } ] ];
  move:
    [ [ "on"; event = LIDENT; "->"; target = LIDENT; guard = OPT guard ->
          { event; target; guard; place = _loc } ] ];
  guard:
    [ [ "when"; "{"; "ocaml"; ocaml = Syntax.expr LEVEL "top"; ";";
        "erlang"; erlang = Syntax.erl_expr; "}" -> { ocaml; erlang } ] ];
END;;

let name, states = Gram.parse_file machine Sys.argv.(1)
let moves = List.concat_map (fun state -> List.map (fun move -> (state.name, move)) state.moves) states
let events = List.sort_uniq compare (List.map (fun (_, move) -> move.event) moves)

let check (_, move) =
  if not (List.exists (fun state -> state.name = move.target) states) then
    Loc.raise move.place (Failure ("there is no state " ^ move.target))

let ocaml_module () =
  let constructor name = <:constructor< $uid:Ocaml.to_uid name$ >> in
  let case (source, move) =
    let pair = <:patt< $uid:Ocaml.to_uid source$, $uid:Ocaml.to_uid move.event$ >> in
    let next = <:expr< Some $uid:Ocaml.to_uid move.target$ >> in
    match move.guard with
    | Some guard -> <:match_case< $pair$ when $guard.ocaml$ -> $next$ >>
    | None -> <:match_case< ($pair$) -> $next$ >>
  in
  <:str_item<
    type state = $list:List.map (fun state -> constructor state.name) states$
    type event = $list:List.map constructor events$

    let step ~force state event =
      match state, event with $list:List.map case moves$ | _ -> None
  >>

let erlang_module () =
  let clause (source, move) =
    let test = match move.guard with Some guard -> guard.erlang | None -> <:erl.expr< true >> in
    <:erl.clause< {$atom:source$, $atom:move.event$} when $test$ -> {ok, $atom:move.target$} >>
  in
  Erlang.make_module name
    <:erl.form<
      step(Force, State, Event) ->
          case {State, Event} of $list:List.map clause moves$; _ -> error end.
    >>

let () =
  List.iter check moves;
  Tree.write (name ^ ".ml") (ocaml_module ());
  Tree.write (name ^ ".erl") (erlang_module ())
