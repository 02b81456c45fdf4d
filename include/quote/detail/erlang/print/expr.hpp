#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail {

inline bool needs_parentheses(const Ref& node, Context context) {
    if (is_any<Catch>(node)) return context.followed || context.level > Level::prefix;
    return context.level > Level::loosest && level_of(node) < context.level;
}

/// Whether `node` can start on the line of what precedes it, and go on below: `X = [`.
inline bool hangs(const Ref& node) {
    return is_any<Call, Tuple, ListExpr, Binary, Map, MapUpdate, Record, RecordUpdate, Fun,
                  ListComprehension, BinaryComprehension, MapComprehension, MapType, RecordType>(
        node);
}

inline void Printer::expr(const Ref& node, Context context) {
    enter(node);
    if (literal(node)) return;
    if (!needs_parentheses(node, context)) return bare_expr(node, context);
    text("(");
    bare_expr(node, {});
    text(")");
}

/// Goes down `a + b + c` by a loop, since a chain may be any length.
inline void Printer::left_chain(const Ref& node, Context context) {
    const Level level = level_of(node);
    const std::size_t base = spine_.size();
    const Ref* first = &node;
    for (; level_of(*first) == level; first = &fields_of<Infix>(*first).left.ref()) {
        spine_.push_back(first);
    }
    open(Breaks::as_needed);
    expr(*first, {level, true});
    while (spine_.size() > base) {
        const Ref& link = *spine_.back();
        const auto& [left, symbol, right, at] = fields_of<Infix>(link);
        spine_.pop_back();
        text(" ");
        advance_to_operator(link, at);
        text(symbol.chars());
        space();
        expr(right, {right_of(level), spine_.size() > base || context.followed});
    }
    close();
}

inline void Printer::right_chain(const Ref& node, Context context) {
    const Level level = level_of(node);
    open(level == Level::andalso || level == Level::orelse ? Breaks::together : Breaks::as_needed);
    const Ref* rest = &node;
    do {
        const auto* infix = node_cast<Infix>(*rest);
        expr(rest->fields()[0], {left_of(level), true});
        text(" ");
        if (infix != nullptr) advance_to_operator(*rest, infix->at);
        text(infix != nullptr ? infix->symbol.chars() : "=");
        rest = infix != nullptr ? &infix->right.ref() : &fields_of<Match>(*rest).value.ref();
        (level == Level::match || level == Level::comparison) && hangs(*rest) ? hug() : space();
    } while (level != Level::comparison && level_of(*rest) == level);
    expr(*rest, {right_of(level), context.followed});
    close();
}

/// Just the operator. `- -X` needs its space, since `--` is another token.
inline void Printer::prefix(const Ref& node) {
    const std::string_view symbol = node.fields()[0].chars();
    text(symbol);
    if (symbol.size() > 1 || node.fields()[1].kind() == node.kind()) text(" ");
}

inline void Printer::prefix_chain(const Ref& node, Context context) {
    const Ref* rest = &node;
    do {
        enter(*rest);
        is_any<Catch>(*rest) ? text("catch ") : prefix(*rest);
        context = is_any<Catch>(*rest) ? Context{} : Context{Level::prefix, context.followed};
        rest = &rest->fields().back();
    } while (is_any<Prefix, Catch>(*rest) && !needs_parentheses(*rest, context));
    expr(*rest, context);
}

inline void Printer::value_after(std::string_view symbol, const Ref& value, Part part, int by) {
    text(symbol);
    open(Breaks::as_needed, by);
    hangs(value) ? hug() : space();
    (this->*part)(value);
    close();
}

// A construct that ends in `end` is one box, whose keywords stand one step to the left.

inline void Printer::block(std::string_view opening, const Ref& run) {
    text(opening);
    newline();
    body(run);
}

inline void Printer::section(std::string_view keyword, const Ref& run) {
    if (!run) return;
    newline(-indent);
    if (!is_any<CaseClause, Handler>(run.elements()[0])) return block(keyword, run);
    text(keyword);
    newline();
    clauses(run);
}

