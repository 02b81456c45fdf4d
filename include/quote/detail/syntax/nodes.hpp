// The grammar kit: rules that build nodes, to mix with PEGTL's seq, sor, opt, star, must and at.
//
//     struct while_loop : node<While, token<"while">, to<&While::condition, expr>,
//                              token<"do">, to<&While::body, expr>, token<"done">> {};
//
// A rule yields values. `to` puts them in a field of the enclosing node, as one run if the field is
// a list. A field is set at most once, and one that gets nothing stays empty. It does not compile
// if a value's type does not fit.
//
// The parts of `rule`, `group`, `node`, `suffix` and `to` are read as by `if_must`: the first
// decides, and the rest must follow. A `seq` that fails gives back all that it read and yielded.
//
// Where the syntax does not mirror a node, a struct of handles stands in for it. Rules fill that
// in the same way, and its member `finish(Input&, Span)` returns the value.
#pragma once

#include <type_traits>

#include "quote/detail/syntax/terminals.hpp"
#include "quote/detail/tree/build.hpp"

namespace quote::detail::kit {

template <class First, class... Rest>
using committed = std::conditional_t<sizeof...(Rest) == 0, First, if_must<First, Rest...>>;

/// One Handle: what the Rules yield, joined into a run if it is a list. A `suffix` among them
/// extends the value from the group's start.
template <class Handle, class First, class... Rest>
struct group : seq<First, Rest...> {
    static bool read_value(Input& input) {
        [[maybe_unused]] const std::size_t base = input.height();
        if (!accept<committed<First, Rest...>>(input, Yielding<Handle>{input.offset()})) {
            return false;
        }
        if constexpr (Run<Handle>) input.gather(base);
        return true;
    }

    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<Handle, State>();
        return read_value(input);
    }
};

/// A `group` with a name, which is compiled once however often it is used. Any cycle in a grammar
/// must pass through one, since this is where nesting is checked.
template <class Handle, FixedString name, class First, class... Rest>
struct rule : seq<First, Rest...> {
    static constexpr std::string_view description = name.view();

    QUOTE_RULE static bool read_value(Input& input) {
        input.check_depth();
        return group<Handle, First, Rest...>::read_value(input);
    }

    template <class State>
    [[gnu::always_inline]] static bool read(Input& input, State& /*state*/) {
        check_yield<Handle, State>();
        return read_value(input);
    }
};

// Fields

template <class Field, class Owner>
Field type_of_member(Field Owner::*);
template <auto member>
using FieldType = decltype(type_of_member(member));

template <class Node, class Field, class Owner>
FieldId field_id(Field Owner::*member) {
    static_assert(std::is_base_of_v<Owner, Node>, "this is a field of another node");
    return static_cast<FieldId>(index_in<Node, Field>(member));
}

template <auto member, class First, class... Rest>
struct to : seq<First, Rest...> {
    template <class State>
    static bool read(Input& input, State& /*state*/) {
        const std::size_t base = input.height();
        if (!accept<committed<First, Rest...>>(input,
                                               Yielding<FieldType<member>>{input.offset()})) {
            return false;
        }
        input.assign(base, field_id<typename State::Built>(member));
        return true;
    }
};

/// Sets a flag or a hint.
template <auto member>
using set = to<member, yes>;

// Nodes

/// A struct that stands in for a node.
template <class Node>
concept StandIn = requires {
    &Node::finish;
};

template <class Node>
struct Built {
    using Value = Node;
    static void reduce(Input& input, std::size_t base, std::uint32_t begin) {
        input.reduce(kind_of<Node>, sizeof(Node) / sizeof(Ref), base, begin);
    }
};

/// What a stand-in yields: the `Value` that it names, or else what its `finish` returns.
template <class Node>
auto value_of_parts(Node& parts, Input& input) {
    if constexpr (requires { typename Node::Value; }) {
        return std::type_identity<typename Node::Value>();
    } else {
        return std::type_identity<decltype(parts.finish(input, Span()))>();
    }
}

template <StandIn Node>
struct Built<Node> {
    using Value =
        typename decltype(value_of_parts(std::declval<Node&>(), std::declval<Input&>()))::type;
    [[gnu::noinline]] static void reduce(Input& input, std::size_t base, std::uint32_t begin) {
        Node parts{};
        input.take(base, first_word(parts));
        input.push(parts.finish(input, input.span_from(begin)));
    }
};

template <class Node, class First, class... Rest>
struct node : seq<First, Rest...> {
    template <class State>
    static bool read(Input& input, State& /*state*/) {
        check_yield<typename Built<Node>::Value, State>();
        const std::size_t base = input.height();
        const std::uint32_t begin = input.offset();
        if (!accept<committed<First, Rest...>>(input, Filling<Node>{begin})) return false;
        Built<Node>::reduce(input, base, begin);
        return true;
    }
};

/// A node whose field `operand` is the value that was yielded just before, which it replaces. It
/// starts where the enclosing `rule`, `group` or `to` does.
template <class Node, auto operand, class First = success, class... Rest>
struct suffix : seq<First, Rest...> {
    template <class State>
    static bool read(Input& input, State& state) {
        static_assert(!Run<typename State::Wanted>, "in a list, put each element in a group");
        check_yield<typename Built<Node>::Value, State>();
        check_yield<typename State::Wanted, Yielding<FieldType<operand>>>();
        const std::size_t base = input.height() - 1;
        if (!accept<committed<First, Rest...>>(input, Filling<Node>{state.begin})) return false;
        input.assign_one(base, field_id<Node>(operand));
        Built<Node>::reduce(input, base, state.begin);
        return true;
    }
};

template <auto member>
struct OwnerOf;
template <class Field, class Owner, Field Owner::*member>
struct OwnerOf<member> {
    using type = Owner;
};

/// A node that is all one field: `only<&Variable::path, value_path>`.
template <auto member, class... Rules>
using only = node<typename OwnerOf<member>::type, to<member, Rules...>>;

} // namespace quote::detail::kit
