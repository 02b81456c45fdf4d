(* Revised quotations with holes, to build and to match. Camlp4 runs this file too. *)
open Camlp4.PreCast

let _loc = Loc.ghost
let e = <:expr< f x >> and p = <:patt< (a, b) >> and t = <:ctyp< list int >>
let es = [ <:expr< a >>; <:expr< b >> ] and ps = [ <:patt< a >>; <:patt< b >> ]
let ts = [ <:ctyp< int >>; t ] and path = <:ident< M.N.x >> and m = <:ident< M.N >>
let cases = List.map (fun c -> <:match_case< $uid:c$ x -> $`str:c$ >>) [ "A"; "B" ]
let bindings = List.map (fun x -> <:binding< $lid:x$ y = $e$ >>) [ "f"; "g" ]
let values = List.map (fun x -> <:rec_binding< $lid:x$ = $e$ >>) [ "a"; "b" ]
let fields = List.map (fun x -> <:ctyp< $lid:x$ : mutable $t$ >>) [ "a"; "b" ]
let constructors = [ <:ctyp< $uid:"A"$ >>; <:ctyp< $uid:"B"$ of $list:ts$ >>; <:ctyp< C of $t$ and int >> ]
let tags = [ <:ctyp< `$"A"$ >>; <:ctyp< `B of $t$ >> ]
let applied = List.fold_left (fun t a -> <:ctyp< $t$ $a$ >>) <:ctyp< Hashtbl.t >> ts
let constructed = List.fold_left (fun f a -> <:expr< $f$ $a$ >>) <:expr< C >> es
let extended = <:expr< $<:expr< C a b >>$ c >> and paired = <:expr< $<:expr< C (a, b) >>$ c >>
let widened = <:patt< $<:patt< C a >>$ $lid:"b"$ (c, d) >> and longer = <:ctyp< $t$ a b >>
let taken = List.fold_left (fun f a -> <:patt< $f$ $a$ >>) <:patt< C >> ps
let spec = <:sig_item< value $lid:"x"$ : $t$ >> and arguments = <:ctyp< int and $t$ >>
let equality = <:with_constr< type t = $t$ >>
let narrowed = <:module_type< S with $equality$ >>
let recursive = Ast.ReRecursive

let rec mirror = function
  | <:expr< $a$ + $b$ >> -> <:expr< $mirror b$ + $mirror a$ >>
  | <:expr< [ $a$ :: $b$ ] >> -> <:expr< ($a$, $mirror b$) >>
  | <:expr< if $c$ then $a$ else $b$ >> -> <:expr< if not $c$ then $b$ else $a$ >>
  | <:expr< $r$.val := $v$ >> -> <:expr< set $r$ $v$ >>
  | <:expr< $r$.val >> -> <:expr< get $r$ >>
  | <:expr< do { $all$ } >> -> <:expr< [| $all$ |] >>
  | <:expr< fun [ $cases$ ] >> -> <:expr< try () with [ $cases$ ] >>
  | <:expr< C $a$ $b$ >> -> <:expr< C $b$ $a$ >>
  | <:expr< True >> -> <:expr< False >>
  | other -> other

let rec flip = function
  | <:ctyp< $a$ -> $b$ >> -> <:ctyp< $flip b$ -> $flip a$ >>
  | <:ctyp< list $a$ >> -> <:ctyp< array $a$ >>
  | <:ctyp< $f$ $a$ >> -> <:ctyp< ($a$ * $f$) >>
  | other -> other

let mirrored =
  List.map mirror
    [ <:expr< 1 + 2 + 3 >>; <:expr< [a; b] >>; <:expr< if a then b else c >>; <:expr< r.val := 1 >>;
      <:expr< r.val >>; <:expr< do { a; b; c } >>; <:expr< fun [ A -> 1 | B -> 2 ] >>;
      <:expr< C 1 2 >>; <:expr< True >>; e ]

let () =
  Printers.OCaml.print_implem
    <:str_item<
      value $rec:recursive$ $list:bindings$;
      value $p$ = ($`int:1$, $int:"2"$, $`flo:1.5$, $str:"s"$, $`chr:'c'$, $`bool:true$, $id:path$);
      value $lid:"f"$ $p$ ~ $"l"$ : x = $lid:"+"$ $e$ ($uid:"M"$.$lid:"g"$ $e$ ~ $"l"$ : $e$);
      value lists = ([ $e$; $e$ :: $e$ ], [| $list:es$ |], ($e$, $list:es$), $tup:Ast.exCom_of_list es$);
      value records = ({ $list:values$ }, { ($e$) with $lid:"a"$ = $e$.$lid:"b"$ });
      value cases = fun [ $list:cases$ | $p$ when $e$ -> $e$ | $uid:"C"$ $p$ [| $list:ps$ |] -> 0 ];
      value curried = match $constructed$ with [ $taken$ -> `$"A"$ $e$ $e$ ];
      value extended = fun [ $widened$ -> ($extended$, ($paired$ : $longer$)) ];
      value statements = do { $list:es$ };
      value joined = do { $e$; $Ast.exSem_of_list es$ };
      value loop = for i = $e$ $to:Ast.DiDownto$ 0 do { $e$.val := $e$ };
      value local = let $List.hd bindings$ in let open $id:m$ in ($e$ : $t$);
      value labelled = f $<:expr< ~a:1 >>$ $<:expr< ?b >>$;
      value mirrored = [| $list:mirrored$ |];
      type $lid:"v"$ 'a = [ $list:constructors$ ] and r = { $list:fields$ };
      type u = ($t$ * $list:ts$) -> $applied$ -> [ = $list:tags$ ] -> $id:<:ident< M.t >>$ '$"a"$;
      type flipped = $flip <:ctyp< list a -> t b c -> d >>$;
      exception $uid:"E"$ of $arguments$;
      module $uid:"M"$ : sig $spec$; end = struct $<:str_item< value x = 1; >>$; end;
      module N (X : $narrowed$) = $<:module_expr< F X >>$ X;
      $exp:e$;
    >>
