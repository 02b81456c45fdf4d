// Expressions that can be arguments.
#pragma once

#include "quote/detail/ocaml/print/expr.hpp"

namespace quote::ocaml::detail {

inline bool Printer::simple_form(const Ref& node, Position position) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<FieldAccess>:
        case kind_of<Index>:
        case kind_of<UserIndex>:
        case kind_of<Send>: suffixes(node, position); break;
        case kind_of<ListExpr>: elements("[", fields[0], "]"); break;
        case kind_of<ArrayExpr>: elements("[|", fields[0], "|]"); break;
        case kind_of<Record>: record("{", fields[0], fields[1], "}"); break;
        case kind_of<Override>:
            fields[0] ? record("{<", {}, fields[0], ">}") : text("{< >}");
            break;
        case kind_of<LocalOpen>: local_open(fields_of<LocalOpen>(node)); break;
        case kind_of<Typed>: parenthesized(fields[0], fields[1], {}); break;
        case kind_of<Coerce>: parenthesized(fields[0], fields[1], fields[2]); break;
        case kind_of<New>:
            text("new ");
            path(fields[0]);
            break;
        case kind_of<Object>: object(fields[0], fields[1]); break;
        case kind_of<Pack>:
            out_.align(Breaks::as_needed, 2);
            text("(module ");
            module_expr(fields[0]);
            if (fields[1]) {
                text(" :");
                out_.space();
                module_type(fields[1]);
            }
            text(")");
            out_.close();
            break;
        default: return false;
    }
    return true;
}

inline void Printer::suffixes(const Ref& node, Position position) {
    const std::size_t base = spine_.size();
    const Ref* target = &node;
    Position before;
    do {
        spine_.push_back(target);
        before = left_operand(position, is_any<Send>(*target) ? level::send : level::dot);
        target = target->fields().data();
    } while (is_any<FieldAccess, Index, UserIndex, Send>(*target) &&
             !needs_parentheses(expression_strength(*target, before), before));
    expression(*target, before);
    for (; spine_.size() > base; spine_.pop_back()) suffix(*spine_.back());
}

inline void Printer::suffix(const Ref& node) {
    const auto closer = [](const Ref& opener) {
        return opener.chars().back() == '(' ? ")" : opener.chars().back() == '[' ? "]" : "}";
    };
    if (const auto* index = node_cast<Index>(node)) {
        text(index->opener.chars());
        expression(index->index);
        text(closer(index->opener));
    } else if (const auto* it = node_cast<UserIndex>(node)) {
        if (it->qualifier) {
            text(".");
            path(it->qualifier);
        }
        text(it->opener.chars());
        separated(it->indices, ";", [&](const Ref& each) {
            const Level follower =
                &each == &it->indices.back().ref() ? level::none : level::sequence;
            expression(each, {{level::assignment, follower}, level::none, false});
        });
        text(closer(it->opener));
    } else {
        text(is_any<Send>(node) ? "#" : ".");
        path(node.fields()[1]);
    }
}

inline bool is_short(const Ref& node) {
    const bool is_constant =
        is_any<Construct, Tagged, ConstructPatt, TaggedPatt>(node) && !node.fields().back();
    return (is_constant || is_any<Integer, Float, Char, String, Bool, Variable>(node)) &&
           node.comments().empty();
}

/// Short elements fill their lines, and others have one each.
inline void Printer::elements(std::string_view opener, const Ref& run, std::string_view closer) {
    if (!run) {
        text(opener);
        return text(closer);
    }
    const auto parts = run.elements();
    bracketed(opener, closer, [&] {
        if (std::all_of(parts.begin(), parts.end(), is_short)) {
            out_.open(Breaks::as_needed, 0);
            separated(run, ";", [&](const Ref& each) { expression(each); });
            out_.close();
            return out_.if_broken(";");
        }
        semicolon_list(run, Spacing::code, false, [&](const Ref& each, bool is_last) {
            expression(
                each,
                {{level::assignment, is_last ? level::none : level::sequence}, level::none, false});
        });
    });
}

inline void Printer::record(std::string_view opener, const Ref& base, const Ref& fields,
                            std::string_view closer) {
    bracketed(opener, closer, [&] {
        if (base) {
            simple_expression(base);
            text(" with");
            out_.space();
        }
        semicolon_list(fields, Spacing::code, false,
                       [&](const Ref& each, bool is_last) { field_value(each, is_last); });
    });
}

inline bool is_punned(const Ref& field, const Ref& value) {
    return is_variable_named(value, is_any<Dot>(field) ? field.fields()[1] : field);
}

inline void Printer::field_value(const Ref& node, bool is_last) {
    const auto& it = fields_of<FieldValue>(node);
    enter(node);
    if (is_punned(it.field, it.value)) return path(it.field);
    out_.align(Breaks::as_needed, 2);
    path(it.field);
    text(" =");
    break_before(it.value);
    expression(it.value, {{level::assignment, is_last ? level::none : level::sequence}});
    out_.close();
}

inline void Printer::local_open(const LocalOpen& it) {
    const bool has_brackets = is_any<Unit, ListExpr, ArrayExpr, Record>(it.body) ||
                              (is_any<Override, Pack>(it.body) && it.body.fields().back());
    path(it.module);
    text(has_brackets ? "." : ".(");
    expression(it.body, {{}, level::none, false});
    if (!has_brackets) text(")");
}

inline void Printer::constraint(const Ref& type_of, const Ref& coercion) {
    if (type_of) {
        text(" :");
        out_.space();
        type(type_of);
    }
    if (coercion) {
        text(" :>");
        out_.space();
        type(coercion);
    }
}

inline void Printer::parenthesized(const Ref& value, const Ref& type_of, const Ref& coercion) {
    out_.align(Breaks::as_needed, 2);
    text("(");
    expression(value);
    constraint(type_of, coercion);
    text(")");
    out_.close();
}

} // namespace quote::ocaml::detail
