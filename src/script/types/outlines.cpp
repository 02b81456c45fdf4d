// What follows from the shapes of patterns.
#include <algorithm>

#include "script/types/expressions.hpp"
#include "script/types/patterns.hpp"

namespace quote::script::types {
namespace {

/// The patterns of one case that are still to be looked at, as a list that cases share.
struct Columns {
    const Outline* first;
    const Columns* rest;
};

struct CaseRow {
    const Columns* columns;
    /// It stands in a group that does not cover its type, so it covers nothing itself.
    bool is_partial = false;
};
using Matrix = std::vector<CaseRow>;

class Closing {
public:
    explicit Closing(Store& store) : store_(store) {}

    const Columns* before(const Outline* first, const Columns* rest) {
        return &columns_.emplace_back(Columns{first, rest});
    }

    /// Whether the cases would cover every value if all their sets of tags were closed. With
    /// `closes`, it also closes each for which no case has a wildcard that covers the rest.
    bool covers(const Matrix& cases, bool closes) {
        store_.check_limits();
        if (cases.empty()) return false;
        if (cases.front().columns == nullptr)
            return !std::ranges::all_of(cases, &CaseRow::is_partial);
        Split split = split_first(cases);
        if (split.groups.empty()) return covers(split.others, closes);
        const Outline& sample = *split.groups.begin()->second.sample;
        const bool is_full = has_every_case(sample, split);
        if (!is_full && !closes) return covers(split.others, false);
        bool result = true;
        for (auto& [head, group] : split.groups) {
            for (CaseRow& row : group.cases) row.is_partial |= !is_full;
            for (const CaseRow& row : split.others) {
                const Columns* columns = row.columns;
                for (std::size_t i = 0; i < group.sample->parts.size(); ++i)
                    columns = before(nullptr, columns);
                group.cases.push_back({columns, row.is_partial});
            }
            result = covers(group.cases, closes) && result;
        }
        if (closes && sample.kind == Outline::Tag && !covers(split.others, false))
            close(*row_of(sample));
        return result;
    }

    /// A tag of a type that stays open must be present in it.
    void settle(const Outline* pattern) {
        for (std::vector<const Outline*> waiting{pattern}; !waiting.empty();) {
            const Outline* next = waiting.back();
            waiting.pop_back();
            if (next == nullptr || !next->has_tags) continue;
            waiting.insert(waiting.end(), next->parts.begin(), next->parts.end());
            if (next->kind != Outline::Tag) continue;
            Row& row = *row_of(*next);
            const TagCase* found = row.find(static_cast<Symbol>(next->head));
            if (found == nullptr || !found->is_matched) continue;
            TagCase settled = *found;
            settled.is_matched = false;
            settled.is_present |= !row.is_closed;
            row.set(store_.arena, settled);
        }
    }

private:
    struct Group {
        const Outline* sample;
        Matrix cases = {};
    };
    /// By the head of the first column.
    struct Split {
        std::map<std::pair<std::uint32_t, std::size_t>, Group> groups;
        Matrix others;
    };

    static Row* row_of(const Outline& tag) { return resolved(tag.type)->row; }

    Split split_first(const Matrix& cases) {
        Split split;
        for (const CaseRow& row : cases) {
            for (std::vector<const Outline*> waiting{row.columns->first}; !waiting.empty();) {
                const Outline* first = waiting.back();
                waiting.pop_back();
                const Columns* columns = row.columns->rest;
                if (first == nullptr || first->kind == Outline::Any) {
                    split.others.push_back({columns, row.is_partial});
                } else if (first->kind == Outline::Either) {
                    waiting.insert(waiting.end(), first->parts.begin(), first->parts.end());
                } else {
                    for (std::size_t i = first->parts.size(); i-- > 0;)
                        columns = before(first->parts[i], columns);
                    Group& group =
                        split.groups.try_emplace({first->head, first->parts.size()}, Group{first})
                            .first->second;
                    group.cases.push_back({columns, row.is_partial});
                }
            }
        }
        return split;
    }

    static bool has_every_case(const Outline& sample, const Split& split) {
        if (sample.kind != Outline::Tag) return split.groups.size() == sample.siblings;
        const Row& row = *row_of(sample);
        bool is_full = row.fixed == nullptr || row.is_closed;
        row.cases.for_each([&](const TagCase& one) {
            if (!one.is_present && !one.is_matched) return;
            is_full = is_full && split.groups.contains({static_cast<std::uint32_t>(one.name),
                                                        one.is_constant ? 0 : 1});
        });
        return is_full;
    }

    void close(Row& row) {
        if (row.fixed != nullptr) return;
        const Row before = row;
        before.cases.for_each([&](const TagCase& one) {
            if (!one.is_present && !one.is_matched) row.remove(store_.arena, one.name);
        });
        row.is_closed = true;
    }

    Store& store_;
    std::deque<Columns> columns_;
};

} // namespace

void close_tags(Store& store, std::span<const Outline* const> cases) {
    if (std::ranges::none_of(cases, &Outline::has_tags)) return;
    Closing closing(store);
    Matrix matrix;
    for (const Outline* pattern : cases) matrix.push_back({closing.before(pattern, nullptr)});
    closing.covers(matrix, true);
    for (const Outline* pattern : cases) closing.settle(pattern);
}

Type* type_of_alias(Checker& checker, const Outline& pattern) {
    Store& store = checker.store;
    store.check_limits();
    const ConstructorDef* constructor = pattern.constructor;
    const bool is_fixed =
        constructor != nullptr && (constructor->is_private || constructor->is_generalized);
    if (pattern.kind == Outline::Any || pattern.kind == Outline::Other || is_fixed)
        return pattern.type;
    std::vector<Type*> parts;
    for (const Outline* part : pattern.parts) parts.push_back(type_of_alias(checker, *part));
    if (pattern.kind == Outline::Tuple)
        return store.tuple(parts, store.head(pattern.type)->label.name);
    if (pattern.kind == Outline::Tag) {
        Row row;
        row.set(store.arena, {static_cast<Symbol>(pattern.head), true, parts.empty(), false,
                              store.arena.copy_of(parts)});
        return store.tags(row);
    }
    if (pattern.kind == Outline::Either) {
        for (Type* part : parts) checker.expect(part, parts.front(), "pattern");
        return parts.front();
    }
    const std::vector<Type*> types = instance_of(store, *constructor);
    for (std::size_t i = 0; i < parts.size(); ++i)
        checker.expect(parts[i], types[i + 1], "pattern");
    return types.front();
}

} // namespace quote::script::types
