// The items of structures and signatures.
#pragma once

#include "quote/detail/ocaml/print/class.hpp"
#include "quote/detail/ocaml/print/module.hpp"

namespace quote::ocaml::detail {

/// Items that are mostly one line, and so need no blank line between two of a kind.
inline bool is_brief(const Ref& item) {
    const auto stays_clear = [](const Ref& each) {
        const Comment it(each);
        // The compiler would give a doc comment to the next item too.
        const bool documents = it.style() == Comment::Style::doc || it.text().starts_with("(**");
        return it.place() == Comment::Place::apart ||
               (it.place() == Comment::Place::beside && !documents);
    };
    return is_any<Open, OpenSpec, Val, External, ExceptionItem, ModuleAlias, FloatingAttribute,
                  Directive, InstanceVariable, VariableSpec, MethodSpec, Inherit, InheritSpec>(
               item) &&
           std::all_of(item.comments().begin(), item.comments().end(), stays_clear);
}

inline void Printer::items(const Ref& run, Sort of) {
    const auto all = run.elements();
    for (const Ref& each : all) {
        const Ref* next = &each != &all.back() ? &each + 1 : nullptr;
        bool keeps_close = next != nullptr && next->kind() == each.kind();
        if (each.kind() == kinds::comment) {
            comment(each, Spacing::items, false);
            keeps_close = Comment(each).place() != Comment::Place::apart;
        } else {
            comments_before(each, Spacing::items);
            item(each, of);
            if (next != nullptr && is_any<Eval, Directive>(*next)) text(";;");
            comments_after(each, Spacing::items);
            keeps_close = keeps_close && is_brief(each) && is_brief(*next) &&
                          (next->comments().empty() || Comment(next->comments()[0]).follows());
        }
        if (next != nullptr) keeps_close ? out_.newline() : out_.blank_line();
    }
    const bool ends_with_comment =
        !all.empty() && (all.back().kind() == kinds::comment || !all.back().comments().empty());
    if (ends_with_comment) out_.end_line_soon();
}

/// The item of `let%name`, if this can be written so here.
inline const Ref* extended_item(const ItemExtension& it, Sort of) {
    const bool fits = it.payload.is<ItemsPayload>()
                          ? of == Sort::str_item
                          : it.payload.is<SignaturePayload>() && of == Sort::sig_item;
    if (!it.infix || !fits || it.attributes) return nullptr;
    const Ref& only = it.payload.fields()[0];
    const bool has_keyword =
        only.is_node() && only.kind() > kind_of<Eval> && only.kind() < kind_of<Directive>;
    return has_keyword && only.comments().empty() ? &only : nullptr;
}

inline void Printer::value_description(const Ref& node) {
    const auto fields = node.fields();
    if (is_any<Polymorphic>(fields[1])) require(node, {4, 14}, "naming a value's type variables");
    keyword(is_any<Val>(node) ? "val" : "external");
    text(" ");
    value_name(fields[0]);
    constraint(fields[1], {});
    if (is_any<Val>(node)) return;
    out_.space();
    text("=");
    for (const Ref& each : fields[2].elements()) {
        text(" ");
        string_literal(each.chars());
    }
}

inline void Printer::item(const Ref& node, Sort of) {
    enter(node);
    const auto fields = node.fields();
    const auto types = [&](const Ref& run, std::string_view flag, std::string_view binder) {
        joined(run, "type", flag, Spacing::items, [&](const Ref& each, FunctionRef<void()> head) {
            type_declaration(each, binder, head);
        });
    };
    const auto classes = [&](std::string_view first, std::string_view binder) {
        joined(fields[0], first, "", Spacing::items,
               [&](const Ref& each, FunctionRef<void()> head) {
                   class_declaration(each, binder, head);
               });
    };
    switch (node.kind()) {
        case kind_of<LetItem>: return bindings(fields[1], fields[0], Spacing::items);
        case kind_of<TypeItem>: return types(fields[1], fields[0] ? " nonrec" : "", " =");
        case kind_of<TypeSubstitution>: return types(fields[0], "", " :=");
        case kind_of<ClassItem>: return classes("class", " =");
        case kind_of<ClassSpec>: return classes("class", " :");
        case kind_of<ClassTypeItem>: return classes("class type", " =");
        case kind_of<FloatingAttribute>: return attribute("[@@@", node);
        case kind_of<ModuleItem>:
        case kind_of<ModuleSpec>:
            return joined(fields[1], "module", fields[0] ? " rec" : "", Spacing::items,
                          [&](const Ref& each, FunctionRef<void()> head) {
                              const bool is_last = &each == &fields[1].elements().back();
                              module_binding(each, bool(fields[0]),
                                             is_last ? level::none : level::and_keyword, head);
                          });
        case kind_of<Directive>:
            text("#");
            name(fields[0]);
            if (fields[1]) {
                text(" ");
                simple_expression(fields[1]);
            }
            return;
        case kind_of<ItemExtension>:
            if (const Ref* inner = extended_item(fields_of<ItemExtension>(node), of)) {
                decoration_.extension = &fields[0];
                return item(*inner, of);
            }
            break;
        default:
            if (node.kind() < kind_of<Eval>) return member(node);
    }

    out_.align(is_any<TypeExtension>(node) ? Breaks::together : Breaks::as_needed, 2);
    switch (node.kind()) {
        case kind_of<Eval>: expression(fields[0]); break;
        case kind_of<ItemExtension>: attribute("[%%", node); break;
        case kind_of<Val>:
        case kind_of<External>: value_description(node); break;
        case kind_of<ExceptionItem>:
            keyword("exception");
            text(" ");
            constructor_declaration(fields[0]);
            break;
        case kind_of<TypeExtension>:
            keyword("type");
            text(" ");
            type_arguments(fields[0]);
            path(fields[1]);
            text(fields[2] ? " += private" : " +=");
            constructors(fields[3]);
            break;
        case kind_of<ModuleAlias>:
            keyword("module");
            text(" ");
            module_name(fields[0]);
            text(fields[1] ? " := " : " = ");
            path(fields[2]);
            break;
        case kind_of<ModuleTypeItem>:
        case kind_of<ModuleTypeSubstitution>:
            keyword("module type");
            text(" ");
            name(fields[0]);
            if (fields[1]) {
                text(is_any<ModuleTypeItem>(node) ? " =" : " :=");
                out_.hug();
                module_type(fields[1]);
            }
            break;
        case kind_of<Open>:
        case kind_of<OpenSpec>:
            keyword(fields[0] ? "open!" : "open");
            text(" ");
            is_any<Open>(node) ? module_expr(fields[1]) : path(fields[1]);
            break;
        case kind_of<Include>:
            keyword("include");
            text(" ");
            module_expr(fields[0]);
            break;
        default:
            keyword("include");
            text(" ");
            module_type(fields[0]);
    }
    const Ref& attached = is_any<ItemExtension>(node) ? fields[2] : fields.back();
    for (const Ref& each : attached.elements()) {
        out_.space(-2);
        attribute("[@@", each);
    }
    out_.close();
}

} // namespace quote::ocaml::detail
