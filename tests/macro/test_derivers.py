"""The shipped derivers, with ppx_deriving and ppx_deriving_yojson as their judges."""

import pytest

from macro.random_types import RandomTypes
from support.tools import QUOTEC, ROOT

DERIVE = ["--derive", "show,eq,ord,yojson,string"]
# The flags of dune's default profile.
STRICT = ["-w", "@1..3@5..28@30..39@43@46..47@49..57@61..62@67@69-40", "-strict-sequence"]
OURS = ["-package", "yojson", "-pp", f"'{QUOTEC}' expand {' '.join(DERIVE)}"]
THEIRS = ["-package", "ppx_deriving.show,ppx_deriving.eq,ppx_deriving.ord,ppx_deriving_yojson"]


@pytest.fixture
def run(write, tool):
    def run_main(main, *flags):
        write("main.ml", main)
        tool("ocamlfind", "ocamlc", *flags, "-linkpkg", "main.ml", "-o", "main")
        return tool("./main").out
    return run_main


# Each value is shown, compared and written. Its JSON is read as it is, and with each part spoilt.
CHECK = r'''
let rec spoilt (json : Yojson.Safe.t) : Yojson.Safe.t list =
  let each spoil all =
    List.concat (List.mapi (fun i x ->
      List.map (fun y -> List.mapi (fun j z -> if i = j then y else z) all) (spoil x)) all) in
  `Null :: `String "no" :: match json with
  | `List all ->
      `List (List.map (fun _ -> `Assoc []) all) :: List.map (fun l -> `List l) (each spoilt all)
  | `Assoc all ->
      let members = each (fun (key, x) -> List.map (fun y -> (key, y)) (spoilt x)) all in
      List.map (fun l -> `Assoc l) ([] :: (("more", `Null) :: all) :: (all @ all) :: members)
  | _ -> []

let check show equal compare write read values =
  values |> List.iter (fun a ->
    let json = write a in
    Printf.printf "%s\n%s\n" (show a) (Yojson.Safe.to_string json);
    List.iter (fun b -> Printf.printf "%b %d " (equal a b) (compare a b)) values;
    (match read (Yojson.Safe.from_string (Yojson.Safe.to_string json)) with
     | Ok b -> assert (write b = json)
     | Error path -> failwith path);
    List.filteri (fun i _ -> i < 40) (spoilt json) |> List.iter (fun json ->
      print_endline (match read json with Ok b -> show b | Error path -> path)))

let pp_int = Format.pp_print_int and equal_int = Int.equal and compare_int = Int.compare
let int_to_yojson n = `Int n
let int_of_yojson = function `Int n -> Ok n | _ -> Error "int"
'''


@pytest.mark.unsanitized
@pytest.mark.parametrize("seed", range(2))
def test_random_types_give_what_ppx_deriving_gives(run, seed):
    types = RandomTypes(seed)
    main = CHECK + "".join(types.group(1 + i % 3) for i in range(15))
    for index, (name, has_parameter, _) in enumerate(types.declared):
        functions = [("show_" + name, "pp_int"), ("equal_" + name, "equal_int"),
                     ("compare_" + name, "compare_int"), (name + "_to_yojson", "int_to_yojson"),
                     (name + "_of_yojson", "int_of_yojson")]
        given = " ".join(f"({own} {of_int if has_parameter else ''})" for own, of_int in functions)
        main += f"let () = check {given} [ {'; '.join(types.values(index, 4))} ]\n"
    ours = run(main, *OURS, *STRICT)
    assert ours.splitlines() == run(main, *THEIRS).splitlines() and len(ours) > 10_000


