#pragma once

#include "quote/detail/ocaml/print/binding.hpp"

namespace quote::ocaml::detail {

/// Any node whose first fields are type arguments and a path.
inline void Printer::class_name(const Ref& node) {
    const auto fields =
        node.fields().subspan(is_any<ClassDeclaration, ClassSpecification>(node) ? 1 : 0);
    if (fields[0]) {
        // The spaces keep `[ < > ]` from being read as `[<` and `>]`.
        const bool starts_well =
            !is_any<ObjectType, AliasType, Arrow, TupleType, NamedType, SubclassType,
                    AttributedType>(fields[0].elements()[0]) ||
            (is_any<NamedType>(fields[0].elements()[0]) && !fields[0].elements()[0].fields()[0]);
        text(starts_well ? "[" : "[ ");
        separated(
            fields[0], [&](const Ref& each) { type(each); }, [&] { text(", "); });
        text(starts_well && out_.last() != '>' ? "] " : " ] ");
    }
    path(fields[1]);
}

inline void Printer::object(const Ref& self, const Ref& run) {
    const auto write_self = [&] {
        if (self) {
            text(" (");
            typed_pattern(self);
            text(")");
        }
    };
    block("object", write_self, run, Sort::class_str_item);
}

inline Strength class_strength(const Ref& node) {
    if (is_any<ClassFun, ClassLet, ClassOpen>(node)) return open_ended(level::sequence);
    return is_any<ClassApply, AttributedClass, Extension>(node) ? applied : Strength{};
}

inline void Printer::class_expr(const Ref& node, Context context) {
    enter(node);
    if (needs_parentheses(class_strength(node), context)) {
        text("(");
        class_expr(node);
        return text(")");
    }
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<ClassIdent>: return class_name(node);
        case kind_of<ClassStructure>: return object(fields[0], fields[1]);
        case kind_of<TypedClass>:
            text("(");
            class_expr(fields[0]);
            text(" : ");
            class_type(fields[1]);
            return text(")");
        case kind_of<ClassFun>:
            out_.open(Breaks::as_needed, 2);
            text("fun");
            parameters(fields[0]);
            text(" ->");
            out_.hug();
            class_expr(fields[1]);
            return out_.close();
        case kind_of<ClassApply>:
            out_.align(Breaks::as_needed, 2);
            class_expr(fields[0], {level::none, level::application});
            call_arguments(fields[1]);
            return out_.close();
        case kind_of<ClassLet>:
        case kind_of<ClassOpen>:
            out_.align(Breaks::together, 0);
            out_.align(Breaks::together, 0);
            if (is_any<ClassLet>(node)) {
                bindings(fields[1], fields[0], Spacing::code);
            } else {
                text(fields[0] ? "let open! " : "let open ");
                path(fields[1]);
            }
            out_.space();
            text("in");
            out_.close();
            out_.space();
            class_expr(fields[2]);
            return out_.close();
        case kind_of<AttributedClass>:
            out_.open(Breaks::as_needed, 2);
            class_expr(fields[0], {level::none, level::attribute});
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::class_type(const Ref& node) {
    enter(node);
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<ClassTypeIdent>: return class_name(node);
        case kind_of<ClassSignature>: {
            const auto write_self = [&] {
                if (fields[0]) {
                    text(" (");
                    type(fields[0]);
                    text(")");
                }
            };
            return block("object", write_self, fields[1], Sort::class_sig_item);
        }
        case kind_of<ClassArrow>:
            out_.align(Breaks::together, 0);
            arrow_argument(node);
            class_type(fields[3]);
            return out_.close();
        case kind_of<ClassTypeOpen>:
            keyword(fields[0] ? "let open!" : "let open");
            text(" ");
            path(fields[1]);
            text(" in ");
            return class_type(fields[2]);
        case kind_of<AttributedClassType>:
            // A class type cannot be put in parentheses, so these go after the keyword.
            if (is_any<ClassTypeOpen>(fields[0])) {
                decoration_ = {nullptr, &fields[1]};
                return class_type(fields[0]);
            }
            out_.open(Breaks::as_needed, 2);
            class_type(fields[0]);
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::member(const Ref& node) {
    const auto fields = node.fields();
    const auto flag = [&](std::size_t index, std::string_view word) {
        text(fields[index] ? word : "");
    };
    out_.align(Breaks::as_needed, 2);
    switch (node.kind()) {
        case kind_of<Method>: {
            const auto& it = fields_of<Method>(node);
            out_.align(Breaks::as_needed, 4);
            text("method");
            flag(0, "!");
            flag(1, " private");
            text(" ");
            name(it.name);
            constraint(it.type, {});
            return definition(it.value, !it.type && is_sugared(it.value, it.sugared),
                              it.attributes);
        }
        case kind_of<InstanceVariable>: {
            const auto& it = fields_of<InstanceVariable>(node);
            const auto* typed = it.value.comments().empty() ? it.value.as<Typed>() : nullptr;
            out_.align(Breaks::as_needed, 4);
            text("val");
            flag(0, "!");
            flag(1, " mutable");
            text(" ");
            name(it.name);
            if (typed != nullptr) constraint(typed->type, {});
            return definition(typed != nullptr ? typed->value : it.value, false, it.attributes);
        }
        case kind_of<VariableSpec>:
        case kind_of<MethodSpec>:
            text(is_any<MethodSpec>(node) ? "method" : "val");
            flag(0, is_any<MethodSpec>(node) ? " private" : " mutable");
            flag(1, " virtual");
            text(" ");
            name(fields[2]);
            constraint(fields[3], {});
            break;
        case kind_of<Inherit>:
            text("inherit");
            flag(0, "!");
            out_.hug();
            class_expr(fields[1]);
            if (fields[2]) {
                text(" as ");
                name(fields[2]);
            }
            break;
        case kind_of<InheritSpec>:
            text("inherit");
            out_.hug();
            class_type(fields[0]);
            break;
        case kind_of<Initializer>:
            text("initializer");
            out_.space();
            expression(fields[0]);
            break;
        case kind_of<ClassConstraint>:
            text("constraint ");
            type(fields[0]);
            text(" =");
            out_.space();
            type(fields[1]);
            break;
        default: fragment(node); return out_.close();
    }
    item_attributes(fields.back());
    out_.close();
}

inline void Printer::class_declaration(const Ref& node, std::string_view binder,
                                       FunctionRef<void()> head) {
    const auto fields = node.fields();
    const Ref* body = &fields[3];
    out_.align(Breaks::as_needed, 2);
    out_.open(Breaks::as_needed, 4);
    head();
    text(fields[0] ? "virtual " : "");
    class_name(node);
    if (const auto* function = node_cast<ClassFun>(*body)) {
        parameters(function->parameters);
        body = &function->body.ref();
    }
    if (const auto* typed = node_cast<TypedClass>(*body)) {
        text(" :");
        out_.hug();
        class_type(typed->type);
        body = &typed->value.ref();
    }
    text(binder);
    out_.close();
    is_any<ClassStructure, ClassSignature>(*body) ? out_.hug() : out_.space();
    is_any<ClassDeclaration>(node) ? class_expr(*body) : class_type(*body);
    for (const Ref& each : fields[4].elements()) {
        out_.space(-2);
        attribute("[@@", each);
    }
    out_.close();
}

} // namespace quote::ocaml::detail
