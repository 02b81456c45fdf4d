#include "ocaml/support.hpp"

namespace {

std::string reprint(const std::string& text, std::size_t width = 40) {
    return show(read("str_item", text), width);
}

/// Checks that this is how the text is laid out.
void stays(std::string_view text) {
    const std::string expected(quote::trim(text));
    CHECK(reprint(expected) == expected);
}

std::string parse_error(const std::string& text, ml::Version version = {}) {
    return refusal([&] { read("str_item", text, version); });
}

} // namespace

TEST_CASE("what does not fit has a line for each case, field or statement") {
    stays(R"(
type t =
  | Short
  | Long of
      first_argument * second_argument
  | Record of {
      mutable first : int;
      second : string;
    }

let f x = function
  | First_constructor _
  | Second_constructor _ ->
      if x then (
        first ();
        second ())
      else third ()
  | _ ->
      let r =
        {
          first_field = 1;
          second_field = 2;
        }
      in
      List.iter
        (fun element -> use element r)
        the_elements)");
}

TEST_CASE("only customary parentheses are kept") {
    CHECK(reprint("let (x) = ((1 + (2 * 3)));; let f = (fun x -> (x));;") ==
          "let x = 1 + (2 * 3)\nlet f = fun x -> x");
    stays("let a = 1;;\n\nprint_int a");
    stays("let s = (\"é ✓\\n\", {x|raw \\|x}, 0xFF)");
}

TEST_CASE("comments stay with their items, cases and fields") {
    stays(R"(
(* A header. *)

(** Documents [t]. *)
type t = {
  (* Before. *)
  a : int;  (** Beside. *)
}

let f = function
  (* First. *)
  | A -> 1 (* One. *)
  | B -> 2)");
    CHECK(reprint("      (* a\n\n         b *)\n      let x = 1") == "(* a\n\n   b *)\nlet x = 1");
}

TEST_CASE("a file as people save it reads as a clean one") {
    CHECK(reprint("\xEF\xBB\xBF(* a\r\n b *)\r\nlet x = 1  \r\n\r\n") == "(* a\n b *)\nlet x = 1");
}

TEST_CASE("an error says what was expected") {
    CHECK(parse_error("let x = (1") == R"x(expected ")", but found the end of the input)x");
    CHECK(parse_error("let f = function") == "expected a case, but found the end of the input");
    CHECK(parse_error("type t = { a int }") == R"(expected ":", but found "int")");
    CHECK(parse_error("let s = \"a") == "this string never ends");
    CHECK(parse_error("let _ = C a b") ==
          "a constructor takes one argument; write several as (a, b)");
    CHECK(parse_error("type t = < a : b .. >") == R"(expected ">", but found "..")");
    CHECK(parse_error("let { a _ } = r") == R"(expected "}", but found "_")");
    CHECK_THAT(parse_error("let f effect = 1"), ContainsSubstring("a keyword since OCaml 5.3"));
}

TEST_CASE("syntax that the chosen release lacks is refused, in and out") {
    CHECK(parse_error("let \\#type = 1", {4, 14}) == "raw identifiers need OCaml 5.2");
    CHECK_THAT(parse_error("let _ = s.[0] <- c"), ContainsSubstring("Bytes.set"));
    CHECK(parse_error("let _ = s.[0] <- c", {4, 14}) == "no error");
    const Ref old = read("str_item", "let effect = 1", {4, 13});
    CHECK(show(old) == "let \\#effect = 1");
    const Ref handler = read("patt", "effect E, k");
    CHECK(refusal([&] {
              ml::to_string(handler, {80, {5, 2}});
          }) == "an effect pattern needs OCaml 5.3");
}
