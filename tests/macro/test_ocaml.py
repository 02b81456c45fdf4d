"""Script macros in OCaml files."""

import os
import re

import pytest


def test_every_kind_of_call(run_ocaml):
    macros = '''
        let answer () = <:expr< $int:6 * 7$ >>
        let minus a b = <:expr< $a$ - $b$ >>
        let assert_ e = <:expr< $str:Tree.to_string e$ >>
        let pair t = <:ctyp< $t$ * $t$ >>
        let first p = <:patt< ($p$, _) >>
        let counter () = <:module_expr< struct let start = 3 end >>
        let say e = <:expr< print_string $e$ >>
        let twice items = <:str_item< $items$ $items$ >>
        let drop _ = []
        let member () = <:class_str_item< method size = 9 >>
        let some = function
          | <:expr< let $p$ = $e$ in $body$ >> -> <:expr< Option.bind $e$ (fun $p$ -> $body$) >>
        let count n = match Tree.value n with
          | 0 -> <:expr< [] >>
          | n -> <:expr< $int:n$ :: [%count $int:n - 1$] >>'''
    main = '''
        let pair : [%pair: int] = [%minus [%answer], 1 + 1], [%minus (abs 5) 2] * 2
        let [%first? a] = pair
        module M = [%counter]
        [%%say "a"]
        let%twice () = print_string "b";; (* more *)
        print_string "c"
        [%%drop let a = 0]
        let o = object [%%member] end
        let sum = let%some x = Some 1 in let%some y = Some 2 in Some (x + y)
        let () =
          List.iter (Printf.printf " %d")
            ([a; snd pair; M.start; o#size; Option.get sum] @ [%count 2]);
          print_string [%assert a>1]'''
    assert run_ocaml(macros, main) == "abbc 40 6 3 9 3 2 1a>1"


ARGUMENTS = '''
    let pair a b = <:expr< [$a$; $b$] >>
    let each x xs body = <:expr< List.map (fun $x$ -> $body$) $xs$ >>
    let some p e body = <:expr< match $e$ with Some $p$ -> $body$ | None -> None >>
    let delay p e = <:str_item< let $p$ = lazy $e$ >>
    let steps a = [<:expr< f $a$ >>; a]
    let one () = <:expr< $term:Some [1]$ >>
    let hidden e = let x = <:expr< x >> in <:expr< let $x$ = 1 in $x$ + $e$ >>'''


@pytest.mark.parametrize("call, expansion", [
    ("[%pair true (f x)]", "[ true; f x ]"),
    ("[%pair None x]", "[ None; x ]"),
    ("[%pair `A x]", "[ `A; x ]"),
    ("[%pair [] x]", "[ []; x ]"),
    ("[%pair a > 1; f x]", "[ a > 1; f x ]"),
    ("[%pair a, f x; g y]", "[ a; (f x; g y) ]"),
    ("[%each (a, Some b) xs (a + b)]", "Stdlib.List.map (fun (a, Some b) -> a + b) xs"),
    ("let%some x = e in f x", "match e with Some x -> f x | None -> None"),
    ("let%delay x = 1", "let x = lazy 1"),
    ("[%delay x, 1]", "let x = lazy 1"),
    ("let _ = g [%steps a]", "let _ = g (f a; a)"),
    ("let [%one] = x", "let Some [ 1 ] = x"),
    ("[%hidden x]", "let x__1 = 1 in Stdlib.( + ) x__1 x"),
])
def test_spellings_of_a_call(expand_ocaml, call, expansion):
    printed = expand_ocaml(ARGUMENTS, call, "--no-line-directives").out
    assert printed.replace(";;", "").split() == expansion.split()


HYGIENE = [
    ("let x = 10 in x + $e$", "x", 11),
    ("let x = x + 10 in x + $e$", "x", 12),
    ("(let x = 10 in x) + x + $e$", "x", 12),
    ("let rec x n = if n = 0 then $e$ else x (n - 1) in x 3", "x", 1),
    ("(fun x -> x + $e$) 10", "x", 11),
    ("let f ~x ?(y = x) () = x + y + $e$ in let x = 10 in f ~x ()", "x + y", 23),
    ("let f ?(x = x + 10) () = x + $e$ in f ()", "x", 12),
    ("match (10, 20) with (x, 0 | _, x) as y when x > 0 -> x + fst y + $e$ | _ -> x", "x + y", 33),
    ("let r = ref 0 in for x = x to 3 do r := !r + x * $e$ done; !r", "x", 6),
    ("let contents = 10 in let { contents } = { contents } in contents + $e$", "contents", 13),
    ("let ( + ) = ( * ) in 10 + $e$", "x + y", 30),
    ("let ( let* ) a f = f a in let* x = x + 10 in x + $e$", "x", 12),
    ("let x = 5 in let module M = struct let y = x let x = 10 let z = x end in M.y + M.z + $e$",
     "x", 16),
    ("let x = 5 in (object (y) val x = x * 2 method a = x method b = y#a + $e$ end)#b", "y", 12),
    ("try failwith \"abc\" with Failure x -> String.length x + $e$", "x", 4),
    ("let $lid:\"x\"$ = 10 in let y = 5 in y + $e$", "x + y", 17),
    ("let x = 10 in x + $lid:\"x\"$ + $e$", "0", 11),
    ("let x = 10 in [%m0 x + $e$]", "x", 21),
    ("(fun $<:patt< x >>$ -> $<:expr< x + $e$ >>$) 10", "x", 11),
    ("$let loc = Tree.loc e in <:expr@loc< let x = 10 in x + $e$ >>$", "x", 11),
    ("let z = 10 in z + $e$", "z__1", 14),
]


