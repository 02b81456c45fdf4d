#pragma once

#include "quote/detail/erlang/abstract/writer.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"

namespace quote::erlang::detail {

/// Nothing when `node` is no literal.
inline Piece AbstractWriter::literal(const Ref& node) {
    const auto canonical = [&] {
        return Piece{node.with_field(0, Ref::of_text(canonical_number(node.fields()[0].chars())))};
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

/// The operands through which a chain may go on. Both are null for a node that is no link of one.
inline std::pair<const Ref*, const Ref*> operands_of(const Ref& node) {
    const Ref* fields = node.fields().data();
    switch (node.kind()) {
        case kind_of<Match>: return {fields, fields + 1};
        case kind_of<Infix>:
        case kind_of<InfixType>: return {fields, fields + 2};
        case kind_of<Prefix>:
        case kind_of<PrefixType>: return {fields + 1, nullptr};
        case kind_of<Catch>:
        case kind_of<MapUpdate>:
        case kind_of<RecordUpdate>:
        case kind_of<RecordAccess>: return {fields, nullptr};
        default: return {};
    }
}

inline Piece AbstractWriter::link(const Ref& node, const Piece& first, const Piece& second) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Match>: return node_piece("match", first.lines.first, first, second);
        case kind_of<Infix>:
        case kind_of<InfixType>:
            return node_piece("op", line(node, fields[3]), name(fields[1]), first, second);
        case kind_of<Prefix>:
        case kind_of<PrefixType>: return node_piece("op", line(node), name(fields[0]), first);
        case kind_of<Catch>: return node_piece("catch", line(node), first);
        default: return access(node, first);
    }
}

/// Works through the links under `root` by a loop, since a chain may be any length.
inline Piece AbstractWriter::chain(const Ref& root, Part operand) {
    std::vector<std::pair<const Ref*, bool>> tasks{{&root, false}};
    std::vector<Piece> done;
    while (!tasks.empty()) {
        const auto [node, has_operands] = tasks.back();
        const auto [first, second] = operands_of(*node);
        tasks.pop_back();
        if (first == nullptr) {
            done.push_back((this->*operand)(*node));
        } else if (!has_operands) {
            tasks.emplace_back(node, true);
            if (second != nullptr) tasks.emplace_back(second, false);
            tasks.emplace_back(first, false);
        } else {
            const std::size_t place = done.size() - (second != nullptr ? 2 : 1);
            done[place] = link(*node, done[place], done.back());
            done.resize(place + 1);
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
    if (is_any<MacroClause>(node)) refuse(node);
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
        const Ref* first = &plain->guard.ref();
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
    Piece written = all(clauses, &AbstractWriter::clause);
    const Ref& own_name = first_clause(clauses)->name;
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
    if (operands_of(node).first != nullptr) return chain(node, &AbstractWriter::expr);
    const auto fields = node.fields();
    switch (node.kind()) {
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
