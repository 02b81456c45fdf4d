// The inverses of admit and finish, which let one template both build and match.
#pragma once

#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

/// Narrows `subject` to the first field of a Node.
template <class Node>
bool unwrap(Ref& subject) {
    if (!is_any<Node>(subject)) return false;
    subject = subject.fields()[0];
    return true;
}

template <class Number>
bool extract_number(Ref& subject) {
    if (unwrap<Number>(subject)) return true;
    if (!is_any<Prefix, PrefixType>(subject) || subject.fields()[0].chars() != "-") return false;
    Ref number = subject.fields()[1];
    if (!unwrap<Number>(number)) return false;
    subject = Ref::of_text(formatted("-{}", number.chars()));
    return true;
}

inline bool extract_bytes(Ref& subject, Sort sort) {
    if (sort != Sort::segment && !unwrap<Binary>(subject)) return false;
    const std::optional<Bits> bits = constant_bits(subject);
    if (!bits || bits->size % 8 != 0) return false;
    subject = Ref::of_text(bits->bytes);
    return true;
}

inline bool extract_atom(Ref& subject, Sort sort) {
    if (is_any<RecordField, BitType>(subject)) {
        const auto rest = subject.fields().subspan(1);
        if (std::any_of(rest.begin(), rest.end(), [](const Ref& field) { return !!field; })) {
            return false;
        }
        subject = subject.fields()[0];
    }
    return subject.is_text() ? sort != Sort::variable : unwrap<Atom>(subject);
}

inline bool extract(HoleTag tag, SortId sort_id, Ref& subject) {
    const auto sort = static_cast<Sort>(sort_id);
    while (is_any<Parenthesized, ParenthesizedType>(subject)) subject = subject.fields()[0];
    switch (tag) {
        case HoleTag::atom: return extract_atom(subject, sort);
        case HoleTag::var:
            return sort == Sort::variable || sort == Sort::macro_name || unwrap<Var>(subject);
        case HoleTag::str: return unwrap<String>(subject);
        case HoleTag::chr: return unwrap<Char>(subject);
        case HoleTag::integer: return extract_number<Integer>(subject);
        case HoleTag::flo: return extract_number<Float>(subject);
        case HoleTag::bin: return extract_bytes(subject, sort);
        case HoleTag::boolean:
            if (!is_atom(subject, "true") && !is_atom(subject, "false")) return false;
            subject = Ref::of_flag(is_atom(subject, "true"));
            return true;
        default: return false;
    }
}

/// `[1, 2, 3]` as `[1 | [2, 3]]`, for the pattern `[$h$ | $t$]`.
inline Ref view_list(const ListExpr& pattern, const Ref& subject) {
    const auto* list = node_cast<ListExpr>(subject);
    if (!pattern.tail) return {};
    if (list == nullptr) return make<ListExpr>(Ref(), subject);
    const auto elements = list->elements.elements();
    const std::size_t heads = has_list_hole(pattern.elements)
                                  ? elements.size()
                                  : std::min(pattern.elements.size(), elements.size());
    if (heads == elements.size() && list->tail) return {};
    return make<ListExpr>(
        copy_run(elements.first(heads)),
        make_at<ListExpr>(subject.span(), copy_run(elements.subspan(heads)), list->tail));
}

inline Ref view_clause(const Ref& pattern, Ref subject) {
    if (subject.kind() != pattern.kind()) return {};
    const std::size_t guard = pattern.fields().size() - 2;
    if (is_any<CaseClause>(pattern) && pattern.fields()[0] && !subject.fields()[0] &&
        !is_any<AllOf, AnyOf>(subject.fields()[guard])) {
        subject = subject.with_field(0, subject.fields()[guard]).with_field(guard, {});
    }
    if (has_open_head(pattern) && !subject.fields()[guard]) {
        return subject.with_field(guard, subject.fields()[0]).with_field(0, {});
    }
    const bool lacks_tests = is_any<AllOf>(pattern.fields()[guard]) && !subject.fields()[guard];
    return lacks_tests ? subject.with_field(guard, make<AllOf>()) : subject;
}

inline Ref view_function(const OpenForm& pattern, const FunClause& clauses) {
    const FunctionClause* first = first_clause(clauses);
    if (!pattern.name || first == nullptr) return make<OpenForm>(Ref(), clauses);
    const auto unnamed = [](const Ref& clause) {
        return is_any<FunctionClause>(clause) ? clause.with_field(0, {}) : clause;
    };
    return make<OpenForm>(first->name, map_run(clauses, unnamed));
}

inline Ref view(const Ref& pattern, const Ref& subject) {
    if (is_any<Parenthesized, ParenthesizedType>(subject) && subject.kind() != pattern.kind()) {
        const Ref viewed = view(pattern, subject.fields()[0]);
        return viewed ? viewed : subject.fields()[0];
    }
    const bool is_alike = subject.kind() == pattern.kind();
    const auto fields = subject.fields();
    switch (pattern.kind()) {
        case kind_of<ListExpr>: return view_list(fields_of<ListExpr>(pattern), subject);
        case kind_of<CaseClause>:
        case kind_of<FunctionClause>:
        case kind_of<Handler>: return view_clause(pattern, subject);
        case kind_of<AllOf>:
            // `when $list:tests$` takes any guard, and `when $a$, $list:more$` none with a `;`.
            if (is_any<AnyOf>(subject) && !is_list_hole(pattern.fields()[0])) return {};
            return is_alike ? Ref() : make<AllOf>(subject);
        case kind_of<AnyOf>: return is_alike ? Ref() : make<AnyOf>(subject);
        case kind_of<Union>: return is_alike ? Ref() : make<Union>(subject);
        case kind_of<TypedSegment>: return is_alike ? Ref() : make<TypedSegment>(subject);
        case kind_of<BoundedFunType>: return is_alike ? Ref() : make<BoundedFunType>(subject);
        case kind_of<Parenthesized>: return is_alike ? Ref() : make<Parenthesized>(subject);
        case kind_of<ParenthesizedType>: return is_alike ? Ref() : make<ParenthesizedType>(subject);
        case kind_of<Atom>: return is_any<MacroUse>(subject) ? make<Atom>(subject) : Ref();
        case kind_of<OpenMacroName>:
            return is_any<Atom, Var>(subject) ? make<OpenMacroName>(fields[0]) : Ref();
        case kind_of<OpenField>:
            if (!is_any<MapField, MapTypeField>(subject)) return {};
            return make<OpenField>(fields[0], fields[1], fields[2], fields[3]);
        case kind_of<OpenForm>:
            if (!is_any<Function>(subject)) return {};
            return view_function(fields_of<OpenForm>(pattern),
                                 fields_of<Function>(subject).clauses);
        default: return {};
    }
}

} // namespace quote::erlang::detail
