(* A macro written as a script takes trees and returns a tree. *)

let unless condition body =
  <:erl.expr< case $condition$ of true -> ok; false -> $body$ end >>

(* [assert] is a keyword here, so the macro of that name is defined as [assert_]. *)
let assert_ test =
  let text = Tree.to_string test in
  match test with
  | <:erl.expr< $a$ =:= $b$ >> ->
      <:erl.exprs<
        Left = $a$,
        Right = $b$,
        Left =:= Right orelse error({failed, $str:text$, Left, Right})
      >>
  | _ -> unless test <:erl.expr< error({failed, $str:text$}) >>

(* Derives a type, and a function that numbers its members. *)
let enum name members =
  match (name, members) with
  | <:erl.expr< $atom:name$ >>, <:erl.expr< [$list:members$] >> ->
      let number = name ^ "_number" in
      let clause i member = <:erl.fun_clause< $atom:number$($member$) -> $int:i$ >> in
      <:erl.form<
        -export([$atom:number$/1]).
        -type $atom:name$() :: $list:members$.
        -spec $atom:number$($atom:name$()) -> non_neg_integer().
        $list:List.mapi clause members$.
      >>
  | _ -> failwith "expected an atom and a list of atoms"
