// What `$term:` makes of values.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/erlang/hooks/admit.hpp"
#include "quote/erlang/print.hpp"
#include "quote/erlang/quotations.hpp"

namespace quote::erlang {
namespace detail {

/// A list of characters' codes as a string, or else as it is.
inline Ref as_string(const Ref& list) {
    const auto& it = fields_of<ListExpr>(list);
    std::string text;
    for (const Expr& element : it.elements) {
        const auto* number = element.as<Integer>();
        unsigned long long code = 0;
        if (number == nullptr ||
            !Bound{language(), number->digits.field.sort, number->digits}.read(code) ||
            code > 0x10FFFF || !lexical::is_character(static_cast<char32_t>(code))) {
            return list;
        }
        append_utf8(text, static_cast<char32_t>(code));
    }
    return it.tail ? list : make({}, String{.value = trust(Ref::of_text(text))});
}

/// One spelling for each value: `$a` is 97, and `[97]` is "a".
inline Expr as_key(const Ref& key) {
    const auto respelled = [](const Ref& node) {
        if (const auto* it = node_cast<Char>(node)) {
            const Ref digits = digits_of(static_cast<long long>(it->code.number()));
            return make({}, Integer{.digits = trust(digits)});
        }
        return is_any<ListExpr>(node) ? as_string(node) : node;
    };
    return trust(rewrite(key, respelled));
}

} // namespace detail

QUOTE_API Ref Terms::literal(HoleTag tag, Ref value) {
    return detail::literal(tag, Sort::expr, std::move(value));
}

QUOTE_API Ref Terms::none() { return detail::make_atom("undefined"); }

QUOTE_API Ref Terms::list(Ref run) {
    return detail::make({}, ListExpr{.elements = checked<Exprs>(std::move(run))});
}

QUOTE_API Ref Terms::tuple(Ref run) {
    return detail::make({}, Tuple{.elements = checked<Exprs>(std::move(run))});
}

QUOTE_API Ref Terms::map(const Ref& keys, const Ref& values) {
    std::vector<Ref> pairs;
    std::unordered_set<Expr> seen;
    for (const Ref& key : keys.elements()) {
        if (!seen.insert(detail::as_key(key)).second) {
            throw Error(formatted("two keys of this map both give {}", to_string(key)));
        }
        const Ref& value = values.elements()[pairs.size()];
        pairs.push_back(
            detail::make({}, MapField{.key = checked<Expr>(key), .value = checked<Expr>(value)}));
    }
    return detail::make({}, Map{.fields = detail::trust(Ref::of_runs(pairs))});
}

} // namespace quote::erlang