def test_the_rarer_forms_give_what_ppx_deriving_gives(run):
    main = CHECK + r'''
    module Inner = struct
      type base = [ `A | `B of int ] [@@deriving show, eq, ord, yojson]
      type t = Leaf [@name "leaf"] | Big of (int64 [@encoding `string])
      [@@deriving show, eq, ord, yojson { exn = true }]
    end
    type wide = [ Inner.base | `C of Inner.t ] [@@deriving show, eq, ord, yojson]
    type same = Inner.t = Leaf | Big of int64 [@@deriving show]
    type +'a nested = End | More of 'a * ('a * 'a) nested [@@deriving show, eq, ord, yojson]
    type loose = { kept : int [@yojson.key "k"]; hex : int [@to_yojson fun n -> `Int (n + 1)]
                                                           [@of_yojson fun _ -> Ok 1] }
    [@@deriving show { with_path = false }, eq, ord, yojson { strict = false; meta = true }]
    type odd = F of (int -> int) | R of (int, string) result | L of int Lazy.t
      | P of int * int [@printer fun out (a, b) -> fprintf out "%d/%d" a b]
      | Q of { n : int } [@printer fun out n -> fprintf out "%d" n]
      | S of (int nested [@polyprinter fun _ out _ -> fprintf out "poly"])
    [@@deriving show]
    type held = (int, string) result * int lazy_t [@@deriving eq, ord]

    let () =
      check show_wide equal_wide compare_wide wide_to_yojson wide_of_yojson
        [ `A; `B 1; `C Inner.Leaf ];
      check (show_nested pp_int) (equal_nested ( = )) (compare_nested compare)
        (nested_to_yojson int_to_yojson) (nested_of_yojson int_of_yojson)
        [ End; More (1, More ((2, 3), End)) ];
      check show_loose equal_loose compare_loose loose_to_yojson loose_of_yojson
        [ { kept = 1; hex = 1 } ];
      List.iter print_endline
        (show_same (Inner.of_yojson_exn (Inner.to_yojson (Big 5L))) :: Yojson_meta_loose.keys
         @ List.map show_odd [ F succ; R (Ok 1); R (Error "e"); L (lazy (succ 1)); L (lazy 1);
                               P (1, 2); Q { n = 3 }; S End ]);
      print_int (compare_held (Ok 1, lazy 1) (Error "", lazy 1));
      print_string ([%show: int option list] [ Some 1 ]);
      print_int ([%ord: int list] [ 1 ] [])'''
    assert run(main, *OURS) == run(main, *THEIRS)


def test_the_users_own_names_do_not_matter(run):
    main = '''
    module List = struct type t = Nil end
    module Format = struct end
    module Array = struct end
    module Own = struct
      let ( = ) _ _ = assert false and ( && ) _ _ = assert false and compare _ _ = assert false
      type bool = No | Yes and 'a option = None | Some of 'a | Error and result = Ok of string
      [@@deriving show { with_path = false }, eq, ord, yojson]
      type string = Text [@@deriving show, eq, ord, yojson, string]
      type t = { flag : bool; maybe : int option; all : (result * string) array list }
      [@@deriving show { with_path = false }, eq, ord, yojson]
    end
    let x = Own.{ flag = Yes; maybe = Error; all = [ [| (Ok "k", Text) |] ] }
    let () =
      assert (Own.equal x (Result.get_ok (Own.of_yojson (Own.to_yojson x))));
      assert (Own.compare x { x with flag = No } > 0 && Own.string_of_string_opt "" = None);
      print_string (Own.show x)'''
    assert run(main, *OURS, *STRICT, "-w", "-32-37-60") == (
        '{ flag = Yes; maybe = Error; all = [[|((Ok "k"), Main.Own.Text)|]] }')


def test_signatures_and_unusual_declarations(run):
    main = '''
    module M : sig
      type 'a t [@@deriving show, eq, ord, yojson { exn = true }]
      type colour = private Red | Sky [@@deriving string]
      val one : 'a -> 'a t
    end = struct
      type 'a t = One of 'a [@@deriving show, eq, ord, yojson { exn = true }]
      type colour = Red | Sky [@name "sky blue"] [@@deriving string]
      let one x = One x
    end
    type id = private int [@@deriving show, eq, ord, to_yojson]
    type empty = | [@@deriving show, eq, ord, yojson, string]
    type _ phantom = Phantom [@@deriving show, eq, ord, yojson]
    type 'a only = Only of 'a constraint 'a = int [@@deriving show, eq]
    type t = int [@@deriving show, eq]
    module N = struct type nonrec t = t list [@@deriving show, eq] end
    type a = A of b [@@deriving show { with_path = false }] and b = B [@@deriving show]
    let () =
      print_string (M.show Format.pp_print_int (M.one 1) ^ N.show [ 1 ] ^ show_a (A B));
      print_string (M.colour_to_string (M.colour_of_string "sky blue"))'''
    assert run(main, *OURS, *STRICT) == "(Main.M.One 1)[1](A Main.B)sky blue"


