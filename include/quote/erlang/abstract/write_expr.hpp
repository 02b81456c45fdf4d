#pragma once

#include "quote/erlang/abstract/writer.hpp"
#include "quote/erlang/numbers.hpp"

namespace quote::erlang::detail {

/// Nothing when `node` is no literal.
inline Piece AbstractWriter::literal(const Ref& node) {
    const auto canonical = [&] {
        return Piece{node.with_field(0, Ref::of_text(canonical_number(node.fields()[0].text())))};
    };
    switch (node.kind()) {
        case kind_of<Atom>: return node_piece("atom", line(node), Piece{node});
        case kind_of<Var>: return name_node(node, line(node));
        case kind_of<Integer>: return node_piece("integer", line(node), canonical());
        case kind_of<Float>: return node_piece("float", line(node), canonical());
        case kind_of<Char>:
            return node_piece("char", line(node),
                              integer_piece(fields_of<Char>(node).code.number()));
        case kind_of<String>: return node_piece("string", line(node), Piece{node});
        default: return {};
    }
}

/// Works through the operators under `root` by a loop, since a chain may be any length.
inline Piece AbstractWriter::chain(const Ref& root, Part operand) {
    struct Task {
        const Ref* node;
        bool has_operands;
    };
    std::vector<Task> tasks{{&root, false}};
    std::vector<Piece> done;
    while (!tasks.empty()) {
        const auto [node, has_operands] = tasks.back();
        const auto fields = node->fields();
        tasks.pop_back();
        if (!is_any<Match, Infix, InfixType>(*node)) {
            done.push_back((this->*operand)(*node));
        } else if (!has_operands) {
            const Ref& right = fields[is_any<Match>(*node) ? 1 : 2];
            tasks.insert(tasks.end(), {{node, true}, {&right, false}, {fields.data(), false}});
        } else {
            Piece right = std::move(done.back());
            done.pop_back();
            Piece& left = done.back();
            left = is_any<Match>(*node)
                       ? node_piece("match", left.lines.first, left, std::move(right))
                       : node_piece("op", line(*node, fields[3]), name(fields[1]), left,
                                    std::move(right));
        }
    }
    return std::move(done.back());
}

inline Piece AbstractWriter::conjunction(const Ref& node) {
    return all(is_any<AllOf>(node) ? node.fields()[0] : node);
}

inline Piece AbstractWriter::guard(const Ref& node) {
    return all(is_any<AnyOf>(node) ? node.fields()[0] : node, &AbstractWriter::conjunction);
}

inline Piece AbstractWriter::clause(const Ref& node) {
    const auto fields = node.fields();
    const Piece tests = guard(fields[fields.size() - 2]);
    const auto finished = [&](Line at, Piece patterns) {
        return node_piece("clause", at, std::move(patterns), tests, all(fields.back()));
    };
    if (const auto* function = node_cast<FunctionClause>(node)) {
        return finished(line(node), all(function->parameters));
    }
    if (const auto* plain = node_cast<CaseClause>(node)) {
        const Piece patterns = all(plain->pattern);
        if (plain->pattern) return finished(patterns.lines.first, patterns);
        const Ref* first = &plain->guard;
        while (is_any<AllOf, AnyOf>(*first)) first = first->fields()[0].elements().data();
        return finished(expr(*first).lines.first, patterns);
    }
    const auto& handler = fields_of<Handler>(node);
    const Piece pattern = expr(handler.pattern);
    const Piece error_class = handler.error_class
                                  ? expr(handler.error_class)
                                  : node_piece("atom", pattern.lines.first, atom_piece("throw"));
    const Piece stack = handler.stack ? expr(handler.stack)
                                      : node_piece("var", pattern.lines.last, atom_piece("_"));
    const Line at = error_class.lines.own;
    return finished(at,
                    list_piece(node_piece("tuple", at, list_piece(error_class, pattern, stack))));
}

inline Piece AbstractWriter::fun(const Ref& node) {
    const Line at = line(node);
    if (const auto* local = node_cast<LocalFun>(node)) {
        if (!is_any<Integer>(local->arity)) refuse(local->arity);
        return node_piece(
            "fun", at, tuple_piece(atom_piece("function"), name(local->name), Piece{local->arity}));
    }
    if (const auto* remote = node_cast<RemoteFun>(node)) {
        return node_piece(
            "fun", at,
            tuple_piece(atom_piece("function"),
                        name_node(remote->module, line(node, remote->module_at)),
                        name_node(remote->name, line(node, remote->name_at)), expr(remote->arity)));
    }
    const FunClause& clauses = fields_of<Fun>(node).clauses;
    const Ref& own_name = fields_of<FunctionClause>(clauses.front()).name;
    Piece written = all(clauses, &AbstractWriter::clause);
    if (own_name) return node_piece("named_fun", at, name(own_name), std::move(written));
    return node_piece("fun", at, tuple_piece(atom_piece("clauses"), std::move(written)));
}

inline Piece AbstractWriter::control(const Ref& node) {
    const Line at = line(node);
    const auto clauses = [&](const Ref& run) { return all(run, &AbstractWriter::clause); };
    switch (node.kind()) {
        case kind_of<If>: return node_piece("if", at, clauses(fields_of<If>(node).clauses));
        case kind_of<Case>: {
            const auto& [subject, cases] = fields_of<Case>(node);
            return node_piece("case", at, expr(subject), clauses(cases));
        }
        case kind_of<Receive>: {
            const auto& [cases, timeout, after] = fields_of<Receive>(node);
            if (!timeout) return node_piece("receive", at, clauses(cases));
            return node_piece("receive", at, clauses(cases), expr(timeout), all(after));
        }
        case kind_of<Try>: {
            const auto& [body, cases, handlers, after] = fields_of<Try>(node);
            return node_piece("try", at, all(body), clauses(cases), clauses(handlers), all(after));
        }
        default: {
            const auto& [body, else_at, otherwise] = fields_of<Maybe>(node);
            if (!otherwise) return node_piece("maybe", at, all(body));
            return node_piece("maybe", at, all(body),
                              node_piece("else", line(node, else_at), clauses(otherwise)));
        }
    }
}

inline Piece AbstractWriter::expr(const Ref& node) {
    if (Piece piece = literal(node); piece.term) return piece;
    enter(node);
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Match>:
        case kind_of<Infix>: return chain(node, &AbstractWriter::expr);
        case kind_of<Prefix>: return node_piece("op", line(node), name(fields[0]), expr(fields[1]));
        case kind_of<Catch>: return node_piece("catch", line(node), expr(fields[0]));
        case kind_of<Block>: return node_piece("block", line(node), all(fields[0]));
        case kind_of<Call>: {
            const Piece function = expr(fields_of<Call>(node).function);
            return node_piece("call", function.lines.first, function,
                              all(fields_of<Call>(node).arguments));
        }
        case kind_of<Remote>:
        case kind_of<MaybeMatch>:
            return node_piece(is_any<Remote>(node) ? "remote" : "maybe_match",
                              line(node, fields[1]), expr(fields[0]), expr(fields[2]));
        case kind_of<If>:
        case kind_of<Case>:
        case kind_of<Receive>:
        case kind_of<Try>:
        case kind_of<Maybe>: return control(node);
        case kind_of<Fun>:
        case kind_of<LocalFun>:
        case kind_of<RemoteFun>: return fun(node);
        default: return data(node);
    }
}

} // namespace quote::erlang::detail
