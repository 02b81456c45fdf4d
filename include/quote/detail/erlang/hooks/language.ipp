// All that the core is told about Erlang.
#pragma once

#include <vector>

#include "quote/detail/erlang/hooks/finish.hpp"
#include "quote/detail/erlang/hooks/match.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/tree/schema.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/quotations.hpp"

namespace quote::erlang {
namespace detail {

/// In the order of Sort.
inline constexpr SortInfo sort_table[] = {
    {"an expression"},
    {"a type"},
    {"a form", SortInfo::items},
    {"a clause", SortInfo::group},
    {"a function's clause", SortInfo::group},
    {"a catch clause", SortInfo::group},
    {"a field", SortInfo::group},
    {"a field of a map type", SortInfo::group},
    {"a signature", SortInfo::group},
    {"a segment's type"},
    {"a form or a function's clause", SortInfo::group},
    {"a guard without a semicolon"},
    {"a guard"},
    {"a segment"},
    {"a generator or a filter"},
    {"a step of a maybe"},
    {"an expression or a type"},
    {"an atom", SortInfo::word},
    {"an atom or a variable", SortInfo::word},
    {"a record's name", SortInfo::word},
    {"a variable's name", SortInfo::word},
    {"a macro's name", SortInfo::word},
    {"an operator", SortInfo::word},
    {"a string", SortInfo::word},
    {"a character", SortInfo::character},
    {"an integer", SortInfo::number},
    {"a float", SortInfo::number},
};
static_assert(std::size(sort_table) == static_cast<std::size_t>(Sort::real) + 1);

inline constexpr QuotationTag tag_table[] = {
    {"erl.expr", Expr::field},
    {"erl.type", Type::field},
    {"erl.guard", Guard::field},
    {"erl.exprs", Exprs::field},
    {"erl.form", Form::field},
    {"erl.clause", Clause::field},
    {"erl.fun_clause", FunClause::field},
    {"erl.catch_clause", CatchClause::field},
    {"erl.field", Field::field},
    {"erl.type_field", TypeField::field},
    {"erl.signature", Signature::field},
    {"erl.segment", Segment::field},
    {"erl.qualifier", Qualifier::field},
    {"erl.maybe_step", MaybeStep::field},
};

inline std::string canonical(SortId /*sort*/, std::string_view digits) {
    return canonical_number(digits);
}

inline constexpr Language description{
    "Erlang",
    node_table<Sort>,
    sort_table,
    tag_table,
    hole_tags,
    lexical::read_unit,
    parse_template,
    [](HoleId tag, SortId sort, Ref value) {
        return admit(static_cast<HoleTag>(tag), sort, std::move(value));
    },
    finish,
    [](HoleId tag, SortId sort, Ref& subject) {
        return extract(static_cast<HoleTag>(tag), sort, subject);
    },
    view,
    canonical,
};

} // namespace detail

QUOTE_API const Language& language() {
    static const Language& registered = register_language(Syntax<Sort>::id, detail::description);
    return registered;
}

QUOTE_API Ref Terms::literal(HoleTag tag, Ref value) {
    return detail::literal(tag, Sort::expr, std::move(value));
}

QUOTE_API Ref Terms::none() { return detail::make_atom("undefined"); }
QUOTE_API Ref Terms::list(Ref run) {
    return detail::make<ListExpr>(checked<Exprs>(std::move(run)));
}
QUOTE_API Ref Terms::tuple(Ref run) { return detail::make<Tuple>(checked<Exprs>(std::move(run))); }

QUOTE_API Ref Terms::map(const Ref& keys, const Ref& values) {
    std::vector<Ref> fields;
    for (std::size_t i = 0; i < keys.elements().size(); ++i) {
        fields.push_back(detail::make<MapField>(checked<Expr>(keys.elements()[i]), Ref(), Ref(),
                                                checked<Expr>(values.elements()[i])));
    }
    return detail::make<Map>(Ref::of_runs(fields));
}

} // namespace quote::erlang
