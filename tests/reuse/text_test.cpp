#include <algorithm>
#include <string>
#include <vector>

#include "quote/detail/syntax/reuse/loan.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"

namespace {

using namespace quote;

/// A file in either language, and ways to edit it that give the printed result.
class File {
public:
    File(const Language& language, const std::string& name, std::string text)
        : language_(language),
          settings_{.release = language_.releases.back().number},
          items_(language_.grammar.parse(Location(Source(name, std::move(text))),
                                         tag_of_file(language_, name), settings_.release)) {}

    File& with_directives() {
        settings_.line_directives = true;
        return *this;
    }
    const Ref& items() const { return items_; }
    std::string print(const Ref& tree) const {
        return collect([&](Sink sink) { language_.print(tree, sink, settings_); });
    }
    std::string same() const { return print(items_); }

    /// Replaces each match of `from` by `to`, whose holes have the same names.
    std::string replace(const std::string& from, const std::string& to,
                        std::string_view tag = "") const {
        const Template pattern = read(from, tag);
        const Template result = read(to, tag);
        const Role role(language_, find_tag(tag_or_expression(tag)).root.sort);
        return print(rewrite(items_, role, [&](const Ref& node) {
            std::vector<Ref> bound(pattern.holes().size());
            if (!pattern.match(node, bound)) return node;
            std::vector<Ref> slots;
            for (std::size_t i = 0; i < result.holes().size(); ++i) {
                std::size_t k = 0;
                while (pattern.name(k) != result.name(i)) ++k;
                slots.push_back(bound[k]);
            }
            return result.fill(slots);
        }));
    }

    /// Rearranges the longest list. Each digit of `order` is an old element, and `+` is `added`.
    std::string arrange(std::string_view order, const std::string& added = "",
                        std::string_view tag = "") const {
        const Ref* parent = nullptr;
        const Ref* list = &items_;
        visit(items_, [&](const Ref& node) {
            for (const Ref& field : node.fields()) {
                if (field.elements().size() <= list->elements().size()) continue;
                parent = &node;
                list = &field;
            }
            return true;
        });
        std::vector<Ref> elements;
        for (const char each : order) {
            elements.push_back(each == '+'
                                   ? read(added, tag).fill({})
                                   : list->elements()[static_cast<std::size_t>(each - '0')]);
        }
        const Ref run = Ref::of_runs(elements);
        if (parent == nullptr) return print(run);
        const auto index = static_cast<std::size_t>(list - parent->fields().data());
        return print(rewrite(items_, [&](const Ref& node) {
            return node.identical(*parent) ? detail::with_field_at(node, index, run) : node;
        }));
    }

private:
    std::string_view tag_or_expression(std::string_view tag) const {
        return tag.empty() ? language_.tags.front().name : tag;
    }
    Template read(const std::string& text, std::string_view tag) const {
        return {language_, tag_or_expression(tag), Location(Source("rule", text))};
    }

    const Language& language_;
    PrintSettings settings_;
    Ref items_;
};

File ml(std::string text) { return {ocaml::language(), "a.ml", std::move(text)}; }
File erl(std::string text) { return {erlang::language(), "a.erl", std::move(text)}; }

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

} // namespace

TEST_CASE("an unchanged file is its own bytes") {
    for (const char* text : {"", " \n\n", ";;", "(* only *)\n\n",
                             "\xEF\xBB\xBFlet\tx = (( 0x1F ));;\r\n;; f  \"\\065\"",
                             "let s = \"caf\xE9\" (* \xE9 *)\n"}) {
        CHECK(ml(text).same() == text);
    }
    for (const char* text :
         {"", "\n", "% only", "f( ) ->\t(( 16#ff )) .\r\n\r\n", "#!/bin/escript\nmain(_)->ok.",
          "%% coding: latin-1\nf() -> '\xE9'.\n"}) {
        CHECK(erl(text).same() == text);
    }
}

TEST_CASE("reformat lays out all, and a template's own text is never kept") {
    CHECK(ocaml::to_string(ml("let  x=(1)").items(), {.reformat = true}) == "let x = 1\n");
    CHECK(erlang::to_string(erl("-doc  ?TEXT.").items(), {.reformat = true}) == "-doc ?TEXT.\n");
    CHECK(ocaml::to_string(ml(" \n").items(), {.reformat = true}).empty());
    CHECK(ml("let  x = f  (a+b)").replace("f $x$", "g   (( $x$ ))") == "let  x = g (a+b)");
}

