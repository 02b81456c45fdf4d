// What all of Erlang's rules share. `Parser::dialect` is the OTP release.
#pragma once

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/precedence.hpp"
#include "quote/detail/syntax/climb.hpp"
#include "quote/detail/syntax/rules.hpp"

namespace quote::erlang::detail::grammar {

using namespace rules;

inline bool read_expr(Parser& parser);
inline bool read_primary(Parser& parser);
inline bool read_type(Parser& parser);
inline bool read_type_element(Parser& parser);
inline bool read_guard(Parser& parser);

struct expr : call<read_expr, "an expression", Expr> {};
/// An expression that needs no parentheses anywhere.
struct primary : call<read_primary, "an expression", Expr> {};
struct type : call<read_type, "a type", Type> {};
/// In a list of types a `$list:` hole gives elements, and elsewhere the members of a union.
struct type_element : call<read_type_element, "a type", Type> {};
struct guard : call<read_guard, "a guard", Guard> {};

/// The `detail` of a token in a macro's body or arguments, and of a `(` that holds a macro.
inline constexpr std::uint8_t near_macro = 1;

inline bool is_kept_parenthesis(const Parser& parser) {
    return parser.peek() == "("_t && parser.token().detail == near_macro;
}

/// Pushes the offset of the next token, for a Hint.
struct mark : token<"nothing"> {
    using yields = Yields<AnyValue>;
    static bool match(Parser& parser) {
        parser.push(Ref::of_number(parser.offset()));
        return true;
    }
};

/// A token whose offset is pushed.
template <FixedString spelling>
struct marked : sequence<ahead<spelling>, mark, token<spelling>> {};

/// A token whose spelling is pushed.
template <FixedString spelling>
struct spelled : sequence<token<spelling>, text<spelling>> {};

/// One or more, with the comments around them.
template <class Item, FixedString separator>
struct commented
    : list<Item, comments, Item, comments, repeat<token<separator>, comments, Item, comments>> {};

/// None or more, and then the closing token.
template <class Item, FixedString closing>
struct until
    : sequence<one_of<sequence<ahead<closing>, nothing>, commented<Item, ",">>, token<closing>> {};

/// Finishes a `branching` as a Node.
template <class Node, class... Rules>
struct ending : sequence<Rules...> {
    using Built = Node;

    template <class Head>
    static bool match_after(Parser& parser, std::uint32_t begin) {
        static_assert(
            check::fill(check::YieldsOf<Head, Rules...>{}, quote::detail::FieldsOf<Node>{}),
            "these rules do not yield this node's fields");
        if (!sequence<Rules...>::match(parser)) return false;
        parser.reduce<Node>(begin);
        return true;
    }
};

/// Nodes that start alike: the Head, and then one of the endings.
template <class Head, FixedString description, class... Endings>
struct branching : sequence<Head> {
    using yields = Yields<Either<typename Endings::Built...>>;
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        if (!accept<Head>(parser)) return false;
        if (!(... || Endings::template match_after<Head>(parser, begin))) {
            parser.expected(description.view());
        }
        return true;
    }
};

/// The Head, which any one of the endings may make the first field of a node.
template <class Head, class... Endings>
struct extended : sequence<Head> {
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        if (!accept<Head>(parser)) return false;
        static_cast<void>((... || Endings::template match_after<Head>(parser, begin)));
        return true;
    }
};

inline void validate_top(Parser& parser) {
    const Ref& node = parser.top();
    const bool awaits_macros = parser.is_lenient && (is_any<FunctionClause>(node) ||
                                                     detail::attribute_name(node) == "macro");
    if (!awaits_macros) detail::validate(node);
    detail::require_syntax(node, {parser.dialect});
}

/// A rule whose node must also pass the checks of validate.hpp.
template <class Rule>
struct valid : sequence<Rule> {
    static bool match(Parser& parser) {
        if (!accept<Rule>(parser)) return false;
        validate_top(parser);
        return true;
    }
};

struct hole : terminal<"a hole"> {};

inline bool is_at_list_hole(const Parser& parser) {
    return detail::is_list_hole(parser.token().value);
}

/// A hole that one of these tokens follows, so that it stands for whole clauses or fields.
template <FixedString... followers>
struct lone_hole : hole {
    static bool match(Parser& parser) {
        if (parser.peek() != kind) return false;
        const TokenKind next = parser.peek(1);
        return ((next == end_of_input) || ... || (next == token<followers>::kind)) &&
               hole::match(parser);
    }
};

struct variable : node<Var, terminal<"a variable">> {};
struct variable_name : one_of<terminal<"a variable">, hole> {};
struct macro_name : named<"a macro's name", one_of<terminal<"an atom">, variable_name>> {};
struct bare_macro : node<MacroUse, token<"?">, macro_name, nothing, nothing> {};
struct name : one_of<terminal<"an atom">, hole, bare_macro> {};
struct label : one_of<name, variable> {};

/// How many tokens a `name` that is `distance` ahead takes; 0 when there is none.
inline std::size_t name_size(const Parser& parser, std::size_t distance = 0) {
    const TokenKind kind = parser.peek(distance);
    if (kind == "an atom"_t || kind == "a hole"_t) return 1;
    return kind == "?"_t ? 2 : 0;
}

/// How far ahead the token after the `)` is that closes the `(` at `distance`.
inline std::size_t past_parentheses(const Parser& parser, std::size_t distance) {
    for (std::size_t depth = 0; parser.peek(distance) != end_of_input;) {
        const TokenKind kind = parser.peek(distance++);
        if (kind == "("_t) ++depth;
        if (kind == ")"_t && --depth == 0) break;
    }
    return distance;
}

/// Replaces the values from `base` up by a Node that lists them, unless there is just one.
template <class Node>
void gather(Parser& parser, std::size_t base, std::uint32_t begin) {
    parser.reduce_run(base);
    if (parser.top().elements().size() > 1) parser.reduce<Node>(begin);
}

/// The printer writes the parentheses of `(?A + 1) * 2` anyway, so they need no node.
inline void drop_needed_parentheses(Ref& operand, Level lowest) {
    if (!is_any<Parenthesized, ParenthesizedType>(operand)) return;
    const Ref& inner = operand.fields()[0];
    if (is_any<Infix, InfixType, Match>(inner) && detail::level_of(inner) < lowest) operand = inner;
}

/// Reads the next operator, to become a Node with the fields of an Infix.
template <class Node>
Climb::Next wait_for_right(Climb& climb) {
    Parser& parser = climb.parser;
    const auto level = static_cast<Level>(parser.token().level);
    const Ref at = Ref::of_number(parser.offset());
    drop_needed_parentheses(parser.top(), left_of(level));
    parser.shift();
    parser.push(at);
    const Climb::Reduce reduce = [](Parser& input, const Pending& it) {
        const auto compares = static_cast<std::uint8_t>(Level::comparison);
        if (input.token().level == compares && it.level == compares + 1 &&
            infix_level(token_kind(input.top(2).chars())) == Level::comparison) {
            input.fail("comparisons do not chain; put one in parentheses");
        }
        drop_needed_parentheses(input.top(), static_cast<Level>(it.level));
        std::swap(input.top(), input.top(1));
        input.reduce<Node>(it.begin);
    };
    return climb.wait(reduce, static_cast<int>(right_of(level)), 3);
}

} // namespace quote::erlang::detail::grammar
