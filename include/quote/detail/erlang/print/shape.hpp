// What the layout wants to know about a node before it is written.
#pragma once

#include <cstdint>
#include <string_view>

#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail::printing {

/// How the elements between two brackets take several lines.
enum class Packing : std::uint8_t {
    /// One on each.
    list,
    /// As a list, unless the last can hang.
    call,
    /// After a tag they fill their lines, and otherwise are as a call's.
    tuple,
};

inline bool is_call(const Ref& node) {
    const auto* macro = node_cast<MacroUse>(node);
    return macro != nullptr ? static_cast<bool>(macro->arguments)
                            : is_any<Call, NamedType, RemoteType>(node);
}

/// A segment that is a string of one line.
inline bool is_plain_string(const Ref& segment) {
    const auto* typed = node_cast<TypedSegment>(segment);
    const auto* string = node_cast<String>(typed != nullptr ? typed->value.ref() : segment);
    return string != nullptr && string->value.chars().find('\n') == std::string_view::npos;
}

/// Whether it is the kind of word that says what a tuple or a binary is.
inline bool is_tag(const Ref& element) {
    const auto* typed = node_cast<TypedSegment>(element);
    const Ref& node = typed != nullptr ? typed->value.ref() : element;
    if (const auto* it = node_cast<Binary>(node)) return is_plain_string(it->segments);
    if (const auto* it = node_cast<MacroUse>(node)) return !it->arguments;
    return is_any<Atom, Var, String, Integer, Float>(node);
}

/// Whether it has brackets of its own, which a tuple of it alone can share a line with.
inline bool is_container(const Ref& node) {
    return is_call(node) || is_any<Tuple, Binary, ListExpr, Map, Record, ListComprehension,
                                   BinaryComprehension, TupleType, ListType, MapType>(node);
}

/// Whether a tuple or a binary of these would break right after its opening bracket.
inline bool opens_below(const Ref& run) {
    const auto all = run.elements();
    if (all.size() == 1) return !is_container(run) && !is_plain_string(run);
    return !all.empty() && !is_tag(all.front());
}

/// Whether it can start on the line of what precedes it, and go on below: `X = [`.
inline bool hangs(const Ref& node) {
    if (const auto* it = node_cast<Tuple>(node)) return opens_below(it->elements);
    if (const auto* it = node_cast<TupleType>(node)) return opens_below(it->elements);
    if (const auto* it = node_cast<Binary>(node)) return opens_below(it->segments);
    return is_any<ListExpr, Map, MapUpdate, Record, RecordUpdate, Fun, Block, ListComprehension,
                  BinaryComprehension, ListType, MapType, RecordType, FunType>(node);
}

} // namespace quote::erlang::detail::printing
