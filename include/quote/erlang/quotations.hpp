// The quotation tags, and the helpers that join and split their runs.
#pragma once

#include <vector>

#include "quote/core/quotation.hpp"
#include "quote/core/runs.hpp"
#include "quote/erlang/holes.hpp"

namespace quote::erlang {

// Each tag, and what it yields. This one list gives C++ its `expr<"...">` and the registry its
// table.
#define QUOTE_ERLANG_TAGS(TAG)     \
    TAG(expr, Expr)                \
    TAG(type, Type)                \
    TAG(guard, Guard)              \
    TAG(exprs, Exprs)              \
    TAG(form, Form)                \
    TAG(clause, Clause)            \
    TAG(fun_clause, FunClause)     \
    TAG(catch_clause, CatchClause) \
    TAG(field, Field)              \
    TAG(type_field, TypeField)     \
    TAG(signature, Signature)      \
    TAG(segment, Segment)          \
    TAG(qualifier, Qualifier)      \
    TAG(maybe_step, MaybeStep)

#define QUOTE_DECLARE_TAG(name, Result) \
    template <TemplateText text>        \
    inline constexpr Quotation<Result, "erl." #name, text> name{};
#define QUOTE_DESCRIBE_TAG(name, Result) {"erl." #name, Result::field, language},

QUOTE_ERLANG_TAGS(QUOTE_DECLARE_TAG)

namespace detail {
inline constexpr QuotationTag quotation_tags[] = {QUOTE_ERLANG_TAGS(QUOTE_DESCRIBE_TAG)};
} // namespace detail

#undef QUOTE_DESCRIBE_TAG
#undef QUOTE_DECLARE_TAG
#undef QUOTE_ERLANG_TAGS

inline constexpr Joiner<Exprs> exprs_of_list{};
inline constexpr Joiner<Form> form_of_list{};
inline constexpr Joiner<Clause> clause_of_list{};
inline constexpr Joiner<FunClause> fun_clause_of_list{};
inline constexpr Joiner<CatchClause> catch_clause_of_list{};
inline constexpr Joiner<Field> field_of_list{};
inline constexpr Joiner<TypeField> type_field_of_list{};
inline constexpr Joiner<Signature> signature_of_list{};
inline constexpr Joiner<Segment> segment_of_list{};
inline constexpr Joiner<Qualifier> qualifier_of_list{};
inline constexpr Joiner<MaybeStep> maybe_step_of_list{};

inline constexpr Splitter<Exprs> list_of_exprs{};
inline constexpr Splitter<Form> list_of_form{};
inline constexpr Splitter<Clause> list_of_clause{};
inline constexpr Splitter<FunClause> list_of_fun_clause{};
inline constexpr Splitter<CatchClause> list_of_catch_clause{};
inline constexpr Splitter<Field> list_of_field{};
inline constexpr Splitter<TypeField> list_of_type_field{};
inline constexpr Splitter<Signature> list_of_signature{};
inline constexpr Splitter<Segment> list_of_segment{};
inline constexpr Splitter<Qualifier> list_of_qualifier{};
inline constexpr Splitter<MaybeStep> list_of_maybe_step{};

/// Of none it is `none()`, and of one that one.
template <class Range = std::initializer_list<Type>>
Type union_of_list(Range&& members) {
    return Union{List<Type>::of(std::forward<Range>(members))};
}

inline std::vector<Type> list_of_union(const Type& whole) {
    const auto* several = whole.as<Union>();
    if (several == nullptr) return {whole};
    return {several->members.begin(), several->members.end()};
}

/// What `$term:` makes of values. A string is a list of characters, and an empty optional is
/// `undefined`.
struct Terms {
    using Result = Expr;

    static Ref integer(Ref digits) { return literal(HoleTag::integer, std::move(digits)); }
    static Ref real(Ref digits) { return literal(HoleTag::flo, std::move(digits)); }
    static Ref string(Ref text) { return literal(HoleTag::str, std::move(text)); }
    static Ref character(Ref code) { return literal(HoleTag::chr, std::move(code)); }
    static Ref boolean(Ref flag) { return literal(HoleTag::boolean, std::move(flag)); }
    static Ref some(Ref value) { return value; }
    QUOTE_API static Ref none();
    QUOTE_API static Ref list(Ref run);
    QUOTE_API static Ref tuple(Ref run);
    QUOTE_API static Ref map(const Ref& keys, const Ref& values);

private:
    QUOTE_API static Ref literal(HoleTag tag, Ref value);
};

} // namespace quote::erlang

struct quote::Syntax<quote::erlang::Sort>::Terms : erlang::Terms {};
