// Applications, operators, and the expressions that start with a keyword.
#pragma once

#include "quote/detail/ocaml/print/strength.hpp"

namespace quote::ocaml::detail {

inline Position left_operand(Position whole, Level of) {
    return {{whole.left, of}, level::none, false};
}

inline void Printer::expression(const Ref& node, Position position) {
    const std::size_t base = closers_.size();
    for (Tail tail{&node, position}; tail.expression != nullptr;) {
        tail = expression_head(*tail.expression, tail.position);
    }
    for (; closers_.size() > base; closers_.pop_back()) {
        closers_.back() != nullptr ? text(closers_.back()) : out_.close();
    }
}

/// What to write of `[%name match ...]` or `(function ...) [@a]` once its keyword will show the
/// rest: `match%name ...`, `function[@a] ...`.
inline const Ref& Printer::take_decoration(const Ref& node) {
    const Ref* inner = &node;
    Decoration found;
    if (const auto* it = node_cast<Extension>(node); it != nullptr && it->infix) {
        const auto* only =
            it->payload.is<ItemsPayload>() ? node_cast<Eval>(it->payload.fields()[0]) : nullptr;
        if (only == nullptr || only->attributes || !it->payload.fields()[0].comments().empty())
            return node;
        found.extension = &it->name.ref();
        inner = &only->value.ref();
    }
    if (const auto* it = node_cast<AttributedExpr>(*inner);
        it != nullptr && is_any<Function, Fun>(it->inner)) {
        found.attributes = &it->attributes.ref();
        inner = &it->inner.ref();
    }
    if (!is_any<Let, LetOpen, LetModule, LetException, Fun, Function, Match, Try, If, While, For,
                Assert, Lazy>(*inner)) {
        return node;
    }
    decoration_ = found;
    return *inner;
}

inline Tail Printer::expression_head(const Ref& node, Position position) {
    if (!node.comments().empty() && position.shows_comments && position.left <= level::assignment) {
        open_chain(position, level::sequence, Breaks::together);
        position.chain = level::sequence;
        comments_before(node, Spacing::code);
    }
    enter(node);
    const Ref& shown = is_any<Extension, AttributedExpr>(node) ? take_decoration(node) : node;
    if (needs_parentheses(expression_strength(shown, position), position)) {
        text("(");
        close_later(")");
        position = {};
    }
    return bare_expression(shown, position);
}

/// Opens a box for a chain, unless this goes on with one that is open.
inline void Printer::open_chain(Position position, Level of, Breaks breaks) {
    if (position.chain == of) return;
    out_.align(breaks, 0);
    close_later();
}

inline Tail Printer::bare_expression(const Ref& node, Position position) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Variable>: path(fields[0], &Printer::value_name); return {};
        case kind_of<Apply>: return application(node, position);
        case kind_of<Construct>:
        case kind_of<Tagged>:
        case kind_of<Assert>:
        case kind_of<Lazy>:
            if (fields.back()) out_.align(Breaks::as_needed, 2);
            if (is_any<Construct>(node)) path(fields[0], &Printer::constructor_name);
            if (is_any<Tagged>(node)) {
                text("`");
                name(fields[0]);
            }
            if (is_any<Assert, Lazy>(node)) keyword(is_any<Lazy>(node) ? "lazy" : "assert");
            if (fields.back()) {
                call_arguments(fields.back());
                out_.close();
            }
            return {};
        case kind_of<Cons>:
            open_chain(position, level::cons, Breaks::as_needed);
            expression(fields[0], left_operand(position, level::cons));
            out_.space();
            text(":: ");
            return {&fields[1], {{level::cons, position.follower}, level::cons}};
        case kind_of<Tuple>: tuple(fields[0], position); return {};
        case kind_of<Assign>:
            if (is_string_element(fields[0]) && options_.version >= Version{5, 0})
                throw Error(node.location(), immutable_strings);
            return assignment(fields[0], " <-", fields[1], {{level::send, position.follower}});
        case kind_of<Sequence>:
            open_chain(position, level::sequence, Breaks::together);
            expression(fields[0], {{position.left, level::sequence}});
            text(";");
            return next_statement(fields[1], position, is_any<Sequence>(fields[1]));
        case kind_of<Let>:
        case kind_of<LetOperator>:
        case kind_of<LetModule>:
        case kind_of<LetException>:
        case kind_of<LetOpen>: return local_definition(node, position);
        case kind_of<Fun>: return function(node, position);
        case kind_of<Function>:
        case kind_of<Match>:
        case kind_of<Try>: matching(node, position); return {};
        case kind_of<If>: return conditional(node, position);
        case kind_of<While>:
        case kind_of<For>: loop(node); return {};
        case kind_of<AttributedExpr>:
            out_.align(Breaks::as_needed, 0);
            expression(fields[0], left_operand(position, level::attribute));
            attributes(fields[1]);
            out_.close();
            return {};
        default:
            if (!literal(node) && !simple_form(node, position)) fragment(node);
            return {};
    }
}