def test_hygiene(run_ocaml):
    macros = "".join(f"let m{i} e = <:expr< {case[0]} >>\n" for i, case in enumerate(HYGIENE))
    calls = "".join(f'let () = Printf.printf "%d " [%m{i} {case[1]}]\n'
                    for i, case in enumerate(HYGIENE))
    printed = run_ocaml(macros, "let x = 1 and y = 2 and contents = 3 and z__1 = 4\n" + calls)
    assert list(map(int, printed.split())) == [case[2] for case in HYGIENE]


def test_definitions_labels_and_fields_keep_their_names(expand_ocaml):
    macros = "let m () = <:str_item< let rec f ~x { y } = let z = x in f ~x:z { y } >>"
    assert expand_ocaml(macros, "[%%m]", "--no-line-directives", "--width", "99").out.split() == (
        "let rec f ~x:x__1 { y = y__1 } = let z__1 = x__1 in f ~x:z__1 { y = y__1 }".split())


DERIVERS = '''
    let derive_size = function <:str_item< type $lid:t$ = $list:cs$ >> ->
      <:str_item< let $lid:t ^ "_size"$ = $int:List.length cs$ >>
    let derive_size_sig = function <:sig_item< type $lid:t$ = $list:_$ >> ->
      <:sig_item< val $lid:t ^ "_size"$ : int >>
    let derive_note item options = <:str_item< let () = print_string $str:Tree.to_string options$ >>
'''


def test_derivers(run_ocaml):
    main = '''
        module M : sig type t = A | B [@@deriving size] end = struct
          type t = A | B [@@deriving size, note { a = 1 }]
        end
        type u = U [@@deriving note] and v = V [@@deriving note]
        exception E [@@deriving note 7]
        let () = print_int M.t_size'''
    assert run_ocaml(DERIVERS, main) == "{ a = 1 }()72"


def test_an_interface(write, quotec):
    write("macros.ml", DERIVERS)
    write("a.mli", "type t = A [@@deriving size]\n")
    assert "val t_size : int" in quotec("expand", "a.mli", "--macros", "macros.ml").out


def words_of(printed):
    """Without what the expander puts around derived items."""
    return re.sub(r"include (struct|sig)\s+\[@@@.*\]|\bend\b", "", printed).split()


def test_a_signature_without_a_deriver_of_its_own(write, quotec):
    write("macros.ml", '''
        let derive_a = function <:sig_item< type $lid:t$ = $list:_$ >> -> <:sig_item< val a : t >>
        let derive_b _ = <:str_item< let b = 1 >>''')
    write("a.mli", "type hidden [@@deriving a]\ntype t = A [@@deriving a, b]\n")
    result = quotec("expand", "a.mli", "--macros", "macros.ml", "--no-line-directives")
    assert words_of(result.out) == (
        "type hidden [@@deriving a] type t = A [@@deriving b] val a : t".split())
    assert re.findall(r"a.mli:(\d+):\d+: warning: this signature needs a (\w+)", result.err) == [
        ("1", "derive_a_sig"), ("2", "derive_b_sig")]


def test_other_names_are_left(expand_ocaml):
    macros = DERIVERS + "let unless a b = <:expr< if not $a$ then $b$ >>"
    main = "type t = A [@@deriving show, size, eq ~a]\nlet%lwt x = [%other.name [%unless a, b]]"
    result = expand_ocaml(macros, main, "--no-line-directives")
    assert words_of(result.out) == ("type t = A [@@deriving show, eq ~a] let t_size = 1 "
                                    "let%lwt x = [%other.name if not a then b]").split()
    assert result.err == ""
    slip = expand_ocaml(macros, "let _ = [%unles a, b]")
    assert "[%unles a, b]" in slip.out
    assert slip.err.startswith("main.ml:1:9: warning:") and 'did you mean "unless"?' in slip.err


