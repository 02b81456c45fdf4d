// What the tuples of expressions and of patterns share: elements with labels.
#pragma once

#include "quote/detail/ocaml/grammar/common.hpp"
#include "quote/detail/ocaml/tuples.hpp"

namespace quote::ocaml::detail::grammar {

struct TupleParts : LabelledTuple {
    Expr finish(Input& input, Span span) {
        if (has_labels(elements)) return trust(input.make<LabelledTuple>(span, std::move(*this)));
        return trust(input.make(span, Tuple{.elements = trust(std::move(elements).release())}));
    }
};

struct TuplePattParts : LabelledTuplePatt {
    Patt finish(Input& input, Span span) {
        if (open || has_labels(elements)) {
            return trust(input.make<LabelledTuplePatt>(span, std::move(*this)));
        }
        return trust(input.make(span, TuplePatt{.elements = trust(std::move(elements).release())}));
    }
};

/// A label starts a tuple wherever it stands: `a + ~x, ~y` is `a + (~x, ~y)`.
template <class Parts>
void open_tuple(Climb& run) {
    if (run.waits<Parts>()) return;
    run.wait<Parts>(run.input.height(), field_id<Parts>(&Parts::elements), level::comma);
}

/// A labelled element takes no operator, so the tuple does: `a, ~x + b` is `(a, ~x) + b`.
inline void close_tuple(Climb& run) {
    if (run.input.peek() == ","_t) return;
    if (run.input.height() == run.waiting()->base + 1) run.input.expected_token(",");
    run.reduce();
}

/// The operand of a `climb` whose tuples are Parts.
template <class Parts, class Element>
struct labelled_element : if_must<label_start, since<5, 4, "a labelled tuple">,
                                  act<open_tuple<Parts>>, group<Ref, Element>, act<close_tuple>> {};

/// `(~$list:elements$)`, whose hole takes elements with labels and without.
template <class Node>
struct listed_elements : only<&Node::elements, seq<tokens<"(", "~">, list_hole, token<")">>> {};

} // namespace quote::ocaml::detail::grammar
