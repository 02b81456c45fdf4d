// The grammar kit: PEGTL rules that build nodes.
//
//     struct case_expr : node<Case, token<"case">, expr, token<"of">, clauses, token<"end">> {};
//
// A rule that fails has read nothing and pushed nothing; one that gets past its first part matches
// or throws. Each rule says what it `yields`, and `node` checks that against the node's fields.
#pragma once

#include <string_view>
#include <type_traits>

#include "quote/core/fixed_string.hpp"
#include "quote/detail/syntax/pegtl.hpp"
#include "quote/detail/tree/schema.hpp"

namespace quote::detail::rules {

template <class... Values>
using Yields = detail::TypeList<Values...>;

// What a rule may yield, besides a node struct or a handle type.

/// A token's value, or anything else that its rule answers for.
struct AnyValue {};
struct NoValue {};
template <class... Values>
struct Either {};
template <class Value>
struct Several {};

namespace check {

template <class Value, class Field>
inline constexpr bool fits = std::is_convertible_v<Value, Field>;
template <class Field>
inline constexpr bool fits<AnyValue, Field> = true;
template <class Field>
inline constexpr bool fits<NoValue, Field> = Field::field.shape != FieldInfo::one;
template <class... Values, class Field>
// NOLINTNEXTLINE(misc-redundant-expression): two alternatives may yield the same node.
inline constexpr bool fits<Either<Values...>, Field> = (... && fits<Values, Field>);
template <class Value, class Element>
inline constexpr bool fits<Several<Value>, List<Element>> = fits<Value, List<Element>>;

template <class... Values, class... Fields>
constexpr bool fill(Yields<Values...> /*values*/, Yields<Fields...> /*fields*/) {
    if constexpr (sizeof...(Values) == sizeof...(Fields)) return (... && fits<Values, Fields>);
    return false;
}

template <class... Values>
constexpr std::size_t count(Yields<Values...> /*values*/) {
    return sizeof...(Values);
}

template <class... Values>
struct Concat {
    Concat(Yields<Values...> /*values*/);
    template <class... More>
    Concat<Values..., More...> operator+(Yields<More...>) const;
    Yields<Values...> done() const;
};
template <class... Rules>
using YieldsOf = decltype((std::declval<Concat<>>() + ... + typename Rules::yields{}).done());

template <class... A, class... B>
Yields<Either<A, B>...> operator|(Yields<A...>, Yields<B...>);
template <class... Alternatives>
using Merged = decltype((... | typename Alternatives::yields{}));
template <class... Values>
Yields<Either<Values, NoValue>...> or_nothing(Yields<Values...>);
template <class Value>
Yields<Several<Value>> several(Yields<Value>);

} // namespace check

// Tokens

template <FixedString spelling>
struct token {
    using yields = Yields<>;
    static constexpr std::string_view expected = spelling.view();
    static constexpr TokenKind kind = token_kind(expected);
    static bool match(Parser& parser) { return parser.skip(kind); }
};

/// A token whose value is pushed.
template <FixedString spelling, class Value = AnyValue>
struct terminal : token<spelling> {
    using yields = Yields<Value>;
    static bool match(Parser& parser) {
        if (parser.peek() != token<spelling>::kind) return false;
        parser.shift();
        return true;
    }
};

/// Matches when these tokens come next, and reads none of them.
template <FixedString first, FixedString... rest>
struct ahead : token<first> {
    static bool match(Parser& parser) {
        [[maybe_unused]] std::size_t distance = 0;
        return parser.peek() == token<first>::kind &&
               (... && (parser.peek(++distance) == token<rest>::kind));
    }
};

/// Matches when `test` holds, and reads nothing.
template <bool (*test)(const Parser&), FixedString description = "something else">
struct when : token<description> {
    static bool match(Parser& parser) { return test(parser); }
};

/// A rule that is a plain function, which pushes the Values. Grammars tie their knots with these.
template <bool (*parse)(Parser&), FixedString description, class... Values>
struct call : token<description> {
    using yields = Yields<Values...>;
    static bool match(Parser& parser) { return parse(parser); }
};

// Rules that read nothing and always match

struct nothing : token<"nothing"> {
    using yields = Yields<NoValue>;
    static bool match(Parser& parser) {
        parser.push_nothing();
        return true;
    }
};

template <FixedString value>
struct text : token<value> {
    using yields = Yields<AnyValue>;
    static bool match(Parser& parser) {
        parser.push_text(value.view());
        return true;
    }
};

/// A flag or a hint that is set.
struct yes : token<"nothing"> {
    using yields = Yields<AnyValue>;
    static bool match(Parser& parser) {
        parser.push(Ref::of_flag(true));
        return true;
    }
};

/// Pushes the comments before the next token. Use it inside a list, next to its separators.
struct comments : token<"nothing"> {
    static bool match(Parser& parser) {
        parser.push_comments();
        return true;
    }
};

// Combinations

/// The first decides, and the rest must follow.
template <class First, class... Rest>
struct sequence {
    using yields = check::YieldsOf<First, Rest...>;
    static constexpr std::string_view expected = First::expected;
    static bool match(Parser& parser) {
        if (!accept<First>(parser)) return false;
        expect<Rest...>(parser);
        return true;
    }
};

template <class First, class... Rest>
struct one_of : pegtl::internal::sor<First, Rest...> {
    using yields = check::Merged<First, Rest...>;
    static constexpr std::string_view expected = First::expected;
};

/// Gives a rule its name in "expected ..." messages.
template <FixedString description, class Rule>
struct named : Rule {
    static constexpr std::string_view expected = description.view();
};

/// The sequence, or an empty value for each that it would push.
template <class... Rules>
struct maybe : token<"nothing"> {
    using yields = decltype(check::or_nothing(check::YieldsOf<Rules...>{}));
    static bool match(Parser& parser) {
        if (accept<sequence<Rules...>>(parser)) return true;
        if constexpr (check::count(yields{}) > 0) parser.push_nothing(check::count(yields{}));
        return true;
    }
};

/// Whether the token is there.
template <FixedString spelling>
struct flag : maybe<token<spelling>, yes> {};

/// The sequence any number of times. Its values stay on the stack, for `list` to gather.
template <class... Rules>
struct repeat : pegtl::internal::star<sequence<Rules...>> {
    using yields = Yields<>;
    static constexpr std::string_view expected = "nothing";
};

/// All that the sequence pushes, as one run of Values.
template <class Value, class... Rules>
struct list : sequence<Rules...> {
    using yields = decltype(check::several(typename Value::yields{}));
    static bool match(Parser& parser) {
        const std::size_t base = parser.height();
        if (!sequence<Rules...>::match(parser)) return false;
        parser.reduce_run(base);
        return true;
    }
};

template <class Item>
struct many : list<Item, repeat<Item>> {};

template <class Item>
struct some : list<Item, Item, repeat<Item>> {};

/// One or more.
template <class Item, class Separator>
struct separated : list<Item, Item, repeat<Separator, Item>> {};

/// Builds a Node from what the sequence pushes.
template <class Node, class... Rules>
struct node : sequence<Rules...> {
    using yields = Yields<Node>;
    static bool match(Parser& parser) {
        static_assert(check::fill(check::YieldsOf<Rules...>{}, detail::FieldsOf<Node>{}),
                      "these rules do not yield this node's fields");
        const std::uint32_t begin = parser.offset();
        if (!sequence<Rules...>::match(parser)) return false;
        parser.reduce<Node>(begin);
        return true;
    }
};

/// Builds a Node whose first field is the operand that was read just before. See `suffixed`.
template <class Node, class... Rules>
struct suffix : sequence<Rules...> {
    using yields = Yields<>;
    static bool match(Parser& parser) {
        static_assert(check::fill(check::YieldsOf<yes, Rules...>{}, detail::FieldsOf<Node>{}),
                      "these rules do not yield this node's other fields");
        const std::uint32_t begin = parser.operand_begin;
        if (!sequence<Rules...>::match(parser)) return false;
        parser.reduce<Node>(begin);
        return true;
    }
};

/// An operand, then any number of suffixes that each wrap what came before.
template <class Operand, class... Suffixes>
struct suffixed : sequence<Operand> {
    static bool match(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        if (!accept<Operand>(parser)) return false;
        do {
            parser.operand_begin = begin;
        } while (accept<pegtl::internal::sor<Suffixes...>>(parser));
        return true;
    }
};

} // namespace quote::detail::rules
