// Each text is as ocamlformat's default profile has it, at a width of 30.
#include "ocaml/support.hpp"

namespace {

void keeps_layout(const std::string& text) { CHECK(show(read("str_item", text), 30) == text); }

} // namespace

TEST_CASE("parentheses that readers expect") {
    keeps_layout("let x = (a, b)");
    keeps_layout("let a, b = x");
    keeps_layout("let x = [ (a, b); (c, d) ]");
    keeps_layout("let x = [ (fun a -> a) ]");
    keeps_layout("let x = { f = (fun a -> a) }");
    keeps_layout("let x = a + (b * c)");
    keeps_layout("let x = a < b && c = d + 1");
    keeps_layout("let x = (not a) && b");
    keeps_layout("let (Some x) = y");
    keeps_layout("let f ((a, b) as c) = c");
    keeps_layout("let x = M.(a, b)");
    keeps_layout("type t [@@deriving a, b]");
}

TEST_CASE("statements have a line each") {
    keeps_layout("let x =\n  let a = 1 in\n  a");
    keeps_layout("let x =\n  let a = 1 and b = 2 in\n  a");
    keeps_layout("let x =\n  let a =\n    function_name argument\n  in\n  a");
    keeps_layout("let x =\n  a;\n  b");
    keeps_layout("let x =\n  if a then (\n    b;\n    c)\n  else d");
    keeps_layout("let x =\n  if a then first\n  else if b then second\n  else third");
    keeps_layout("let x =\n  if\n    first_condition_of_two\n    && second_condition\n  then a");
    keeps_layout("let x =\n  while a do\n    b\n  done");
    keeps_layout("let x =\n  first_step >>= fun a ->\n  second_step >>= fun b ->\n  return b");
}

TEST_CASE("cases") {
    keeps_layout("let f = function\n  | First -> 1\n  | Second -> 2");
    keeps_layout(
        "let f = function\n  | A -> (\n      match b with\n      | First -> 1\n      | Second -> "
        "2)");
    keeps_layout("let f = function\n  | One | Two | Three | Four\n  | Five ->\n      1");
    keeps_layout("let x =\n  try first_attempt ()\n  with Not_found -> 0");
}

TEST_CASE("arguments") {
    keeps_layout("let x =\n  function_name first second\n    third");
    keeps_layout("let x =\n  f a\n    (g (h first) second)\n    last");
    keeps_layout("let x =\n  List.iter xs ~f:(fun a ->\n      use_the_element a)");
    keeps_layout("let x =\n  List.iter\n    (fun a -> use_element a)\n    xs");
    keeps_layout("let x =\n  map xs (function\n    | First -> 1\n    | Second -> 2)");
    keeps_layout("let x =\n  xs\n  |> List.map (fun a ->\n      use_the_element a)");
    keeps_layout("let f =\n fun first second ->\n  combine first second");
}

TEST_CASE("data") {
    keeps_layout("let x =\n  ( first_component,\n    second_component )");
    keeps_layout("let x =\n  [\n    first; second; third_part;\n  ]");
    keeps_layout("let x =\n  [\n    first_element;\n    second_element;\n  ]");
    keeps_layout("let x =\n  {\n    r with\n    first = 1;\n    second = 2;\n  }");
    keeps_layout("let x =\n  \"words that do not fit on \\\n   one line\"");
    keeps_layout("let x =\n  \"the first line\\n\\\n  \\  an indented one\"");
}

TEST_CASE("types and items") {
    keeps_layout("val f :\n  first_type ->\n  second_type ->\n  result");
    keeps_layout("type t =\n  [ `First of int\n  | `Second of string ]");
    keeps_layout("type t = {\n  first : int; [@default 0]\n  second : int;\n}\n[@@deriving show]");
    keeps_layout("module M = struct\n  let a = 1\nend");
    keeps_layout("module M = F (struct\n  let a = 1\nend)");
    keeps_layout("module type M =\n  S\n    with type a = first\n     and type b = second");
    keeps_layout("let a = 1\nlet b = 2\n\nlet c =\n  a;\n  b\n\nlet d = 4\n\ntype t");
}

TEST_CASE("items that are printed one after another stay apart") {
    const Ref definition = ml::str_item<"let id x = x">();
    const Ref call = ml::str_item<"f 1">();
    const Ref both = read("str_item", "let id x = x;; f 1");
    CHECK(read("str_item", ml::to_string(definition) + ml::to_string(call)) == both);
}
