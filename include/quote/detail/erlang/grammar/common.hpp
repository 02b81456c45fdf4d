// What all of Erlang's rules share. `Input::dialect` is the OTP release.
#pragma once

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/precedence.hpp"
#include "quote/detail/syntax/operators.hpp"

namespace quote::erlang::detail::grammar {

using namespace kit;

struct expr;
struct primary;
struct type;

// Tokens

inline Ref next_offset(const Input& input) { return Ref::of_number(input.offset()); }

/// Notes where the next token is.
template <auto hint>
struct mark : to<hint, computed<next_offset>> {};

template <auto hint, FixedString spelling>
struct marked : if_must<before<spelling>, mark<hint>, token<spelling>> {};

/// A token that yields its spelling.
template <FixedString spelling>
struct spelled : if_must<token<spelling>, text<spelling>> {};

/// The `detail` of a token in a macro's body or arguments, and of a `(` that holds a macro.
inline constexpr std::uint8_t near_macro = 1;

inline bool is_near_macro(const Input& input) { return input.token().detail == near_macro; }

/// How far ahead the token after the `)` is that closes the `(` at `distance`.
inline std::size_t past_parentheses(const Input& input, std::size_t distance) {
    for (std::size_t depth = 0; input.peek(distance) != end_of_input;) {
        const TokenKind kind = input.peek(distance++);
        if (kind == "("_t) ++depth;
        if (kind == ")"_t && --depth == 0) break;
    }
    return distance;
}

/// For lookaheads: parentheses, with whatever they hold.
struct any_parentheses : token<"("> {
    static bool match(Input& input) {
        if (input.peek() != kind) return false;
        for (std::size_t count = past_parentheses(input, 0); count > 0; --count) input.skip();
        return true;
    }
};

// Lists

/// One or more.
template <class Item, FixedString separator>
struct separated : if_must<Item, star_must<token<separator>, Item>> {};

/// None or more, and then the closing token.
template <class Item, FixedString closing>
struct up_to : if_must<sor<before<closing>, separated<Item, ",">>, token<closing>> {};

inline bool has_several(const Input& input) { return input.top().elements().size() > 1; }

/// The one value that the Rules yield, or the node whose field `members` lists several.
template <auto members, class... Rules>
struct one_or_several
    : group<Ref, group<FieldType<members>, Rules...>,
            opt<suffix<typename OwnerOf<members>::type, members, when<has_several>>>> {};

// Nodes

/// The Head, which one of the Suffixes may make part of a node.
template <class Head, class... Suffixes>
struct extended : group<Ref, Head, opt<sor<Suffixes...>>> {};

/// Nodes that start alike: the Head, which one of the Suffixes must make part of a node.
template <class Head, FixedString wanted, class... Suffixes>
struct branching : group<Ref, Head, named<wanted, sor<Suffixes...>>> {};

inline void validate_top(const Input& input) {
    const Ref& built = input.top();
    const bool awaits_macros =
        input.is_lenient && (is_any<FunctionClause>(built) || attribute_name(built) == "macro");
    if (!awaits_macros) validate(built);
    require_syntax(built, {input.dialect});
}

/// A rule whose node must also pass the checks of a splice.
template <class Rule>
struct valid : if_must<Rule, act<validate_top>> {};

/// Only near a macro do parentheses leave a Node.
template <class Node, class Inner>
struct parenthesized
    : sor<only<&Node::inner, seq<when<is_near_macro>, token<"(">>, Inner, token<")">>,
          if_must<token<"(">, Inner, token<")">>> {};

} // namespace quote::erlang::detail::grammar
