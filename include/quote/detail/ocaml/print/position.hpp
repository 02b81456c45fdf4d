// What a node's parent tells it about where it stands.
#pragma once

#include <cstdint>
#include <string_view>

#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/tree/cases.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// A node's context, with what its layout needs to know. It fits in one register.
struct alignas(8) Position : Context {
    /// What the parent's field takes. It decides how a path ends, and which items take a `%name`.
    Sort sort = Sort::expr;
    /// The chain whose box is open, and which this node may go on with.
    Level chain = level::none;
    /// False where the parent writes an expression's comments, or they would be read as its own.
    bool shows_comments = true;
    /// False where a line directive would only split what its parent keeps together.
    bool takes_directive = true;
    /// For an attribute: whether it is written `[@@name]`.
    bool ends_item = false;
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
