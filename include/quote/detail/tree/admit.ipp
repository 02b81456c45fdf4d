#pragma once

#include <bit>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/language.hpp"
#include "quote/detail/tree/cells.ipp"
#include "quote/detail/tree/comments.hpp"

namespace quote {
namespace detail {

inline bool belongs_to_language(const Ref& value) { return value.kind() >> 8 != 0; }

inline std::uint32_t sort_key(const Language& language, SortId sort) {
    std::uint32_t id = 1;
    while (languages_by_id[id] != &language) ++id;
    return id << 8 | sort;
}

inline bool passes_unchanged(const Language& language, SortId sort, const Ref& value, HoleId tag) {
    return (tag == untagged || value_of(tag) == HoleValue::run) && has_sort(value, language, sort);
}

inline Ref converted(const Language& language, HoleId tag, SortId sort, Ref value) {
    return keeping_comments(
        std::move(value), [&](Ref&& given) { return language.admit(tag, sort, std::move(given)); });
}

inline Ref finished(const Language& language, Ref node) {
    return keeping_comments(std::move(node),
                            [&](Ref&& built) { return language.finish(std::move(built), {}); });
}

/// As `admit` for a list, but a rope stays one, and comments that stand alone stay.
inline Ref admit_run(const Language& language, SortId sort, Ref run, HoleId tag) {
    if (run.kind() == kinds::rope && Cells::branch(run)->sort == sort_key(language, sort))
        return run;
    const auto elements = run.elements();
    const auto unchanged = [&](const Ref& element) {
        return passes_unchanged(language, sort, element, tag) || element.kind() == kinds::comment;
    };
    if (std::all_of(elements.begin(), elements.end(), unchanged)) return run;
    std::vector<Ref> admitted;
    admitted.reserve(elements.size());
    for (const Ref& element : elements) {
        admitted.push_back(unchanged(element) ? element : converted(language, tag, sort, element));
    }
    return Ref::of_runs(admitted);
}

/// Admitted runs, end to end.
inline Ref list_of(std::span<Ref> runs) {
    if (runs.size() == 1 && runs[0].kind() == kinds::rope) return std::move(runs[0]);
    return Ref::of_runs(runs);
}

/// Whether `list` is comments alone, in a field that cannot hold those.
inline bool is_stranded(const Language& language, SortId sort, const Ref& list) {
    return list.holds_comments() && list.kind() != kinds::rope &&
           list.elements()[0].kind() == kinds::comment &&
           language.sorts[sort].form != SortInfo::items;
}

/// A bit for `sort`, and for each sort whose nodes all belong to it.
inline std::uint64_t sorts_within(const Language& language, SortId sort) {
    std::uint64_t inside = 0;
    std::uint64_t outside = 0;
    for (const NodeInfo& node : language.nodes) {
        ((node.sorts >> sort & 1) != 0 ? inside : outside) |= node.sorts;
    }
    return (inside & ~outside) | std::uint64_t{1} << sort;
}

/// Whether a value of the sort `given` is meant for a field of `wanted`. That a literal is both a
/// pattern and an expression does not make patterns expressions.
inline bool may_admit(const Language& language, HoleId tag, SortId given, SortId wanted) {
    const auto is_word = [&](SortId sort) {
        return sort == bare_text || language.sorts[sort].form >= SortInfo::word;
    };
    if (is_word(given) && is_word(wanted)) return true;
    if (is_word(given)) return language.converts(tag, bare_text, wanted);
    const std::uint64_t targets = sorts_within(language, wanted);
    for (std::uint64_t from = sorts_within(language, given); from != 0; from &= from - 1) {
        for (std::uint64_t to = targets; to != 0; to &= to - 1) {
            const auto source = static_cast<SortId>(std::countr_zero(from));
            const auto target = static_cast<SortId>(std::countr_zero(to));
            if (source == target || language.converts(tag, source, target)) return true;
        }
    }
    return false;
}

QUOTE_API Ref join_unchecked(const Language& language, SortId sort, Ref front, Ref back) {
    Ref runs[] = {std::move(front), std::move(back)};
    return join_lazily(runs, sort_key(language, sort));
}

} // namespace detail

QUOTE_API Ref Hole::make(std::size_t slot, HoleId tag, Span span) {
    Fields fields{.slot = Ref::of_number(static_cast<std::uint32_t>(slot)),
                  .tag = Ref::of_number(tag)};
    return detail::node_of(kinds::hole, detail::words_of(fields), span);
}

QUOTE_API std::string describe(const Ref& value) {
    if (detail::belongs_to_language(value)) {
        const auto narrowest = static_cast<std::size_t>(std::countr_zero(info_of(value).sorts));
        return std::string(language_of(value).sorts[narrowest].name);
    }
    switch (value.kind()) {
        case kinds::nothing: return "nothing";
        case kinds::text: return formatted("the string {}", quote::quoted(value.chars()));
        case kinds::hole: return "a hole";
        case kinds::comment: return "a comment";
        default: return formatted("a run of {}", value.elements().size());
    }
}

QUOTE_API void refuse_sort(const Language& language, SortId sort, const Ref& value) {
    const bool foreign = detail::belongs_to_language(value) && &language_of(value) != &language;
    throw Error(formatted("expected {}, but got {}{}", language.sorts[sort].name, describe(value),
                          foreign ? formatted(" of {}", language_of(value).name) : ""));
}

QUOTE_API Ref admit(const Language& language, FieldInfo field, Ref value, HoleId tag) {
    switch (field.shape) {
        case FieldInfo::hint: return value;
        case FieldInfo::flag:
            if (value && !value.identical(Ref::of_flag(true))) {
                throw Error(formatted("expected a flag, but got {}", describe(value)));
            }
            return value;
        case FieldInfo::list:
            if (value_of(tag) == HoleValue::flag) return language.admit(tag, field.sort, value);
            value = detail::admit_run(language, field.sort, std::move(value), tag);
            value = detail::list_of({&value, 1});
            return detail::is_stranded(language, field.sort, value) ? Ref() : value;
        case FieldInfo::optional:
            if (!value && value_of(tag) != HoleValue::flag) return value;
            break;
        case FieldInfo::one: break;
    }
    if (detail::passes_unchanged(language, field.sort, value, tag)) return value;
    return detail::converted(language, tag, field.sort, std::move(value));
}

QUOTE_API Ref checked_node(const Language& language, Kind kind, std::span<Ref> fields, Span span) {
    const auto infos = language.nodes[kind & 0xFF].fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        fields[i] = admit(language, infos[i], std::move(fields[i]));
    }
    return detail::finished(language, detail::node_of(kind, fields, span));
}

QUOTE_API Ref join(const Language& language, SortId sort, std::span<Ref> runs) {
    for (Ref& run : runs) run = detail::admit_run(language, sort, std::move(run), untagged);
    return detail::join_lazily(runs, detail::sort_key(language, sort));
}

} // namespace quote
