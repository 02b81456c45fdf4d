#pragma once

#include "quote/detail/ocaml/print/declaration.hpp"

namespace quote::ocaml::detail {

/// `struct ... end`, `sig ... end` or `object ... end`.
inline void Printer::block(std::string_view opener, FunctionRef<void()> self, const Ref& run,
                           Sort of) {
    out_.open(Breaks::together, 2);
    text(opener);
    self();
    if (run) {
        // Right after `object (self)`, a comment would be read as one on that line.
        const auto leading = run.elements()[0].comments();
        const bool stands_apart = out_.last() == ')' && !leading.empty() &&
                                  Comment(leading[0]).place() == Comment::Place::apart;
        stands_apart ? out_.blank_line() : out_.space();
        items(run, of);
    }
    out_.space(-2);
    text("end");
    out_.close();
}

inline void Printer::functor_parameter(const Ref& node) {
    const auto& it = fields_of<FunctorParameter>(node);
    if (!it.type) return text("()");
    text("(");
    module_name(it.name);
    text(" : ");
    module_type(it.type);
    text(")");
}

inline void Printer::module_expr(const Ref& node, bool is_operand) {
    enter(node);
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<ModuleIdent>: return path(fields[0]);
        case kind_of<Structure>:
            return block(
                "struct", [] {}, fields[0], Sort::str_item);
        case kind_of<Functor>: {
            text(is_operand ? "(functor" : "functor");
            const Ref* body = &node;
            for (; is_any<Functor>(*body); body = &body->fields()[1]) {
                text(" ");
                functor_parameter(body->fields()[0]);
            }
            text(" -> ");
            module_expr(*body);
            return text(is_operand ? ")" : "");
        }
        case kind_of<ModuleApply>:
            out_.open(Breaks::as_needed, 2);
            module_expr(fields[0], true);
            out_.hug();
            module_argument(fields[1]);
            return out_.close();
        case kind_of<TypedModule>:
            text("(");
            module_expr(fields[0]);
            text(" : ");
            module_type(fields[1]);
            return text(")");
        case kind_of<Unpack>:
            out_.align(Breaks::as_needed, 2);
            text("(val ");
            expression(fields[0], {{level::assignment}});
            if (fields[1]) {
                text(" :");
                out_.space();
                module_type(fields[1]);
            }
            if (fields[2]) {
                text(" :>");
                out_.space();
                module_type(fields[2]);
            }
            text(")");
            return out_.close();
        case kind_of<AttributedModule>:
            out_.open(Breaks::as_needed, 2);
            module_expr(fields[0], true);
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::module_argument(const Ref& node) {
    if (is_any<TypedModule, Unpack>(node)) return module_expr(node);
    text("(");
    if (node) module_expr(node);
    text(")");
}

inline void Printer::module_type(const Ref& node, Context context) {
    enter(node);
    if (!needs_parentheses(module_type_strength(node, context), context))
        return bare_module_type(node, context);
    text("(");
    bare_module_type(node, {});
    text(")");
}

/// Whether a FunctorType's parameter is written in parentheses, and not as in `S -> T`.
inline bool has_written_parameter(const Ref& node) {
    const auto* it = node_cast<FunctorType>(node);
    return it != nullptr && (it->parameter.fields()[0] || !it->parameter.fields()[1]);
}

inline void Printer::bare_module_type(const Ref& node, Context context) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<ModuleTypeIdent>: return path(fields[0]);
        case kind_of<Signature>:
            return block(
                "sig", [] {}, fields[0], Sort::sig_item);
        case kind_of<FunctorType>: {
            const Ref* result = &node;
            if (has_written_parameter(node)) {
                text("functor");
                for (; has_written_parameter(*result); result = &result->fields()[1]) {
                    text(" ");
                    functor_parameter(result->fields()[0]);
                }
            } else {
                module_type(fields[0].fields()[1], {context.left, level::arrow});
                result = &fields[1];
            }
            text(" -> ");
            return module_type(*result, {level::with, context.follower});
        }
        case kind_of<With>: {
            const auto all = fields[1].elements();
            out_.open(Breaks::together, 2);
            module_type(fields[0], {context.left, level::with});
            for (const Ref& each : all) {
                out_.space();
                text(&each == all.data() ? "with " : "and ");
                with_constraint(each, &each == &all.back() ? context.follower : level::and_keyword);
            }
            return out_.close();
        }
        case kind_of<TypeOf>: text("module type of "); return module_expr(fields[0]);
        case kind_of<AttributedModuleType>:
            out_.open(Breaks::as_needed, 2);
            module_type(fields[0], {context.left, level::attribute});
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::with_constraint(const Ref& node, Level follower) {
    const auto fields = node.fields();
    out_.open(Breaks::as_needed, 2);
    if (const auto* it = node_cast<WithType>(node)) {
        text("type ");
        type_arguments(it->parameters);
        path(it->path);
        text(it->substitutes ? " :=" : " =");
        text(it->is_private ? " private" : "");
        out_.space();
        type(it->type, TypeLevel::alias);
        type_constraints(it->constraints);
    } else {
        text(is_any<WithModule>(node) ? "module " : "module type ");
        path(fields[0]);
        text(fields[1] ? " := " : " = ");
        is_any<WithModule>(node)
            ? path(fields[2])
            : module_type(fields[2], {fields[1] ? level::arrow : level::attribute, follower});
    }
    out_.close();
}

/// A recursive declaration cannot take its parameters before the colon.
inline void Printer::module_binding(const Ref& node, bool is_recursive, Level follower,
                                    FunctionRef<void()> head) {
    const auto fields = node.fields();
    const Ref* body = &fields[1];
    out_.open(Breaks::as_needed, 2);
    head();
    module_name(fields[0]);
    for (; is_any<Functor>(*body) || (has_written_parameter(*body) && !is_recursive);
         body = &body->fields()[1]) {
        out_.hug(2);
        functor_parameter(body->fields()[0]);
    }
    if (is_any<ModuleDeclaration>(node)) {
        text(" :");
        out_.hug();
        module_type(*body, {level::none, fields[2] ? level::none : follower});
    } else {
        if (const auto* typed = node_cast<TypedModule>(*body)) {
            text(" :");
            out_.hug();
            module_type(typed->type);
            body = &typed->module.ref();
        }
        text(" =");
        out_.hug();
        module_expr(*body);
    }
    for (const Ref& each : fields[2].elements()) {
        out_.space(-2);
        attribute("[@@", each);
    }
    out_.close();
}

} // namespace quote::ocaml::detail