TEST_CASE("new code gains the parentheses that it needs, and uses those that are there") {
    CHECK(ml("let x = 2  * f a").replace("f $x$", "$x$ + 1") == "let x = 2  * (a + 1)");
    CHECK(ml("let x = 2 * ( f a )").replace("f $x$", "$x$ + 1") == "let x = 2 * ( a + 1 )");
    CHECK(ml("let x = g begin f a end").replace("f $x$", "$x$ + 1") == "let x = g begin a + 1 end");
    CHECK(ml("let x = ( @ ) a  b").replace("a", "f a") == "let x = ( @ ) (f a)  b");
    CHECK(erl("f(L) ->  2 * g( L ).").replace("g($x$)", "1 + $x$") == "f(L) ->  2 * (1 + L).");
    CHECK(erl("f(L) ->  h( g(L) ).").replace("g($x$)", "1 + $x$") == "f(L) ->  h( 1 + L ).");
}

TEST_CASE("an unchanged neighbour gains parentheses when it now needs them") {
    CHECK(ml("let x = f (1  + let y = 2 in  y)").replace("f $x$", "$x$ - 3") ==
          "let x = 1  + (let y = 2 in  y) - 3");
    CHECK(ml("let f = function A  -> 1 | B -> match  x with C -> 2").arrange("10") ==
          "let f = function B -> (match  x with C -> 2) | A  -> 1");
}

TEST_CASE("no token is joined to the next") {
    CHECK(ml("let x = a-b").replace("b", "!r") == "let x = a- !r");
    CHECK(ml("let x = if[]then 1").replace("[]", "ok") == "let x = if ok then 1");
    CHECK(ml("type t = (int[@a:int])").replace("int", "< >", "ctyp") == "type t = (< >[@a:< > ])");
    CHECK(erl("f() -> 1-b.").replace("b", "-X") == "f() -> 1- -X.");
    CHECK(erl("f() -> X=b.").replace("b", "<<>>") == "f() -> X= <<>>.");
}

TEST_CASE("new lines have the place's margin and the file's line ends") {
    CHECK(ml("let x =\r\n\tf a\r\n").replace("f $x$", "$x$; b; c") ==
          "let x =\r\n\ta;\r\n\tb;\r\n\tc\r\n");
    CHECK(erl("f() ->\r\n\tg(a).").replace("g($x$)", "begin $x$, b end") ==
          "f() ->\r\n\tbegin\r\n\t    a,\r\n\t    b\r\n\tend.");
}

TEST_CASE("moved text moves with its margin, but the insides of strings do not") {
    CHECK(ml("let a = 1\nlet b =\n  \"x\n y\"\n")
              .replace("let b = $e$", "module M = struct let b = $e$ end", "str_item") ==
          "let a = 1\nmodule M = struct\n  let b =\n    \"x\n y\"\nend\n");
    const File file = ml("module M = struct\n  let b =\n    1  +  2\nend");
    CHECK(file.print(search<ocaml::StrItem::Element>(file.items(), [](const Ref& it) {
                         return is_any<ocaml::LetItem>(it);
                     }).front()) == "let b =\n  1  +  2\n");
}

TEST_CASE("a file keeps its frame when all its items are replaced") {
    CHECK(ml("let  a = 1;;\r\n\r\nlet  a = 2").replace("let a = $e$", "let b = $e$", "str_item") ==
          "let b = 1;;\r\n\r\nlet b = 2");
}

TEST_CASE("a Latin-1 file stays one") {
    CHECK(erl("%% coding: latin-1\nf() -> {'\xE9',  a}.").replace("a", "\"éλ\"") ==
          "%% coding: latin-1\nf() -> {'\xE9',  \"\xE9\\x{3BB}\"}.");
}

TEST_CASE("what is merged into its parent's syntax is spelled out when it changes") {
    CHECK(ml("let x = f  ~a  { a;  b }").replace("a", "1") == "let x = f  ~a:1  { a = 1;  b }");
    CHECK(ml("let f  x = a  +  b").replace("( + )", "add") == "let f  x = add a b");
    CHECK(ml("let f  x = 1").replace("fun $p$ -> $e$", "g (fun $p$ -> $e$)") ==
          "let f = g (fun x -> 1)");
    CHECK(ml("let x = match%e  a with _ -> 0").replace("a", "b") ==
          "let x = match%e  b with _ -> 0");
}