// Applications

/// Whether its first line can end the line before, with the rest indented below.
inline bool hugs(const Ref& node) {
    const Ref& value = is_any<Labelled, LocalOpen>(node) ? node.fields().back() : node;
    return is_any<Record, ListExpr, ArrayExpr, Object>(value) && value.comments().empty();
}

/// Whether it may well take several lines, after which another argument would be easy to miss.
inline bool is_block(const Ref& argument) {
    const Ref& value = is_any<Labelled>(argument) ? argument.fields().back() : argument;
    return is_any<Fun, Function, Match, Let, Record>(value);
}

inline void Printer::call_arguments(const Ref& run) {
    const auto given = run.elements();
    for (const Ref& each : given) {
        const Ref& value = is_any<Labelled>(each) ? each.fields()[2] : each;
        const bool is_hugged =
            &each == &given.back() && (hugs(each) || is_any<Fun, Function>(value));
        is_hugged ? out_.hug() : out_.space();
        argument(each);
    }
}

inline bool is_variable_named(const Ref& value, const Ref& label) {
    return is_any<Variable, Var>(value) && value.fields()[0].chars() == label.chars();
}

inline void Printer::argument(const Ref& node) {
    const auto* it = node_cast<Labelled>(node);
    if (it == nullptr) return simple_expression(node);
    text(it->optional ? "?" : "~");
    name(it->label);
    if (!is_variable_named(it->value, it->label)) {
        text(":");
        simple_expression(it->value);
    }
}

inline Tail Printer::application(const Ref& node, Position position) {
    const auto& it = fields_of<Apply>(node);
    const Operation operation = operation_of(it);
    if (operation.form == Operation::prefix) return prefix(it, operation.level, position);
    if (operation.level == level::assignment) {
        return assignment(it.arguments[0], " :=", it.arguments[1], position);
    }
    if (operation.form == Operation::infix) return infix(node, operation.level, position);
    const bool has_block = std::any_of(it.arguments.begin(), it.arguments.end() - 1, is_block);
    out_.align(has_block ? Breaks::together : Breaks::as_needed, 2);
    expression(it.function, left_operand(position, level::application));
    call_arguments(it.arguments);
    out_.close();
    return {};
}

inline Tail Printer::prefix(const Apply& it, Level of, Position position) {
    symbol(function_name(it).substr(of == level::negation ? 1 : 0));
    return {&it.arguments[0].ref(), {{of, position.follower}}};
}

inline Tail Printer::assignment(const Ref& target, std::string_view sign, const Ref& value,
                                Position position) {
    out_.align(Breaks::as_needed, 2);
    close_later();
    const bool is_instance_variable = sign == " <-" && is_any<Variable>(target);
    is_instance_variable ? name(target.fields()[0])
                         : expression(target, left_operand(position, level::assignment));
    text(sign);
    break_before(value);
    return {&value, {{level::assignment, position.follower}}};
}

inline Tail Printer::infix(const Ref& node, Level of, Position position) {
    const Level right = infix_strength(of).right;
    const std::size_t base = spine_.size();
    const Ref* first = &node;
    do {
        spine_.push_back(first);
        first = &fields_of<Apply>(*first).arguments[0].ref();
    } while (right > of && is_any<Apply>(*first) &&
             operation_of(fields_of<Apply>(*first)).level == of);

    // `a >>= fun x ->` reads as a statement, with the body below it.
    const Ref& last = fields_of<Apply>(node).arguments[1];
    const Context last_context{right, position.follower};
    const auto* continuation = node_cast<Fun>(last);
    const bool continues =
        continuation != nullptr && !is_function(continuation->body) && !continuation->coercion &&
        !needs_parentheses(expression_strength(last, last_context), last_context);
    const bool is_list =
        of <= level::conjunction || (of == level::comparison && spine_.size() > base + 1);
    if (continues) {
        open_chain(position, level::sequence, Breaks::together);
        out_.align(Breaks::as_needed, 0);
    } else {
        open_chain(position, of, is_list ? Breaks::together : Breaks::as_needed);
    }

    expression(*first, left_operand(position, of));
    for (;;) {
        const auto& link = fields_of<Apply>(*spine_.back());
        spine_.pop_back();
        if (of == level::hash) {
            symbol(function_name(link));
        } else {
            out_.space();
            text(function_name(link));
            text(" ");
        }
        if (spine_.size() == base) break;
        expression(link.arguments[1], {{right, of}});
    }
    if (!continues) return {&last, {last_context, right == of ? of : level::none}};
    function_head(*continuation);
    out_.close();
    return next_statement(continuation->body, position, false);
}

