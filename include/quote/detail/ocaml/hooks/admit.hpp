// Values on their way into holes, and out of them.
#pragma once

#include <vector>

#include "quote/core/stack.hpp"
#include "quote/detail/ocaml/checks/nodes.hpp"
#include "quote/detail/ocaml/hooks/words.hpp"

namespace quote::ocaml::detail {

inline bool is_of(Sort sort, const Ref& value) {
    return has_sort(value, language(), static_cast<SortId>(sort));
}

template <class Node>
Ref make_checked(const Ref& origin, auto&&... given) {
    Ref fields[sizeof(Node) / sizeof(Ref)] = {Ref(given)...};
    return checked_node(language(), kind_of<Node>, fields, origin.location());
}

/// The pattern that is spelled as an expression is: a literal, as `$term:` makes them, or a macro's
/// argument such as `(x, y)`.
inline Ref as_pattern(const Ref& value) {
    if (stack_is_low()) throw Error(too_deep);
    if (!value || is_of(Sort::patt, value)) return value;
    const auto each = [](const Ref& run) {
        std::vector<Ref> patterns;
        for (const Ref& element : run.elements()) patterns.push_back(as_pattern(element));
        return Ref::of_runs(patterns);
    };
    const auto fields = value.fields();
    const Span span = value.span();
    switch (value.kind()) {
        case kind_of<Variable>:
            if (!span.source) {
                throw Error("a pattern cannot hold this value: nan and infinity have no literal");
            }
            if (fields[0].is_text()) return make<Var>(span, fields[0]);
            break;
        case kind_of<Construct>:
            return make<ConstructPatt>(span, fields[0], Ref(), each(fields[1]));
        case kind_of<Tagged>: return make<TaggedPatt>(span, fields[0], each(fields[1]));
        case kind_of<Cons>: return make<ConsPatt>(span, each(fields[0]), each(fields[1]));
        case kind_of<ListExpr>: return make<ListPatt>(span, each(fields[0]));
        case kind_of<ArrayExpr>: return make<ArrayPatt>(span, each(fields[0]));
        case kind_of<Tuple>: return make<TuplePatt>(span, each(fields[0]));
        case kind_of<FieldValue>: return make<FieldPatt>(span, fields[0], each(fields[1]));
        case kind_of<Record>:
            if (!fields[0]) return make<RecordPatt>(span, each(fields[1]));
            break;
        default: break;
    }
    refuse(Sort::patt, value);
}

inline Ref admit_pattern(HoleTag tag, Sort sort, const Ref& value) {
    if (tag != HoleTag::id) {
        if (tag != HoleTag::term && !is_of(Sort::expr, value)) refuse(sort, value);
        return as_pattern(value);
    }
    const Ref path = admit_word(tag, Sort::ident, value);
    const std::string_view name = path.chars();
    const bool is_variable =
        path.is_text() && !lexical::is_capitalized(name) && !is_builtin_name(value.chars());
    return is_variable ? make<Var>({}, path) : make_checked<ConstructPatt>({}, path);
}

/// `A of a * b` among the tags of a polymorphic variant.
inline Ref as_row(const Ref& constructor) {
    const auto* it = node_cast<ConstructorDecl>(constructor);
    if (it == nullptr || it->result) return constructor;
    const Ref argument =
        it->arguments ? make_checked<TupleType>(constructor, it->arguments) : Ref();
    return make_checked<TagRow>(constructor, it->name, Ref(), argument, it->attributes)
        .with_comments(copy_run(constructor.comments()));
}

[[gnu::noinline]] inline Ref admit_tree(HoleTag tag, Sort sort, Ref value) {
    if (tag == HoleTag::id && (sort == Sort::patt || sort == Sort::parameter)) {
        return admit_pattern(tag, sort, value);
    }
    if (is_of(sort, value)) return value;
    const Ref& first = value ? value.elements()[0] : value;
    switch (sort) {
        case Sort::patt:
        case Sort::parameter: return admit_pattern(tag, sort, value);
        case Sort::str_item:
        case Sort::declaration:
            if (is_of(Sort::expr, value)) return make<Eval>(value.span(), value);
            break;
        case Sort::constructor:
        case Sort::field:
            if (is_of(Sort::ctyp, value)) return make<InheritedRow>(value.span(), value);
            break;
        case Sort::type_body:
            if (is_of(Sort::constructor, first)) return make_checked<VariantBody>(first, value);
            if (is_of(Sort::field, first)) return make_checked<RecordBody>(first, value);
            break;
        default: break;
    }
    refuse(sort, value);
}

/// The commonest splices, which need none of `admit_word`'s work.
inline bool is_plain_word(HoleTag tag, Sort sort, const Ref& value) {
    if (sort == Sort::string) return value.is_text();
    if (sort > Sort::any_name) return false;
    if (tag == HoleTag::uid) return names_in(sort).capitalized && is_uid(value.chars());
    return tag == HoleTag::lid && names_in(sort).lowercase && is_lid(value.chars());
}

inline Ref admit_value(HoleTag tag, SortId id, Ref value) {
    const auto sort = static_cast<Sort>(id);
    if (sort < Sort::ident) return admit_tree(tag, sort, std::move(value));
    return is_plain_word(tag, sort, value) ? std::move(value)
                                           : admit_word(tag, sort, std::move(value));
}

inline bool extract(HoleTag tag, SortId id, Ref& subject) {
    const auto sort = static_cast<Sort>(id);
    if (value_of(tag) != HoleValue::path && tag != HoleTag::lid && tag != HoleTag::uid) return true;
    if (sort < Sort::ident) subject = path_within(subject);
    if (!subject.is_text()) return tag == HoleTag::id && subject;
    const std::string_view name = subject.chars();
    const bool is_symbolic_constructor = is_builtin_name(name) && !is_keyword(name);
    const bool is_capitalized = lexical::is_capitalized(name) || is_symbolic_constructor;
    if (tag != HoleTag::id && is_capitalized != (tag == HoleTag::uid)) return false;
    subject = spelled_name(subject, sort < Sort::ident ? Sort::value_name : sort);
    return true;
}

} // namespace quote::ocaml::detail
