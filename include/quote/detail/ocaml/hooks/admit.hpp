// Values on their way into a hole.
#pragma once

#include "quote/detail/ocaml/hooks/convert.hpp"
#include "quote/detail/ocaml/hooks/words.hpp"

namespace quote::ocaml::detail {

/// In a pattern, `$id:` gives a variable or a constructor.
inline Ref named_pattern(const Ref& value) {
    const Ref path = admit_word(HoleTag::id, Sort::ident, value);
    const bool is_variable =
        path.is_text() && !lexical::is_capitalized(path.chars()) && !is_builtin_name(value.chars());
    return is_variable ? make({}, Var{.name = trust(path)})
                       : make_checked({}, ConstructPatt{.path = trust(path)});
}

[[gnu::noinline]] inline Ref admit_tree(HoleTag tag, Sort sort, Ref value) {
    if (tag == HoleTag::id && (sort == Sort::patt || sort == Sort::parameter)) {
        return named_pattern(value);
    }
    if (tag == HoleTag::derivers && !is_of(sort, value)) {
        return make_checked({}, Variable{.path = trust(value)});
    }
    if (is_of(sort, value)) return value;
    if (Ref tree = converted(value, sort)) return tree;
    refuse(sort, value);
}

/// The commonest splices, which need none of `admit_word`'s work.
inline bool is_plain_word(HoleTag tag, Sort sort, const Ref& value) {
    if (sort == Sort::string) return value.is_text();
    if (sort > Sort::any_name) return false;
    if (tag == HoleTag::uid) return names_in(sort).capitalized && is_uid(value.chars());
    return tag == HoleTag::lid && names_in(sort).lowercase && is_lid(value.chars());
}

inline Ref admit_value(HoleId tag_id, SortId sort_id, Ref value) {
    const auto tag = static_cast<HoleTag>(tag_id);
    const auto sort = static_cast<Sort>(sort_id);
    if (sort < Sort::ident) return admit_tree(tag, sort, std::move(value));
    return is_plain_word(tag, sort, value) ? std::move(value)
                                           : admit_word(tag, sort, std::move(value));
}

inline bool converts(HoleId tag_id, SortId from_id, SortId to_id) {
    using enum Sort;
    const auto tag = static_cast<HoleTag>(tag_id);
    const auto to = static_cast<Sort>(to_id);
    const auto is_for = [&](auto... sorts) { return (... || (to == sorts)); };
    if (from_id == bare_text) return tag == HoleTag::id || tag == HoleTag::derivers;
    const auto from = static_cast<Sort>(from_id);
    if (tag == HoleTag::id || (to >= ident && to <= any_name)) return from <= module_type;
    if (from == expr) return is_for(patt, str_item);
    if (from == ctyp) return is_for(constructor, field, type_parameter);
    if (from == field) return is_for(type_body, arrow_argument);
    return from == constructor && to == type_body;
}

} // namespace quote::ocaml::detail