TEST_CASE("an old node is not merged into a new parent") {
    CHECK(ml("let x = f (a+b)").replace("f $x$", "$x$ + 1") == "let x = a+b + 1");
    CHECK(ml("let x = f a .b").replace("f $x$", "$x$.c") == "let x = a .b.c");
    CHECK(ml("let x = f (if  a then b)").replace("f $x$", "if c then d else $x$") ==
          "let x = if c then d else if  a then b");
    CHECK(ml("type t = (a->b) f").replace("$x$ f", "c -> $x$", "ctyp") == "type t = c -> a->b");
    CHECK(erl("f() -> g(A+B).").replace("g($x$)", "$x$ + 1") == "f() -> A+B + 1.");
}

TEST_CASE("a new name leaves the rest of its node alone") {
    CHECK(ml("open  Old\nlet v = Old.f  (x : int  Old.t)").replace("Old", "New", "ident") ==
          "open  New\nlet v = New.f  (x : int  New.t)");
}

TEST_CASE("one element of a list comes, goes or moves alone") {
    const File list = ml("let l = [ 0x1;(b) ;  c ]");
    CHECK(list.arrange("12") == "let l = [ (b) ;  c ]");
    CHECK(list.arrange("01") == "let l = [ 0x1;(b) ]");
    CHECK(list.arrange("+012", "fun x -> x") == "let l = [ (fun x -> x); 0x1;(b) ;  c ]");
    CHECK(list.arrange("120") == "let l = [ (b) ;  c; 0x1 ]");

    const File cases = ml("let f = function\n  | A  -> 1 (* a *)\n  (* b *)\n  | B  -> 2\n");
    CHECK(cases.arrange("10") == "let f = function\n  (* b *)\n  | B  -> 2\n  | A  -> 1 (* a *)\n");
    CHECK(cases.arrange("0+1", "C -> 3", "match_case") ==
          "let f = function\n  | A  -> 1 (* a *)\n  | C -> 3\n  (* b *)\n  | B  -> 2\n");

    const File bindings = ml("let  a=1\nand  b=2\n");
    CHECK(bindings.arrange("1") == "let  b=2\n");
    CHECK(bindings.arrange("01+", "c = 3", "binding") == "let  a=1\nand  b=2\nand c = 3\n");

    const File body = erl("f() ->\n    a( ), % one\n    b( ).\n");
    CHECK(body.arrange("0") == "f() ->\n    a( ) % one\n    .\n");
    CHECK(body.arrange("01+", "c") == "f() ->\n    a( ), % one\n    b( ),\n    c.\n");
    CHECK(erl("f(1)->a;\nf(2)->b.").arrange("10") == "f(2)->b;\nf(1)->a.");
}

TEST_CASE("items keep their gaps, their docs and their double semicolons") {
    const File file = ml("open  A\nopen  B;;\nf  ()\n\n(** c *)\nlet  c = 1\n");
    CHECK(file.arrange("023") == "open  A;;\nf  ()\n\n(** c *)\nlet  c = 1\n");
    CHECK(file.arrange("013") == "open  A\nopen  B;;\n\n(** c *)\nlet  c = 1\n");
    CHECK(file.arrange("0+123", "open C", "str_item") ==
          "open  A\nopen C\nopen  B;;\nf  ()\n\n(** c *)\nlet  c = 1\n");
    CHECK(file.arrange("0123+", "g ()", "str_item") ==
          "open  A\nopen  B;;\nf  ()\n\n(** c *)\nlet  c = 1;;\n\ng ()\n");
    CHECK(ml("type t = A | B (** b *)\n\nlet  x = 1\n").arrange("10") ==
          "let  x = 1\n\ntype t = A | B (** b *)\n");
}

TEST_CASE("a new doc comment is not shared with the item above") {
    CHECK(ml("let  a = 1\nlet  b = 2\nlet  c = 3")
              .arrange("0+2", "(** d *)\nlet d = 4", "str_item") ==
          "let  a = 1\n\n(** d *)\nlet d = 4\n\nlet  c = 3");
}

