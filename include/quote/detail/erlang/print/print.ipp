#pragma once

#include "quote/core/stack.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/print/chain.hpp"
#include "quote/detail/erlang/print/clause.hpp"
#include "quote/detail/erlang/print/comment.hpp"
#include "quote/detail/erlang/print/common.hpp"
#include "quote/detail/erlang/print/data.hpp"
#include "quote/detail/erlang/print/encoding.hpp"
#include "quote/detail/erlang/print/expr.hpp"
#include "quote/detail/erlang/print/form.hpp"
#include "quote/detail/erlang/print/lines.hpp"
#include "quote/detail/erlang/print/literal.hpp"
#include "quote/detail/erlang/print/macro.hpp"
#include "quote/detail/erlang/print/reuse.hpp"
#include "quote/detail/erlang/print/type.hpp"

namespace quote::erlang {
namespace detail::printing {

inline void Printer::print(const Ref& node) {
    if (stack_is_low()) throw Error(node.location(), too_deep);
    // The commonest nodes are names, which are the same in any place and any release.
    const bool is_name = is_any<Atom, Var>(node);
    const Place place = is_name ? Place() : place_of(node);
    if (follows_lines_) advance_to_node(node, place);
    if (!is_erlang_node(node)) {
        if (!node.is_hole()) refuse(node);
        return out_.verbatim(node.location().text());
    }
    if (!is_name) require_syntax(node, options_.version);

    const bool is_enclosed = !is_name && needs_parentheses(node, place);
    if (node.holds_comments()) open_comments(node);
    const Position outer = std::exchange(here_, {&node, is_enclosed ? Place() : place});
    if (is_enclosed) text("(");
    if (keeper_ == nullptr || !keep(node, here_.place)) {
        dispatch_over<AllNodes>(node, [this](const auto& it) { this->write(it); });
    }
    if (is_enclosed) text(")");
    if (node.holds_comments()) close_comments();
    here_ = outer;
}

inline void Printer::roots(const Ref& run, std::string_view separator, Place place) {
    here_.place = place;
    open(Breaks::together, 0);
    separated(run, separator);
    close();
}

inline void Printer::print_whole(const Ref& tree) {
    const auto holds_only = [&](Sort sort) {
        return all_are(tree, [&](const Ref& node) {
            return node.is_hole() || has_sort(node, language(), static_cast<SortId>(sort));
        });
    };
    if (!tree || tree.elements().front().kind() == kinds::comment || holds_only(Sort::form)) {
        forms(tree.elements());
    } else if (holds_only(Sort::clause) || holds_only(Sort::fun_clause) ||
               holds_only(Sort::catch_clause)) {
        clauses(tree);
    } else if (holds_only(Sort::field) || holds_only(Sort::replacement) ||
               holds_only(Sort::qualifier) || holds_only(Sort::maybe_step) ||
               holds_only(Sort::bit_type)) {
        roots(tree, ",");
    } else if (holds_only(Sort::signature)) {
        roots(tree, ";", signature_place);
    } else if (holds_only(Sort::segment)) {
        roots(tree, ",", segment_place);
    } else if (tree.is_text() || holds_only(Sort::record_name)) {
        name(tree);
    } else {
        refuse(tree);
    }
    if (!waiting_.empty()) flush_comments();
    out_.finish();
}

} // namespace detail::printing

QUOTE_API void print(const Ref& tree, Sink sink, const PrintOptions& options) {
    const auto kept = detail::reuse::reprint(tree, detail::printing::Spelling(options));
    if (kept && kept->is_file && detail::declares_latin1(kept->text)) {
        return sink(detail::as_latin1(kept->text));
    }
    detail::EncodingGuard guarded(sink);
    kept ? guarded(kept->text) : detail::printing::Printer(guarded, options).print_whole(tree);
    guarded.release();
}

} // namespace quote::erlang
