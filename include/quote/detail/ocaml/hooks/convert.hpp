// Trees that were read as one thing, for a place that reads the same text as another.
#pragma once

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/ocaml/hooks/words.hpp"

namespace quote::ocaml::detail {

/// The pattern that is spelled as an expression is: a literal, as `$term:` makes them, or a macro's
/// argument such as `(x, y)`. Throws when there is none.
inline Ref as_pattern(const Ref& value) {
    if (stack_is_low()) throw Error(too_deep);
    if (is_of(Sort::patt, value)) return value;
    const auto patterns = [](const Ref& run) { return trust(map_run(run, as_pattern)); };
    const Span span = value.span();
    if (const auto* it = node_cast<Variable>(value)) {
        if (span.source == nullptr) {
            throw Error("a pattern cannot hold this value: nan and infinity have no literal");
        }
        if (it->path.is_text()) return make(span, Var{.name = trust(it->path)});
    }
    if (const auto* it = node_cast<Construct>(value)) {
        return make(span, ConstructPatt{.path = it->path, .argument = patterns(it->argument)});
    }
    if (const auto* it = node_cast<Tagged>(value)) {
        return make(span, TaggedPatt{.tag = it->tag, .argument = patterns(it->argument)});
    }
    if (const auto* it = node_cast<Cons>(value)) {
        return make(span, ConsPatt{.head = patterns(it->head), .tail = patterns(it->tail)});
    }
    if (const auto* it = node_cast<ListExpr>(value)) {
        return make(span, ListPatt{.elements = patterns(it->elements)});
    }
    if (const auto* it = node_cast<ArrayExpr>(value)) {
        return make(span, ArrayPatt{.elements = patterns(it->elements)});
    }
    if (const auto* it = node_cast<Tuple>(value)) {
        return make(span, TuplePatt{.elements = patterns(it->elements)});
    }
    if (const auto* it = node_cast<LabelledTuple>(value)) {
        const auto element = [](const Ref& one) {
            const auto* labelled = node_cast<Labelled>(one);
            if (labelled == nullptr) return as_pattern(one);
            return make(one.span(),
                        LabelledParameter{.label = labelled->label,
                                          .pattern = trust(as_pattern(labelled->value))});
        };
        return make(span, LabelledTuplePatt{.elements = trust(map_run(it->elements, element))});
    }
    if (const auto* it = node_cast<FieldValue>(value)) {
        return make(span, FieldPatt{.field = it->field, .pattern = patterns(it->value)});
    }
    if (const auto* it = node_cast<Record>(value); it != nullptr && !it->base) {
        return make(span, RecordPatt{.fields = patterns(it->fields)});
    }
    refuse(Sort::patt, value);
}

/// The field `name : t` before an arrow, or nothing.
inline Ref as_labelled_type(const Ref& field) {
    const auto* it = node_cast<FieldDecl>(field);
    if (it == nullptr || it->is_mutable || it->attributes || !is_of(Sort::ctyp, it->type))
        return {};
    return make(field.span(), LabelledType{.label = it->name, .type = trust(it->type)});
}

/// A run of constructors or of fields as the definition of a type, or nothing.
inline Ref as_type_body(const Ref& run) {
    if (!run) return {};
    const Ref& first = run.elements().front();
    if (is_of(Sort::constructor, first)) {
        return make_checked(first.span(), VariantBody{.constructors = trust(run)});
    }
    if (!is_of(Sort::field, first)) return {};
    return make_checked(first.span(), RecordBody{.fields = trust(run)});
}

/// `value` as a tree of `sort`, or nothing when it has no such reading.
inline Ref converted(const Ref& value, Sort sort) {
    if (sort == Sort::type_body) return as_type_body(value);
    if (sort == Sort::arrow_argument) return as_labelled_type(value);
    if (is_of(Sort::expr, value)) {
        if (sort == Sort::patt || sort == Sort::parameter) return as_pattern(value);
        if (sort == Sort::str_item || sort == Sort::declaration) {
            return make(value.span(), Eval{.value = trust(value)});
        }
    }
    if (is_of(Sort::ctyp, value) && (sort == Sort::constructor || sort == Sort::field)) {
        return make(value.span(), InheritedRow{.type = trust(value)});
    }
    return {};
}

} // namespace quote::ocaml::detail
