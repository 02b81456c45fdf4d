// Each form of `let ... in`, as a prefix of its body.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/docs.hpp"
#include "quote/detail/ocaml/grammar/binding.hpp"
#include "quote/detail/ocaml/grammar/declaration.hpp"
#include "quote/detail/ocaml/local_items.hpp"

namespace quote::ocaml::detail::grammar {

template <class Node>
struct Scope : Decorated<Node> {
    Ref finish(Input& input, Span span) {
        gather_statements(this->body);
        return Decorated<Node>::finish(input, span);
    }
};
template <class Parts, class... Rules>
using before_body = prefix<Parts, &Parts::body, level::sequence, Rules...>;

struct local_item_ahead : at<token<"let">, decoration_tokens,
                             one_of<"open", "module", "exception", "type", "external", "val",
                                    "class", "[%%", "[@@@", "a quoted item extension">> {};

struct LocalItemParts : LocalItem, Keyworded {
    Hint doc_before{};
    Hint doc_after{};

    Expr finish(Input& /*input*/, Span span) {
        gather_statements(body);
        return trust(decorate<AttributedExpr>(local_item(item, body, span, doc_before || doc_after),
                                              decoration, span));
    }
};

/// Whether a doc comment stands just before the next token.
inline bool follows_doc(Input& input) {
    const auto& all = input.tokens().comments;
    auto it = std::ranges::lower_bound(all, input.previous_end(), {}, &TokenComment::begin);
    for (; it != all.end() && it->begin < input.offset(); ++it) {
        if (looks_like_doc(it->contents.chars())) return true;
    }
    return false;
}
template <auto hint>
struct note_doc : opt<when<follows_doc>, set<hint>> {};

struct local_end
    : seq<opt<before<"[@@">, since<5, 5, "an attribute on a local item">>, token<"in">> {};

/// Before 5.5, a decoration follows the second keyword, and is the whole expression's.
struct older_local_item
    : sor<before_body<Scope<LetOpen>, tokens<"let", "open">,
                      opt<to<&LetOpen::overrides, override_flag>>, decoration,
                      to<&LetOpen::module, module_expr>, local_end>,
          before_body<
              Scope<LetModule>,
              seq<tokens<"let", "module">, not_at<decoration_tokens, one_of<"rec", "type">>>,
              decoration, to<&LetModule::binding, module_binding>, local_end>,
          before_body<Scope<LetException>, tokens<"let", "exception">, decoration,
                      to<&LetException::constructor, constructor>, local_end>> {};

struct local_item_prefix
    : sor<seq<older_than<5, 5>, older_local_item>,
          before_body<LocalItemParts, token<"let">, since<5, 5, "this local item">, decoration,
                      note_doc<&LocalItemParts::doc_before>, to<&LocalItem::item, definition>,
                      note_doc<&LocalItemParts::doc_after>, token<"in">>> {};

struct let_prefix : sor<seq<local_item_ahead, local_item_prefix>,
                        before_body<LetParts<Let>, let_head, token<"in">>,
                        before_body<Scope<LetOperator>,
                                    to<&LetOperator::bindings, operator_binding<let_operator>,
                                       star<operator_binding<and_operator>>>,
                                    token<"in">>> {};

} // namespace quote::ocaml::detail::grammar