inline void Printer::end() {
    space(-indent);
    text("end");
    close();
}

inline void Printer::receive(const Receive& node) {
    open(Breaks::together);
    text("receive");
    if (node.clauses) newline();
    clauses(node.clauses);
    if (node.timeout) {
        newline(-indent);
        text("after ");
        expr(node.timeout);
        block(" ->", node.after);
    }
    end();
}

inline void Printer::try_expr(const Try& node) {
    open(Breaks::together);
    if (node.clauses && node.body.size() == 1 && node.body.comments().empty()) {
        text("try ");
        expr(node.body);
        text(" of");
        newline();
        clauses(node.clauses);
    } else {
        block("try", node.body);
        section("of", node.clauses);
    }
    section("catch", node.handlers);
    section("after", node.after);
    end();
}

inline void Printer::fun(const Fun& node) {
    const auto* only = node_cast<FunctionClause>(node.clauses);
    open(Breaks::together);
    if (only != nullptr && node.clauses.comments().empty()) {
        text(only->name ? "fun " : "fun");
        clause_head(node.clauses);
        only->body.size() > 1 ? newline() : space();
        body(only->body);
    } else {
        text("fun");
        newline();
        clauses(node.clauses);
    }
    end();
}

inline void Printer::bare_expr(const Ref& node, Context context) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Match>: return right_chain(node, context);
        case kind_of<Infix>:
            if (!is_name_and_arity(node)) {
                return groups_left(level_of(node)) ? left_chain(node, context)
                                                   : right_chain(node, context);
            }
            expr(fields_of<Infix>(node).left);
            text("/");
            return expr(fields_of<Infix>(node).right);
        case kind_of<Prefix>:
        case kind_of<Catch>: return prefix_chain(node, context);
        case kind_of<Call>: {
            // OTP 29 reads `f()(1)` and `R#r.f(1)`, but the releases before it do not.
            const auto& [function, arguments] = fields_of<Call>(node);
            is_any<Remote>(function) ? expr(function) : primary(function);
            return enclosed("(", arguments, ")");
        }
        case kind_of<Remote>:
            primary(fields_of<Remote>(node).module);
            text(":");
            return primary(fields_of<Remote>(node).function);
        case kind_of<Block>:
            open(Breaks::together);
            block("begin", fields_of<Block>(node).body);
            return end();
        case kind_of<If>:
            open(Breaks::together);
            text("if");
            newline();
            clauses(fields_of<If>(node).clauses);
            return end();
        case kind_of<Case>:
            open(Breaks::together);
            text("case ");
            expr(fields_of<Case>(node).subject);
            text(" of");
            newline();
            clauses(fields_of<Case>(node).clauses);
            return end();
        case kind_of<Receive>: return receive(fields_of<Receive>(node));
        case kind_of<Try>: return try_expr(fields_of<Try>(node));
        case kind_of<Maybe>:
            if (lacks_maybe_) {
                throw Error(node.location(),
                            "for maybe, this module needs -feature(maybe_expr, enable)");
            }
            open(Breaks::together);
            block("maybe", fields_of<Maybe>(node).body);
            section("else", fields_of<Maybe>(node).otherwise);
            return end();
        case kind_of<MaybeMatch>:
            expr(fields_of<MaybeMatch>(node).pattern);
            return value_after(" ?=", fields_of<MaybeMatch>(node).value);
        case kind_of<Fun>: return fun(fields_of<Fun>(node));
        case kind_of<LocalFun>:
        case kind_of<RemoteFun>:
            text("fun ");
            if (is_any<RemoteFun>(node)) {
                name(fields_of<RemoteFun>(node).module);
                text(":");
            }
            name(fields[fields.size() - 2]);
            text("/");
            return expr(fields.back());
        default: return data(node);
    }
}

} // namespace quote::erlang::detail
