// What `:>` allows: more tags, and what a private type stands for.
#include "script/program/override.hpp"
#include "script/types/unify.hpp"

namespace quote::script::types {
namespace {

/// How far into a type OCaml looks for tags to widen, when it does not know the narrow one.
constexpr int widening_depth = 4;

} // namespace

bool Unifier::coerce(Type* narrow, Type* wide) {
    const Override progress(progress_, {});
    return subtype(narrow, wide);
}

/// A type that unifies with the likely subtypes of `wide`.
Type* Unifier::any_subtype(Type* wide, int depth) {
    Type* type = head(wide);
    if (depth == 0) return wide;
    const auto narrowed = [&](Type* part) { return any_subtype(part, depth - 1); };
    if (type->is(Form::Tags) && type->row->is_closed && type->row->fixed == nullptr) {
        Row row{.cases = {}, .is_closed = true};
        type->row->cases.for_each([&](TagCase one) {
            one.is_present = false;
            row.set(store_.arena, one);
        });
        Type* result = store_.tags(row);
        store_.change_parts(*result, narrowed);
        return result;
    }
    if (type->parts.empty() || type->is(Form::Variable) || type->is(Form::Package)) return wide;
    Type* result = store_.make(*type);
    std::size_t index = 0;
    store_.change_parts(*result, [&](Type* part) {
        return variance_of(*type, index++).negative ? part : narrowed(part);
    });
    return result;
}

bool Unifier::subtype_rows(Type* narrow, Type* wide) {
    if (!narrow->row->is_closed) return equate(narrow, any_subtype(wide, widening_depth));
    bool is_well = true;
    const Row row = *narrow->row;
    row.cases.for_each([&](TagCase one) {
        if (!is_well) return;
        const TagCase* other = resolved(wide)->row->find(one.name);
        if (other != nullptr && other->is_present && !other->is_constant && !one.is_constant) {
            is_well = subtype(one.arguments.front(), other->arguments.front());
            return;
        }
        Row needed;
        one.is_present = true;
        needed.set(store_.arena, one);
        is_well = equate(store_.tags(needed), wide);
    });
    return is_well;
}

bool Unifier::subtype(Type* narrow, Type* wide) {
    store_.check_limits();
    Type* a = head(narrow);
    Type* b = head(wide);
    if (a == b || !progress_.coerced.emplace(a, b).second) return true;
    if (a->is(Form::Variable)) return equate(a, any_subtype(wide, widening_depth));
    if (a->is(Form::Tags) && b->is(Form::Tags)) return subtype_rows(a, b);
    const bool is_same_name =
        a->is(Form::Named) && b->is(Form::Named) && a->def->identity == b->def->identity;
    if (!is_same_name && !b->is(Form::Variable) && a->is(Form::Named) && a->def->manifest) {
        return subtype(store_.unfolded(a), b);
    }
    const bool has_same_labels =
        (a->is(Form::Arrow) || a->is(Form::Tuple)) && a->label.name == b->label.name;
    const bool is_alike = a->form == b->form && a->parts.size() == b->parts.size() &&
                          (is_same_name || has_same_labels);
    if (!is_alike) return equate(narrow, wide);
    for (std::size_t i = 0; i < a->parts.size(); ++i) {
        const Variance variance = variance_of(*a, i);
        Type* x = a->parts[i];
        Type* y = b->parts[i];
        if (variance == invariant && !equate(x, y)) return false;
        if (variance == covariant && !subtype(x, y)) return false;
        if (variance == contravariant && !subtype(y, x)) return false;
    }
    return true;
}

} // namespace quote::script::types
