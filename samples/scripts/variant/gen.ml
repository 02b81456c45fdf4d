(* An enumeration for OCaml and for Erlang, from one list of texts.

     quotec run gen.ml -- header.txt      writes header.ml and header.erl *)

let path = Sys.argv.(1)
let name = Filename.remove_extension (Filename.basename path)

let texts =
  In_channel.with_open_text path In_channel.input_lines
  |> List.map String.trim
  |> List.filter (fun text -> text <> "")

let ocaml =
  (* A set of names keeps "content-type" and "content_type" apart. *)
  let constructor = Names.name (Ocaml.uids ()) in
  let each make = List.map (fun text -> make (constructor text) text) texts in
  <:str_item<
    type t = $list:each (fun c _ -> <:constructor< $uid:c$ >>)$

    let all = [ $list:each (fun c _ -> <:expr< $uid:c$ >>)$ ]

    let to_string = function $list:each (fun c text -> <:match_case< $uid:c$ -> $str:text$ >>)$

    let of_string = function
      | $list:each (fun c text -> <:match_case< $str:text$ -> Some $uid:c$ >>)$
      | _ -> None
  >>

let erlang =
  let atom = Names.name (Erlang.atoms ()) in
  let each make = List.map (fun text -> make (atom text) text) texts in
  let to_binary a text = <:erl.fun_clause< to_binary($atom:a$) -> $bin:text$ >> in
  let from_binary a text = <:erl.fun_clause< from_binary($bin:text$) -> {ok, $atom:a$} >> in
  <:erl.form<
    -module($atom:name$).
    -export([all/0, to_binary/1, from_binary/1]).

    all() -> [$list:each (fun a _ -> <:erl.expr< $atom:a$ >>)$].

    $list:each to_binary$.

    $list:each from_binary$;
    from_binary(_) -> error.
  >>

let () =
  Tree.write (name ^ ".ml") ocaml;
  Tree.write (name ^ ".erl") erlang
