"""OCaml's hygiene, case by case: the program is right, or the expansion is refused."""

import pytest

HELPERS = '''
    let bind e k = <:expr< let v = $e$ in $k <:expr< v >>$ >>
    let rec sum n (total : expr) =
      if n = 0 then total else <:expr< let v = $int:n$ in $sum (n - 1) <:expr< $total$ + v >>$ >>
    let uses_max () = <:expr< max 1 2 >>
    let uses_z () = <:expr< z >>
    let uses_x () = <:expr< x >>
    let by_tree x body = <:expr< (fun $(x : Tree.t)$ -> $body$) 10 >>
    let by_text x body = match x with <:expr< $lid:x$ >> -> <:expr< (fun $lid:x$ -> $body$) 10 >>
    let kept = <:expr< x >>
'''
CALLER = '''
    let x = 1 and y = 2 and not b = b and length _ = 42 and max _ _ = 0
    module M = struct let v = 10 end
    module List = struct end
    module Array = struct let get _ _ = 0 let set _ _ _ = () end
    exception Stop
    type t = A | Error of int | Some of int
    type int = unit let ( .%() ) a _ = a and ( .%[;..]<- ) a _ _ = a
'''
RIGHT = [
    ("$bind <:expr< 9 >> (fun a -> bind e (fun b -> <:expr< max $a$ $b$ >>))$", "x", 9),
    ("$sum 3 e$", "x", 7),
    ("if not true then 0 else List.length [ $e$ ]", "x", 1),
    ("let a = [| 5 |] in a.(0) <- a.(0) + $e$; a.(0)", "x", 6),
    ("match (Error 3, Some (4 : int)) with Error a, Some b -> a + b + $e$ | _ -> 0", "x", 8),
    ("let max = 5 in max + $uses_max ()$ + $e$", "max 1 2", 7),
    ("let z = 5 in $uses_z ()$ + $e$", "x", 6),
    ("let module M = struct let v = 1 end in M.v + $e$", "M.v", 11),
    ("let module F (M : sig val v : int end) = struct let w = M.v + $e$ end in "
     "let module R = F (struct let v = 1 end) in R.w", "M.v", 11),
    ("let exception Stop in try $e$ with Stop -> 0 | _ -> 1", "raise Stop", 1),
    ("let open struct type t = B | A let x = 5 end in (match A with A -> x | B -> 0) + $e$",
     "(match (A : t) with A -> x | _ -> 0)", 6),
    ("let n = 1 in ignore n; let open struct let n = 2 end in n + $e$", "0", 2),
    ("String.(length \"abc\" + 1) + $e$", "length ()", 46),
    ("$uid:\"String\"$.($e$)", "length \"ab\"", 2),
    ("[%by_tree x, x + $e$]", "x", 11),
    ("[%by_text x, x + $e$]", "x", 11),
    ("(fun $(kept :> Tree.t)$ -> $kept$ + $e$) 10", "x", 11),
    ("match (0, 5) with ($<:patt< (x, 9) >>$ | $<:patt< (_, x) >>$) -> x + $e$", "x", 6),
    ("(fun (type t) (v : t) -> $e$) ()", "(ignore (A : t); x)", 1),
]


def test_names_mean_what_they_did_where_they_were_written(run_ocaml):
    macros = "".join(f"let m{i} e = <:expr< {case[0]} >>\n" for i, case in enumerate(RIGHT))
    calls = "".join(f'let () = Printf.printf "%d " [%m{i} {case[1]}]\n'
                    for i, case in enumerate(RIGHT))
    printed = run_ocaml(HELPERS + macros, CALLER + calls)
    assert list(map(int, printed.split())) == [case[2] for case in RIGHT]


def test_an_open_among_items_ends_with_them(run_ocaml):
    macros = '''
        let sized () = <:str_item< open String let size = length "abc" >>
        let hidden () = <:str_item< open struct let x = 5 end let five = x >>'''
    main = CALLER + "[%%sized] [%%hidden] let () = print_int (size + length () + five + x)"
    assert run_ocaml(macros, main) == "51"


def test_an_index_uses_the_templates_own_module(run_ocaml):
    macros = "let m () = <:expr< let module Array = struct let get _ _ = 5 end in [| 1 |].(0) >>"
    assert run_ocaml(macros, "let () = print_int [%m]") == "5"


def test_a_module_that_a_type_binds_ends_with_it(expand_ocaml):
    macros = "let m () = <:expr< let f : (module M : S) -> M.t = M.make in f >>"
    assert "M__1.t = M.make" in expand_ocaml(macros, "let g = [%m]", "--no-line-directives").out


def test_an_existential_type_is_the_templates(run_ocaml):
    macros = """let m e = <:expr<
        match $e$ with Box (type result) (v, f : result * _) -> f (v : result) >>"""
    main = "type box = Box : 'a * ('a -> unit) -> box let () = [%m Box (7, print_int)]"
    assert run_ocaml(macros, main) == "7"


@pytest.mark.parametrize("template, argument, name, doubt", [
    ("let open String in $e$", "length ()", "length", "under a macro's open"),
    ("let least = min in Float.(least 0. 5.)", "0", "least", "under a macro's open"),
    ("Float.(max 0. 5.)", "0", "max", "under a macro's open"),
    ("let module N = struct include String let n = $e$ end in N.n", "x", "x", "or include"),
    ("let module N = struct let x = 5 let n = $e$ end in N.n", "x", "x", "own definition"),
    ("(object val x = 5 method n = $e$ end)#n", "x", "x", "a macro's own definition"),
    ("let ( .%() ) _ _ = 0 in $e$", "x.%(0)", ".%()", "own definition"),
    ("let ( .%[;..]<- ) _ _ _ = 0 in $e$", "(x.%[0; 1] <- 2)", ".%[;..]<-", "own definition"),
    ("function Box (type t) (_ : t) -> $e$", "(A : t)", "t", "own definition"),
    ("let x = 5 in $uses_x ()$", "0", "x", "bound by another"),
    ("let z = 5 in $(fun body -> <:expr< let z = 6 in $body$ >>) (uses_z ())$", "0", "z",
     "bound by another"),
])
def test_a_name_in_doubt_is_refused(expand_ocaml, template, argument, name, doubt):
    error = expand_ocaml(f"{HELPERS} let m e = <:expr< {template} >>",
                         f"{CALLER} let _ = [%m {argument}]", status=1).err
    assert error.startswith("main.ml:9:") and f'the name "{name}"' in error and doubt in error