TEST_CASE("a new doc comment that stands apart stays so, whatever follows it") {
    const std::string item = "let d = 4\n\n(** d *)";
    CHECK(ml("let  a = 1;;\nlet  b = 2;;\nlet  c = 3").arrange("0+2", item, "str_item") ==
          "let  a = 1;;\n\nlet d = 4\n\n(** d *)\n\n;;\n\nlet  c = 3");
    CHECK(ml("let  a = 1\nlet  b = 2\nlet  c = 3").arrange("0+2", item, "str_item") ==
          "let  a = 1\n\nlet d = 4\n\n(** d *)\n\nlet  c = 3");
    CHECK(ml("f  ()").arrange("+0", item, "str_item") == "let d = 4\n\n(** d *)\n\n;;\n\nf  ()");
    const auto binding = ocaml::binding<"d = 4\n\n(** d *)">();
    CHECK(ocaml::to_string(ocaml::str_item<"let $b$ let c = 3">(binding)) ==
          "let d = 4\n\n(** d *)\n\nlet c = 3\n");
}

TEST_CASE("comments around and inside a replaced node are each there once") {
    CHECK(ml("let x =\n  (* a *)\n  f (* b *) (y  (* c *) z) (* d *)\n")
              .replace("f $x$", "g $x$ 1") ==
          "let x =\n  (* a *)\n  g (* b *) (y  (* c *) z) 1 (* d *)\n");
    CHECK(erl("f() ->  % a\n    g(X),  % b\n    ok.").replace("g($x$)", "{$x$}") ==
          "f() ->  % a\n    {X},  % b\n    ok.");
}

TEST_CASE("a constructor can follow one that has a doc comment") {
    CHECK(ml("type t =\n  | A  (** a *)\n  | B  (** b *)\n").arrange("01+", "C", "constructor") ==
          "type t =\n  | A  (** a *)\n  | B  (** b *)\n  | C\n");
}

TEST_CASE("with line directives, old text keeps its line and its column") {
    CHECK(ml("# 40 \"p.mly\"\nlet x = f  a, b\n")
              .with_directives()
              .replace("f $x$", "wrap $x$")
              .ends_with("# 40 \"p.mly\"\n           a, b\n"));
    CHECK(erl("f() -> g(a,\n  B), C.\n").with_directives().replace("g(a, $x$)", "h($x$)") ==
          "-file(\"a.erl\", 0).\nf() -> h(\n  B), C.\n");
}

TEST_CASE("a chain in which old and new links alternate takes no stack") {
    const std::string chain = repeated("a  ;\nf b;\n", 20'000);
    CHECK(ml("let () =\n" + chain + "c;\nd").replace("f b; $x$", "g; $x$") ==
          "let () =\n" + repeated("a  ;\ng;\n", 20'000) + "c;\nd");
}

TEST_CASE("a lent tree prints as a second reading does, and says whether it was proved") {
    const Source source("a.ml", "(** a *)\nlet  a = 1\n\nmodule M = struct\n  let b = f  2\nend\n");
    const ocaml::StrItem before = ocaml::parse_implementation(source);
    const auto after = map<ocaml::Expr>(before, [](const ocaml::Expr& it) {
        return it.is<ocaml::Apply>() ? ocaml::expr<"g 3">() : it;
    });
    const std::string expected = "(** a *)\nlet  a = 1\n\nmodule M = struct\n  let b = g 3\nend\n";
    {
        const detail::reuse::Loan loan(source, before);
        CHECK(!loan.is_proved());
        CHECK(ocaml::to_string(after) == expected);
        CHECK(loan.is_proved());
    }
    CHECK(ocaml::to_string(after) == expected);
}

TEST_CASE("an item that is not read back still meets its new neighbour") {
    CHECK(ml("let a = b;\ntype t").arrange("0+", "let c = 1", "str_item") ==
          "let a = b\nlet c = 1\n");
    CHECK(ml("let a = f (b; c;)\nlet d = 1\n").replace("f $x$", "$x$").find(";\nlet d") ==
          std::string::npos);
}

TEST_CASE("a comment that was read is laid out afresh with its very characters") {
    const std::string text = "%% \u0081\u00A7 \u200B\nf() -> ok.\n";
    CHECK(erlang::to_string(erl(text).items(), {.reformat = true}) == text);
}
