// What the compiler makes of the doc comments between two tokens.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "quote/detail/ocaml/docs.hpp"
#include "quote/detail/syntax/attach.hpp"

namespace quote::ocaml::detail::grammar {

/// A gap's doc comments, by their indices.
struct DocGroups {
    /// Those that no blank line parts from the previous token.
    std::vector<std::size_t> touching_previous;
    /// The last, if no blank line parts it from the next token.
    std::optional<std::size_t> touching_next;
    /// Those from here on have no blank line between them and the next token.
    std::size_t first_near_next = 0;
    bool has_stop = false;

    explicit DocGroups(const Gap& gap) {
        bool is_parted = false;
        for (std::size_t i = 0; i <= gap.comments.size(); ++i) {
            if (gap.line_ends_before(i) == 2) part(is_parted, i);
            if (i == gap.comments.size() || !is_written_doc(gap.comments[i])) continue;
            if (is_stop(gap.comments[i])) {
                has_stop = true;
                part(is_parted, i + 1);
                continue;
            }
            if (!is_parted) touching_previous.push_back(i);
            touching_next = i;
        }
    }

    bool touches_previous(std::size_t index) const {
        return !touching_previous.empty() && index <= touching_previous.back();
    }

    static bool is_written_doc(const TokenComment& comment) {
        return comment.style == Comment::Style::source && looks_like_doc(comment.contents.chars());
    }

    /// It ends the documentation that ocamldoc shows, and always stands apart.
    static bool is_stop(const TokenComment& comment) {
        return comment.contents.chars() == "(**/**)";
    }

private:
    void part(bool& is_parted, std::size_t before) {
        is_parted = true;
        touching_next.reset();
        first_near_next = before;
    }
};

inline Sort sort_of(const Part& part) { return static_cast<Sort>(part.field.sort); }

inline bool is_item(const Part& part) {
    return part && language().sorts[part.field.sort].form == SortInfo::items;
}

/// One of `a and b`, unless they are local.
inline bool is_joined(const Part& part) {
    if (!part) return false;
    if (part.parent != nullptr && is_any<Let, ClassLet, OperatorBinding, LetModule>(*part.parent)) {
        return false;
    }
    const Sort sort = sort_of(part);
    return sort == Sort::binding || sort == Sort::type_decl || sort == Sort::module_binding ||
           sort == Sort::class_declaration || sort == Sort::class_specification;
}

/// A constructor, a tag or a field, or the type that stands among them.
inline bool is_member(const Part& part) {
    return part && (sort_of(part) == Sort::constructor || sort_of(part) == Sort::field);
}

inline bool is_arrow_argument(const Part& part) {
    if (!part || part.parent == nullptr) return false;
    if (const auto* arrow = node_cast<PolymorphicArrow>(*part.parent)) {
        return part.slot == &arrow->argument.ref();
    }
    const auto* arrow = node_cast<Arrow>(*part.parent);
    return arrow != nullptr && part.slot == &arrow->argument.ref();
}

} // namespace quote::ocaml::detail::grammar