LINES = '''
    let both a b = <:expr<
      let first = $b$ in

      ($a$, first) >>
    let derive_none _ = <:str_item< let none = () >>
    let wrong () = <:expr< 1 + "one" >>
    let fail () = <:expr< raise Exit >>
    let documented () = <:str_item< $doc:"One.\\n\\n\\nTwo."$ let made = 1 >>'''


@pytest.mark.parametrize("main, place", [
    ("let a = 1\nlet b =\n  [%wrong]", '"main.ml", line 3,'),
    ("let a = [%both\n  missing,\n  2]", '"main.ml", line 2,'),
    ("let a = [%both 1,\n  2]\n\nlet b = missing", '"main.ml", line 4, characters 8-15'),
    ("let a = [%both 1, 2] let b = missing", '"main.ml", line 1, characters 29-36'),
    ("\ufefflet a = [%both 1,\r\n 2]\r\nlet b = missing\r\n", '"main.ml", line 3, characters 8-15'),
    ("let a = [%both 1,\n     1 + missing]", '"main.ml", line 2, characters 9-16'),
    ("module M = struct\n type t [@@deriving none]\n let a  =  missing end",
     '"main.ml", line 3, characters 11-18'),
    ('# 40 "lexer.mll"\nlet a =\n  [%wrong]', '"lexer.mll", line 41,'),
    ('# 40 "lexer.mll"\nlet a = [%both 1, 2]\nlet b = missing', '"lexer.mll", line 41,'),
    ('let s = {|\n# 40 "no.ml"\n|}\nlet a = [%wrong]', '"main.ml", line 4,'),
])
def test_the_compilers_errors_have_the_users_lines(compile_ocaml, main, place):
    assert place in compile_ocaml(LINES, main, status=2).err


def test_backtraces_have_the_users_lines(compile_ocaml, tool):
    compile_ocaml(LINES, "let f () =\n  [%fail]\n\nlet _ = [%both 1,\n  1 + f ()]")
    trace = tool("./main", status=2, env={**os.environ, "OCAMLRUNPARAM": "b"}).err
    assert re.findall(r'file "(.*?)", line (\d+)', trace) == [("main.ml", "2"), ("main.ml", "5")]


def test_doc_comments_stay_with_their_items(compile_ocaml):
    main = '''(* A header
        *)
        (* in two comments. *)

        (** The module. *)

        (** Before,
            on two lines. *)
        let a = [%both 1, 2]

        let b = [%both 1, 2] (** After. *)

        (** A heading. *)

        module M = struct
          (** Inside. *) let c = [%both 1, 2]

          type t = {
            (* Plain. *)
            f : int; (** A field. *)
          }
        end

        type u = A | B (** A constructor. *) [@@deriving size]

        type%same v = C | D (** The last one. *)

        [%%documented]

        (** The end. *)'''
    macros = LINES + DERIVERS + "let same item = item"
    tree = compile_ocaml(macros, main, "-w", "@50", "-dsource").err
    assert (tree.count("ocaml.doc"), tree.count("ocaml.text")) == (7, 3)


@pytest.mark.parametrize("macro, main, place, message", [
    ('let m _ =\n  failwith "no"', "let _ = [%m 1]", "macros.ml:2:3:", "the macro m failed: "),
    ("let m a b = a", "let _ = [%m 1 + 2]", "macros.ml:1:5:", "takes 2 arguments, but is given 1"),
    ("let m p e b = b", "let%m rec x = 1 in x", "macros.ml:1:5:", "but is given 1"),
    ("let m p = <:expr< fun $p$ -> 1 >>", "[%m f x]", "macros.ml:1:23:", "expected a pattern"),
    ("let m a = a", "let _ = [%m]", "macros.ml:1:5:", "takes 1 argument, but is given 0"),
    ("let m () = <:ctyp< int >>", "let _ = [%m]", "macros.ml:1:5:", "expected an expression"),
    ('let m () = "text"', "let _ = [%m]", "macros.ml:1:5:", "it is a string"),
    ("let m () = 42", "let _ = [%m]", "macros.ml:1:5:", "the macro m failed: "),
    ("let m () = exit 0", "let _ = [%m]", "macros.ml:1:5:", "exit"),
    ("let m () = <:erl.expr< a >>", "let _ = [%m]", "macros.ml:1:5:", "cannot stand here"),
    ("let rec m () = 1 + m ()", "let _ = [%m]", "macros.ml:1:", "stack is full"),
    ("let m () = <:expr< [%n 1] >>\nlet n () = []", "let _ = [%m]", "macros.ml:2:5:",
     "the call is in what m returned"),
    ("let derive_d t = []", "type t [@@deriving d { a }]", "macros.ml:1:5:", "its options"),
    ("let m () = []", "[%%m] [@@inline]", "macros.ml:1:5:", "would be lost"),
])
def test_faults(expand_ocaml, macro, main, place, message):
    result = expand_ocaml(macro, main, status=1)
    assert result.err.startswith("main.ml:1:") and place in result.err and message in result.err
    assert result.out == ""


