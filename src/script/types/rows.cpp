// Unifies polymorphic variants. The work is in proportion to the smaller, unless both are closed.
#include <algorithm>

#include "script/types/unify.hpp"

namespace quote::script::types {
namespace {

bool is_bounded(const Row& row) { return row.is_closed || row.fixed != nullptr; }

/// Only to keep the lists of a tag's possible arguments short, so it may miss some.
bool look_alike(Type* a, Type* b, int depth = 4) {
    a = resolved(a);
    b = resolved(b);
    if (a == b) return true;
    const bool is_same_head =
        (a->is(Form::Tuple) && b->is(Form::Tuple) && a->label.name == b->label.name) ||
        (a->is(Form::Named) && b->is(a->def));
    const auto alike = [&](Type* x, Type* y) { return look_alike(x, y, depth - 1); };
    return is_same_head && depth > 0 && std::ranges::equal(a->parts, b->parts, alike);
}

} // namespace

/// Nothing if the two disagree on whether there is an argument.
std::optional<TagCase> Unifier::merge_cases(const TagCase& a, const TagCase& b, bool is_fixed,
                                            Pairs& pairs) {
    TagCase merged{a.name,
                   a.is_present || b.is_present,
                   a.is_constant || b.is_constant,
                   a.is_matched || b.is_matched,
                   {}};
    std::vector<Type*> arguments(a.arguments.begin(), a.arguments.end());
    for (Type* argument : b.arguments) {
        const auto is_alike = [&](Type* known) { return look_alike(known, argument); };
        if (std::ranges::none_of(arguments, is_alike)) arguments.push_back(argument);
    }
    if (!arguments.empty() && (merged.is_present || merged.is_matched || is_fixed)) {
        if (merged.is_constant) return std::nullopt;
        for (Type* other : Parts(arguments).subspan(1))
            pairs.emplace_back(arguments.front(), other);
        arguments.resize(1);
    }
    merged.arguments = store_.arena.copy_of(arguments);
    return merged;
}

/// `merged` starts as the row of `base`, which is bounded if that of `other` is.
bool Unifier::merge_rows(Type* base, Type* other, Row& merged, Pairs& pairs) {
    bool is_well = true;
    const auto refuse = [&](Clash::Reason reason, Type* has, Type* lacks, Symbol tag) {
        if (is_well) is_well = fail({reason, has, lacks, tag});
    };
    const auto lose = [&](const TagCase& one, Type* has, Type* lacks) {
        if (one.is_present || one.is_matched || has->row->fixed != nullptr) {
            refuse(Clash::MissingTag, has, lacks, one.name);
        }
    };
    other->row->cases.for_each([&](const TagCase& one) {
        const TagCase* own = base->row->find(one.name);
        if (own == nullptr) {
            return is_bounded(*base->row) ? lose(one, other, base) : merged.set(store_.arena, one);
        }
        const bool is_fixed = base->row->fixed != nullptr || other->row->fixed != nullptr;
        if (own->is_present != one.is_present) {
            Type* unsure = own->is_present ? other : base;
            Type* sure = own->is_present ? base : other;
            if (unsure->row->fixed != nullptr) refuse(Clash::Different, sure, unsure, one.name);
        }
        const auto both = merge_cases(*own, one, is_fixed, pairs);
        if (!both) return refuse(Clash::TagArgument, other, base, one.name);
        merged.set(store_.arena, *both);
    });
    if (!is_bounded(*other->row)) return is_well;
    base->row->cases.for_each([&](const TagCase& one) {
        if (other->row->find(one.name) != nullptr) return;
        lose(one, base, other);
        merged.remove(store_.arena, one.name);
    });
    return is_well;
}

bool Unifier::equate_rows(Type* a, Type* b) {
    const auto weight = [](const Type* type) {
        return std::pair(is_bounded(*type->row), type->row->size);
    };
    const Clash different{Clash::Different, a, b};
    Type* base = weight(a) >= weight(b) ? a : b;
    Type* other = base == a ? b : a;
    Row merged = *base->row;
    Pairs pairs;
    if (!merge_rows(base, other, merged, pairs)) return false;
    merged.is_closed = a->row->is_closed || b->row->is_closed;
    if (merged.size == 0 && a->row->size + b->row->size > 0) return fail(different);
    for (const Type* one : {a, b}) {
        if (one->row->fixed == nullptr) continue;
        if (one->row->is_closed != merged.is_closed) return fail(different);
        if (merged.fixed != nullptr) pairs.emplace_back(merged.fixed, one->row->fixed);
        merged.fixed = one->row->fixed;
    }
    const int level = std::min(a->level, b->level);
    for (Type* one : {a, b}) {
        if (const TypeDef* escaping = store_.lower(one, level)) {
            return fail({Clash::Escape, a, b, {}, escaping});
        }
    }

    // They are linked before their arguments are unified, since those may lead back here.
    Row* const base_row = std::exchange(base->row, store_.arena.keep(merged));
    other->become(base);
    const auto is_equal = [&](const auto& pair) { return equate(pair.first, pair.second); };
    if (std::ranges::all_of(pairs, is_equal)) return true;
    // The message is to show each as it was.
    base->form = other->form = Form::Tags;
    base->row = base_row;
    return false;
}

} // namespace quote::script::types
