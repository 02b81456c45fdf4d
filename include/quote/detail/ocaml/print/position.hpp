// What a node's parent tells it about where it stands.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/tree/cases.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// How a node is laid out in its parent. None of these changes what its text means.
enum class Stance : std::uint8_t {
    plain,
    /// It goes on in its parent's box, as the cases of `let f = function` do. A tuple is bare.
    docked,
    /// A function among arguments.
    argument,
    /// Beside an infix operator, where the cases of a `(match` stand further in than it does.
    operand,
    /// The `fun` of `let f = fun`, which stands one column in, and its body two.
    bound,
};

/// What a parent wants for a child, beyond what precedence needs.
struct Manner {
    Stance stance = Stance::plain;
    /// How many columns before the child count as its own, such as those of its label.
    std::size_t lead = 0;
    /// Whether it gets parentheses that readers expect, and the parser may not need.
    bool parenthesized = false;
};

/// A node's context, with what its layout needs to know.
struct alignas(8) Position : Context {
    /// What the parent's field takes. It decides how a path ends, and which items take a `%name`.
    Sort sort = Sort::expr;
    /// The chain whose box is open, and which this node may go on with.
    Level chain = level::none;
    /// False where a line directive would only split what its parent keeps together.
    bool takes_directive = true;
    /// For an attribute: whether it is written `[@@name]`.
    bool ends_item = false;
    Stance stance = Stance::plain;
    std::uint8_t lead = 0;
    /// Whether a parenthesis was written just before it.
    bool enclosed = false;

    bool is_docked() const { return stance == Stance::docked; }

    Position in(Manner manner) const {
        Position changed = *this;
        changed.stance = manner.stance;
        changed.lead = static_cast<std::uint8_t>(std::min<std::size_t>(manner.lead, 0xFF));
        if (manner.parenthesized) changed.follower = level::atom;
        return changed;
    }

    Position in_parentheses() const {
        Position inside{{}, sort};
        inside.enclosed = true;
        return inside.in({stance, lead});
    }
};

/// How a list treats the comments of its elements.
enum class Spacing : std::uint8_t {
    /// Blank lines are kept, and a doc comment comes before what it documents.
    items,
    /// A doc comment comes after its constructor or field.
    declarations,
    /// The same for the argument of an arrow, whose other comments need no lines of their own.
    argument,
    /// Nothing here can be documented, so a doc comment is written as a plain one.
    code,
};

/// What the compiler is to take a doc comment for.
enum class Reading : std::uint8_t { doc, plain };

enum class Terminator : std::uint8_t { none, semicolon, semicolon_if_broken };

/// The words that a declaration takes from its parent: `type nonrec t =`, or `and t :=`.
struct Heading {
    std::string_view keyword{};
    std::string_view flag{};
    std::string_view binder = " =";

    bool is_recursive() const { return flag == " rec"; }
};

/// What the next keyword is followed by: `match%name[@attribute]`.
struct Decoration {
    const AttributeName* extension = nullptr;
    const Attributes* attributes = nullptr;
};

template <class Element>
bool is_first_of(const List<Element>& run, const Ref& element) {
    return &element == &run.front().ref();
}

template <class Element>
bool is_last_of(const List<Element>& run, const Ref& element) {
    return &element == &run.back().ref();
}

} // namespace quote::ocaml::detail
