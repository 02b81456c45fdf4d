// What every part of the grammar uses. `Input::dialect` is the number of OCaml's version.
#pragma once

#include "quote/detail/ocaml/attributes.hpp"
#include "quote/detail/ocaml/chains.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/grammar/tokens.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml::detail::grammar {

// Rules that are used before they are defined

/// An expression that may hold `;`.
struct sequence_expr;
struct expression;
struct simple_expr;
struct pattern;
struct simple_pattern;
struct core_type;
struct module_expr;
struct module_type;
struct module_binding;
struct class_fields;
struct definition;
struct structure;
struct signature;
struct payload;

// What is being read

inline bool is_lenient(const Input& input) { return input.is_lenient; }
/// In a script or a template.
struct lenient : when<is_lenient> {};

inline bool is_script(const Input& input) { return input.is_lenient && !input.is_template; }
struct in_script : when<is_script> {};

template <int major, int minor>
bool is_older(const Input& input) {
    return input.dialect < Version{major, minor}.number();
}
template <int major, int minor>
struct older_than : when<is_older<major, minor>> {};

[[noreturn, gnu::noinline]] inline void refuse_as_new(const Input& input, std::string_view what,
                                                      Version needed) {
    input.fail(formatted("{} needs OCaml {}.{}", what, needed.major, needed.minor));
}
template <int major, int minor, FixedString what>
void require(const Input& input) {
    if (is_older<major, minor>(input)) refuse_as_new(input, what.view(), {major, minor});
}
template <int major, int minor, FixedString what>
struct since : act<require<major, minor, what>> {};

// Looking ahead

/// One token, or all that stands in a pair of brackets.
struct token_tree : Consuming {
    static bool match(Input& input) {
        int depth = 0;
        do {
            const TokenKind kind = input.peek();
            if (kind == end_of_input) return false;
            if (is_one_of<"(", "{", "{<", "[", "[|", "[<", "[>", "[%", "[%%", "[@", "[@@", "[@@@">(
                    kind)) {
                ++depth;
            }
            if (is_one_of<")", "}", ">}", "]", "|]">(kind)) --depth;
            input.skip();
        } while (depth > 0);
        return true;
    }
};

/// The tokens of a keyword's `%name[@attribute]`, with no reading of the payloads.
struct decoration_tokens
    : seq<opt<token<"%">, list<any_token, token<".">>>, star<before<"[@">, token_tree>> {};

// The value that was just read

inline void check_top(const Input& input) { validate(input.top()); }
template <class Rule>
struct sound : seq<Rule, act<check_top>> {};

inline void check_release(const Input& input) {
    require_syntax(input.top(), Version::of_number(input.dialect));
}

/// Whether it starts at `begin`, and so was not in parentheses.
inline bool is_bare(const Input& input, std::uint32_t begin) {
    return input.top().span().begin == begin;
}

template <class... Nodes>
bool top_is(const Input& input) {
    return is_any<Nodes...>(input.top());
}
template <class... Nodes>
struct after : when<top_is<Nodes...>> {};

inline bool top_is_list_hole(const Input& input) { return is_list_hole(input.top()); }
struct after_list_hole : when<top_is_list_hole> {};

// Small values

inline Ref token_value(const Input& input) { return input.token().value; }
inline Ref token_spelling(const Input& input) { return Ref::of_text(input.spelling()); }
inline Ref next_begin(const Input& input) { return Ref::of_number(input.offset()); }
inline Ref end_so_far(const Input& input) { return Ref::of_number(input.previous_end()); }

template <FixedString spelling>
struct spelled : seq<token<spelling>, text<spelling>> {};

struct Concatenation {
    List<Symbol> parts;

    Ref finish(Input& /*input*/, Span /*span*/) const {
        std::string whole;
        for (const Symbol& part : parts) whole += part.chars();
        return Ref::of_text(whole);
    }
};
/// The texts that the Rules yield, as one.
template <class... Rules>
using concatenated = only<&Concatenation::parts, Rules...>;

/// The rest of `(x)` or `(x : t)`.
template <class Node, auto value, class TypeRule>
struct closing_type
    : sor<token<")">, suffix<Node, value, token<":">, to<&Node::type, TypeRule>, token<")">>> {};

} // namespace quote::ocaml::detail::grammar
