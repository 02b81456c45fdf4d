// Runs of declarations, cases and fields, with their holes.
#pragma once

#include "quote/detail/ocaml/grammar/attribute.hpp"

namespace quote::ocaml::detail::grammar {

/// A hole that none of these tokens follows is next.
template <FixedString... followers>
struct lone_hole_ahead : at<tree_hole, not_at<one_of<followers...>>> {};
template <FixedString... followers>
struct hole_before : at<tree_hole, one_of<followers...>> {};

/// A hole that stands for whole declarations, with the attributes written on it.
template <class Condition, FixedString opener>
struct group_hole
    : seq<Condition, rule<Ref, "a hole", tree_hole,
                          opt<suffix<AttributedHole, &AttributedHole::inner,
                                     to<&AttributedHole::attributes, some_attributes<opener>>>>>> {
};

/// Any number, with a semicolon that may follow the last too. Of two in a row, the second is left
/// for the error.
template <class Item, class Semicolon = token<";">>
struct terminated : opt<Item, star<Semicolon, sor<Item, not_at<token<";">>>>, opt<token<";">>> {};

template <FixedString... spellings>
bool follows(const Input& input) {
    return is_one_of<spellings...>(input.previous());
}

/// The `..` or `_` that says that a `terminated` list has more.
template <FixedString spelling>
struct open_end : opt<sor<terminal<"$..:">, seq<when<follows<";", "<">>, token<spelling>, yes>>> {};

struct Prefixed {
    Attributes leading;
    Ref declaration;

    Ref finish(Input& /*input*/, Span /*span*/) const {
        return add_attributes(declaration, leading, Side::leading);
    }
};

/// `a and[@attribute] b and c`
template <class Declaration>
struct joined
    : seq<Declaration,
          star<token<"and">, sor<node<Prefixed, to<&Prefixed::leading, some_attributes<"[@">>,
                                      to<&Prefixed::declaration, Declaration>>,
                                 must<Declaration>>>> {};

/// `| a | b`, where the first bar is optional.
template <class Item>
struct barred : seq<opt<token<"|">>, list<must<Item>, token<"|">>> {};

} // namespace quote::ocaml::detail::grammar
