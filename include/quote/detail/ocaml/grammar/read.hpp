// Reading all of a text, with the ordinary grammar or with another.
#pragma once

#include "quote/detail/ocaml/grammar/comments.hpp"
#include "quote/detail/ocaml/grammar/common.hpp"

namespace quote::ocaml::detail::grammar {

/// A group may be empty.
template <class Group, class Rule>
Ref read_group(Input& input) {
    return kit::parse<opt_must<not_at<at_end>, Rule>, Group>(input);
}

using RootReader = Ref (*)(Input&, Sort);

inline Ref read_all(RootReader read_root, const Location& whole, const QuotationTag& tag,
                    Tokens lexed, Version version, bool is_lenient, bool is_template,
                    AddedRules* added = nullptr) {
    const SortInfo& root = language().sorts[tag.root.sort];
    if (added != nullptr) added->mark(whole.source, lexed);
    Input input(whole.source, std::move(lexed));
    input.added = added;
    input.may_forget = added == nullptr;
    input.dialect = version.number();
    input.is_lenient = is_lenient;
    input.is_template = is_template;
    Ref tree = read_root(input, static_cast<Sort>(tag.root.sort));
    if (input.peek() != end_of_input) {
        input.expected(root.form == SortInfo::items ? root.name : "the end of the input");
    }
    validate_root(tag.root.sort, tree);
    CommentPlacer(is_template).attach(tree, language(), tag.root, whole.source, input.tokens());
    return tree;
}

} // namespace quote::ocaml::detail::grammar
