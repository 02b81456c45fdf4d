// Decides whether a comment goes with what precedes or what follows it.
#pragma once

#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/syntax/attach.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::erlang::detail::grammar {

class CommentPlacer final : public Attacher {
    static bool is_link(const Ref& node) {
        return is_any<Infix, InfixType, Match, Prefix, PrefixType, Catch>(node);
    }
    static bool is_access(const Ref& node) {
        return is_any<MapUpdate, RecordUpdate, RecordAccess>(node);
    }

    bool is_merged(const Part& part) const override {
        if (is_any<Union, AllOf, AnyOf>(part.node())) return true;
        if (part.parent == nullptr) return false;
        return (is_link(part.node()) && is_link(*part.parent)) ||
               (is_access(part.node()) && is_access(*part.parent));
    }

    /// After one of these, a comment is about what comes next.
    static bool opens(TokenKind kind) {
        return kind == "->"_t || kind == "("_t || kind == "["_t || kind == "{"_t ||
               kind == "of"_t || kind == "="_t || kind == "::"_t || kind == "when"_t ||
               kind == "catch"_t || kind == "after"_t || kind == "||"_t;
    }

    static bool is_beside(const Gap& gap, std::size_t index) {
        return index == 0 && gap.before && gap.line_ends_before(0) == 0 &&
               gap.line_ends_before(1) > 0 && gap.comments[0].style != Comment::Style::doc &&
               !opens(gap.previous->kind);
    }

    void place(const Gap& gap) override {
        for (std::size_t i = 0; i < gap.comments.size(); ++i) {
            const TokenComment& comment = gap.comments[i];
            if (gap.empty_list) {
                give(gap.empty_list, comment, comment.style, gap.place_in_front(i));
            } else if (gap.after && !is_beside(gap, i)) {
                give(gap.after, comment, comment.style, gap.place_in_front(i));
            } else {
                give(gap.before ? gap.before : gap.enclosing, comment, comment.style,
                     gap.place_behind(i));
            }
        }
    }
};

} // namespace quote::erlang::detail::grammar