def test_what_a_script_prints_is_not_output(expand_ocaml):
    result = expand_ocaml('let () = print_string "a"\nlet m () = print_string "b"; <:expr< 1 >>',
                          "let x = [%m]", "--no-line-directives")
    assert (result.out, result.err) == ("let x = 1", "ab")


def test_trace(expand_ocaml):
    macros = "let outer e = <:expr< [%inner $e$] + 1 >>\nlet inner e = <:expr< - $e$ >>"
    assert expand_ocaml(macros, "let x = [%outer y]", "--trace").err == (
        "main.ml:1:9: expanding outer at depth 1\n     [%outer y]\n  => [%inner y] + 1\n"
        "main.ml:1:9: expanding inner at depth 2\n     [%inner y]\n  => -y\n")


def test_a_macro_knows_its_surroundings(write, quotec):
    write("macros.ml", '''
        let where () =
          let types = Tree.find_all "type_decl" (Tree.concat (Macro.earlier ())) in
          let names = List.map (fun t -> (List.hd (Decl.of_item t)).Decl.name) types in
          let defined = List.filter_map Macro.defined [ "A"; "B"; "C" ] in
          let line = string_of_int (Loc.start_line (Macro.loc ())) in
          <:expr< $str:String.concat " " (line :: Macro.module_path () @ names @ defined)$ >>
        let made () = <:str_item< type made >>''')
    write("main.ml",
          "type a [%%made]\nmodule M = struct type b let x = [%where] type c end\ntype d")
    result = quotec("expand", "main.ml", "--macros", "macros.ml", "-D", "A=1", "-D", "B")
    assert '"2 Main M a made b 1 true"' in result.out


def test_arities_dotted_names_and_attributes(run_ocaml):
    macros = '''
        let log e = <:expr< print_int $e$ >>
        let log'2 a b = <:expr< print_int ($a$ * $b$) >>
        let json__of e = <:expr< string_of_int $e$ >>
        let attribute_times e n = <:expr< $e$ * $n$ >>
        let attribute_again item = <:str_item< $item$ $item$ >>'''
    main = '''
        let () = [%log succ 1]; [%log 2, 3]; print_string [%json.of (2 [@times 4] [@other])]
        let () = print_string "!" [@@again]'''
    assert run_ocaml(macros, main) == "268!!"


def test_each_declaration_has_its_options(run_ocaml):
    macros = '''let derive_show item _ =
        let show it = Tree.to_string (Macro.options it.Decl.tree) in
        let all = String.concat "" (List.map show (Decl.of_item item)) in
        <:str_item< let () = print_string $str:all$ >>'''
    main = "type a [@@deriving show 1] and b and c [@@deriving show 2] and d"
    assert run_ocaml(macros, main) == "1222"


def test_derived_code_draws_no_warning(compile_ocaml):
    macros = "let derive_d _ = <:str_item< type u = U let rec f x = let y = 1 in 2 >>"
    main = "module M : sig end = struct type t = int [@@deriving d] let (_ : t) = 1 end"
    assert compile_ocaml(macros, main, "-w", "@26..39").err == ""


@pytest.mark.parametrize("call, advised", [
    ("[%m x > 1 f y]", True), ("[%m f x y]", True), ("[%m true]", False), ("[%m a, f b, c]", False),
])
def test_commas_are_advised_only_if_they_lack(expand_ocaml, call, advised):
    assert ("put commas" in expand_ocaml("let m a b = a", call, status=1).err) == advised


BAD_CALLS = '''
    let small e = if Tree.value e < 10 then e else Tree.error e "too large"
    let derive_bad item = Tree.error item "no"
    let derive_good _ = <:str_item< let good = 1 >>'''


def test_every_bad_call_is_reported(expand_ocaml, write, ocamlc):
    main = "let a = [%small 10],\n[%small 11]\ntype t [@@deriving bad, good]\nlet c = [%small 3]"
    result = expand_ocaml(BAD_CALLS, main, status=1)
    assert re.findall(r"main.ml:(\d+):\d+: error", result.err) == ["1", "2", "3"]
    assert result.out == ""
    embedded = expand_ocaml(BAD_CALLS, main, "--embed-errors")
    assert embedded.err == "" and embedded.out.count("ocaml.error") == 3
    assert "let good = 1" in embedded.out
    error = ocamlc("-c", write("out.ml", embedded.raw), status=2).err
    assert 'File "main.ml", line 1' in error and "too large" in error


@pytest.mark.parametrize("macros, main", [("let m = (", "let a = 1"), ("", "let a = (")])
def test_other_errors_are_embedded_too(expand_ocaml, macros, main):
    assert "[%%ocaml.error" in " ".join(expand_ocaml(macros, main, "--embed-errors").out.split())
