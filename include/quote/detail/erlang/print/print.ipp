#pragma once

#include "quote/detail/erlang/print/clause.hpp"
#include "quote/detail/erlang/print/comment.hpp"
#include "quote/detail/erlang/print/data.hpp"
#include "quote/detail/erlang/print/encoding.hpp"
#include "quote/detail/erlang/print/expr.hpp"
#include "quote/detail/erlang/print/form.hpp"
#include "quote/detail/erlang/print/lines.hpp"
#include "quote/detail/erlang/print/literal.hpp"
#include "quote/detail/erlang/print/macro.hpp"
#include "quote/detail/erlang/print/type.hpp"

namespace quote::erlang {
namespace detail {

inline void Printer::any(const Ref& tree) {
    const auto elements = tree.elements();
    const auto all_are = [&](Sort sort) {
        return std::all_of(elements.begin(), elements.end(), [&](const Ref& node) {
            return node.is_hole() || has_sort(node, language(), static_cast<SortId>(sort));
        });
    };
    const auto run_of_parts = [&](std::string_view separator, Part part) {
        open(Breaks::together, 0);
        separated(tree, separator, part);
        close();
    };
    if (elements.empty() || elements[0].kind() == kinds::comment || all_are(Sort::form)) {
        forms(elements);
    } else if (all_are(Sort::clause) || all_are(Sort::fun_clause) || all_are(Sort::catch_clause)) {
        clauses(tree);
    } else if (all_are(Sort::field) || all_are(Sort::type_field)) {
        run_of_parts(",", &Printer::field);
    } else if (all_are(Sort::replacement)) {
        run_of_parts(",", &Printer::replacement);
    } else if (all_are(Sort::signature)) {
        run_of_parts(";", &Printer::signature);
    } else if (all_are(Sort::segment)) {
        run_of_parts(",", &Printer::segment);
    } else if (tree.is_text() || all_are(Sort::record_name)) {
        name(tree);
    } else {
        run_of_parts(",", &Printer::qualifier);
    }
    if (!waiting_.empty()) flush_comments();
    out_.finish();
}

} // namespace detail

QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options) {
    detail::EncodingGuard guarded(sink);
    detail::Printer(guarded, options).any(tree);
    guarded.release();
}

} // namespace quote::erlang