def test_a_missing_function_is_reported_at_its_field(write, tool):
    write("main.ml", "type u = U\ntype t = {\n  a : int;\n  b : u list;\n}\n[@@deriving eq]\n")
    error = tool("ocamlfind", "ocamlc", *OURS, "-c", "main.ml", status=2).err
    assert 'File "main.ml", line 4,' in error and "Unbound value equal_u" in error


@pytest.mark.parametrize("main, message", [
    ("type t [@@deriving show]", "show cannot be derived for an abstract type"),
    ("type t = { f : int -> int } [@@deriving eq]", "eq cannot be derived for int -> int"),
    ("type t = x:int * int [@@deriving ord]", "ord cannot be derived for x:int * int"),
    ('type t = external "a" [@@deriving show]', "show cannot be derived for an abstract type"),
    ("type t = A of int [@@deriving string]", "constructors that have no arguments"),
    ('type t = A | B [@name "A"] [@@deriving string]', "two constructors have the text A"),
    ("type t = A [@@deriving show { with_paht = true }]", "show has no such option"),
    ("type t = { a : int [@key 1] } [@@deriving yojson]", "[@key] needs a string"),
    ("exception E [@@deriving ord]", "expected the declaration of a type"),
])
def test_faults(write, quotec, main, message):
    error = quotec("expand", write("main.ml", main).name, *DERIVE, status=1).err
    assert error.startswith("main.ml:1:") and message in error


def test_only_the_named_derivers_run(write, quotec):
    write("main.ml", "type t = A [@@deriving show, eq]")
    output = quotec("expand", "main.ml", "--derive", "eq").out
    assert "[@@deriving show" in output and "equal" in output
    assert 'did you mean "show"' in quotec("expand", "main.ml", "--derive", "shw", status=2).err


def test_a_copy_is_an_ordinary_script(write, quotec):
    write("main.ml", "type t = A of int list [@@deriving ord]")
    copied = quotec("expand", "main.ml", "--macros", ROOT / "gen/derive/ord.ml").out
    assert "let rec compare" in copied and copied == quotec("expand", "main.ml", *DERIVE).out


def test_declarations_come_apart(write, quotec):
    write("gen.ml", '''
        open Decl
        let item = <:str_item<
          type nonrec (+'a, -!_) t = 'a M.u = private A of { mutable f : 'b. 'b [@key "k"] }
            | B : int -> (int, int) t constraint 'a = int [@@flag]
          and r = [> `T of int | base ] >>
        let () = match Decl.of_item item with
          | [ { name = "t"; is_nonrec = true; is_private = true; manifest = Some manifest;
                parameters = [ { variable = Some "a"; variance = Covariant; injective = false };
                               { variable = None; variance = Contravariant; injective = true } ];
                body = Variant [ { arguments = Inline [ field ]; result = None; _ };
                                 { arguments = Positional [ _ ]; result = Some _; _ } ];
                constraints = [ (<:ctyp< 'a >>, <:ctyp< int >>) ];
                attributes = [ { key = "flag"; payload = None; _ } ]; _ } as t;
              { body = Abstract; manifest = Some rows; _ } ] -> (
              match (Decl.shape manifest, Decl.shape rows, field) with
              | Named (Some _, "u", [ _ ]), Tags (At_least, [ Tag ("T", [ _ ], []); Inherit _ ]),
                { label = "f"; is_mutable = true; quantified = [ "b" ];
                  field_attributes = [ { payload = Some <:expr< "k" >>; _ } ]; _ } ->
                  Tree.print (Decl.to_type t)
              | _ -> ())
          | _ -> ()''')
    assert quotec("run", "gen.ml").out == "('a, _) t\n"


def test_the_value_of_an_inherited_row_hides_no_name_of_the_user(run):
    assert run(r"""
        let inherited__1 = "a" and x = "b"
        type a = [ `A ] [@@deriving show]
        type b = [ (a [@printer fun out _ -> fprintf out "%s%s" inherited__1 x]) | `B ]
        [@@deriving show]
        let () = print_string (show_b `A)""", *OURS) == "ab"