inline void Printer::tuple(const Ref& elements, Position position) {
    const auto parts = elements.elements();
    out_.align(Breaks::as_needed, 0);
    separated(elements, ",", [&](const Ref& part) {
        const Level follower = &part == &parts.back() ? position.follower : level::comma;
        expression(part, {{above(level::comma), follower}});
    });
    out_.close();
}

// Statements

/// After a `;` or an `in`, and the comments that stay on its line.
inline Tail Printer::next_statement(const Ref& rest, Position position, bool forces_line) {
    const Ref& first = is_any<Sequence>(rest) ? rest.fields()[0] : rest;
    for (const Ref& each : first.comments()) {
        if (!Comment(each).follows()) continue;
        comment(each, Spacing::code, true);
        forces_line = true;
    }
    forces_line ? out_.newline() : out_.space();
    return {&rest, {{level::sequence, position.follower}, level::sequence}};
}

inline Tail Printer::local_definition(const Ref& node, Position position) {
    const auto fields = node.fields();
    open_chain(position, level::sequence, Breaks::together);
    out_.align(Breaks::together, 0);
    switch (node.kind()) {
        case kind_of<Let>: bindings(fields[1], fields[0], Spacing::code); break;
        case kind_of<LetOperator>:
            separated(
                fields[0],
                [&](const Ref& each) {
                    binding(each.fields()[1], [&] {
                        text(each.fields()[0].chars());
                        text(" ");
                    });
                },
                [&] { out_.newline(); });
            break;
        case kind_of<LetModule>:
            module_binding(fields[0], false, level::none, [&] {
                keyword("let module");
                text(" ");
            });
            break;
        case kind_of<LetException>:
            keyword("let exception");
            text(" ");
            constructor_declaration(fields[0]);
            break;
        default:
            keyword(fields[0] ? "let open!" : "let open");
            text(" ");
            module_expr(fields[1]);
    }
    const bool ends_with_bracket =
        is_any<Let>(node) && hugs(fields_of<ValueBinding>(fields[1].elements().back()).value);
    ends_with_bracket ? out_.hug() : out_.space();
    text("in");
    out_.close();
    const Ref& body = fields.back();
    return next_statement(body, position,
                          is_any<Let, LetOperator, LetModule, LetOpen, Sequence>(body));
}

/// After `then` or `else`.
inline void Printer::branch(const Ref& body, Level follower) {
    if (!is_any<Sequence>(body)) {
        out_.space();
        return expression(body, {{level::assignment, follower}});
    }
    text(" begin");
    out_.open(Breaks::together, 2);
    out_.newline();
    expression(body, {{}, level::sequence});
    out_.newline(-2);
    text("end");
    out_.close();
}

inline Tail Printer::conditional(const Ref& node, Position position) {
    const auto& it = fields_of<If>(node);
    if (position.chain != level::else_keyword) {
        out_.align(Breaks::together, 0);
        close_later();
        out_.align(Breaks::as_needed, 2);
    }
    out_.open(Breaks::together, 2);
    keyword("if");
    text(" ");
    expression(it.condition);
    out_.space(-2);
    text("then");
    out_.close();
    branch(it.consequence, it.alternative ? level::else_keyword : position.follower);
    out_.close();
    if (!it.alternative) return {};

    it.consequence.is<Sequence>() ? text(" ") : out_.space();
    out_.open(Breaks::as_needed, 2);
    text("else");
    const Context last{level::assignment, position.follower};
    if (it.alternative.is<If>() && it.alternative.comments().empty() &&
        !needs_parentheses(expression_strength(it.alternative, last), last)) {
        text(" ");
        return {&it.alternative.ref(), {last, level::else_keyword}};
    }
    if (it.alternative.is<Sequence>()) {
        branch(it.alternative, position.follower);
        out_.close();
        return Tail{};
    }
    close_later();
    out_.space();
    return {&it.alternative.ref(), {last}};
}

inline void Printer::loop(const Ref& node) {
    out_.align(Breaks::together, 2);
    out_.align(Breaks::as_needed, 4);
    if (const auto* it = node_cast<For>(node)) {
        keyword("for");
        text(" ");
        pattern(it->counter);
        text(" =");
        out_.space();
        expression(it->first);
        out_.space();
        text(it->upward ? "to " : "downto ");
        expression(it->last);
    } else {
        keyword("while");
        text(" ");
        expression(fields_of<While>(node).condition);
    }
    text(" do");
    out_.close();
    out_.space();
    expression(node.fields().back(), {{}, level::sequence});
    out_.space(-2);
    text("done");
    out_.close();
}

} // namespace quote::ocaml::detail
