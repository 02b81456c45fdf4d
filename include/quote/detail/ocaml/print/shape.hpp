// What the layout wants to know about a node before it is written.
#pragma once

#include <algorithm>

#include "quote/detail/ocaml/nodes.hpp"
#include "quote/detail/ocaml/print/spelling.hpp"

namespace quote::ocaml::detail {

inline const Ref& without_label(const Ref& argument) {
    const auto* labelled = node_cast<Labelled>(argument);
    return labelled != nullptr ? labelled->value.ref() : argument;
}

/// Measures small expressions against some room, and gives up as soon as that is spent.
class Ruler {
public:
    explicit Ruler(std::size_t room) : room_(room) {}

    /// Whether it fits, and is a word with at most a constructor, a sign or brackets around it.
    bool is_word(const Ref& node) {
        if (const auto* it = node_cast<Variable>(node)) return path(it->path);
        if (const auto* it = node_cast<String>(node)) {
            return !it->delimiter && take(it->value.chars().size() + 2);
        }
        if (const auto* it = node_cast<FieldAccess>(node)) {
            return take(1) && path(it->field) && is_word(it->record);
        }
        if (const auto* it = node_cast<Send>(node)) {
            return take(1) && path(it->method) && is_word(it->object);
        }
        if (const auto* it = node_cast<Construct>(node)) {
            return path(it->path) && (!it->argument || (take(3) && is_word(it->argument)));
        }
        if (const auto* it = node_cast<Tagged>(node)) {
            return !it->argument && take(1) && path(it->tag);
        }
        if (const auto* it = node_cast<ListExpr>(node)) {
            return it->elements.size() <= 1 && is_bracketed(it->elements, 2);
        }
        if (const auto* it = node_cast<Apply>(node)) {
            const bool is_unary = it->arguments.size() == 1 && is_sign(function_name(*it));
            return is_unary && path(fields_of<Variable>(it->function).path) &&
                   is_word(it->arguments.front());
        }
        if (const auto* it = node_cast<Integer>(node)) return path(it->digits);
        if (const auto* it = node_cast<Float>(node)) return path(it->digits);
        if (is_any<Bool>(node)) return take(4);
        return is_any<Char, Unit>(node) && take(2);
    }

    /// Whether it fits, and is a word or is made of words.
    bool is_phrase(const Ref& node) {
        if (const auto* it = node_cast<Apply>(node)) {
            const auto is_argument = [this](const Ref& each) {
                const auto* labelled = node_cast<Labelled>(each);
                if (labelled == nullptr) return take(1) && is_word(each);
                return take(2) && path(labelled->label) &&
                       (is_punned(labelled->label, labelled->value) ||
                        (take(1) && is_word(labelled->value)));
            };
            return is_word(it->function) && all_are(it->arguments, is_argument);
        }
        if (const auto* it = node_cast<Cons>(node)) {
            return take(4) && is_phrase(it->head) && is_phrase(it->tail);
        }
        if (const auto* it = node_cast<Record>(node)) {
            const auto is_field = [this](const Ref& each) {
                const auto& field = fields_of<FieldValue>(each);
                return take(2) && path(field.field) &&
                       (is_punned(field.field, field.value) || (take(3) && is_word(field.value)));
            };
            return take(2) && (!it->base || (take(6) && is_word(it->base))) &&
                   all_are(it->fields, is_field);
        }
        if (const auto* it = node_cast<Index>(node)) {
            return take(3) && is_word(it->target) && is_word(it->index);
        }
        if (const auto* it = node_cast<Tuple>(node)) return is_bracketed(it->elements, 0);
        if (const auto* it = node_cast<ListExpr>(node)) return is_bracketed(it->elements, 2);
        if (const auto* it = node_cast<ArrayExpr>(node)) return is_bracketed(it->elements, 4);
        return is_word(node);
    }

private:
    static bool is_sign(std::string_view name) { return name == "not" || is_prefix_operator(name); }

    bool take(std::size_t columns) {
        if (columns > room_) return false;
        room_ -= columns;
        return true;
    }
    bool path(const Ref& node) {
        if (node.is_text()) return take(node.chars().size());
        const auto* dot = node_cast<Dot>(node);
        return dot != nullptr && take(1) && path(dot->last) && path(dot->parent);
    }
    bool is_bracketed(const Ref& run, std::size_t brackets) {
        return take(brackets) &&
               all_are(run, [this](const Ref& each) { return take(2) && is_word(each); });
    }

    std::size_t room_;
};

/// Whether it can share a line with its like, among arguments or operands that take several.
/// `room` is for what has parts; a word can have a whole line.
inline bool is_simple(const Ref& node, std::size_t room, std::size_t line) {
    if (!node.comments().empty()) return false;
    if (is_any<Variable, FieldAccess, Send>(node)) return true;
    if (const auto* it = node_cast<Tagged>(node)) {
        return !it->argument || Ruler(line).is_word(it->argument);
    }
    if (const auto* it = node_cast<Extension>(node)) {
        const auto* payload = it->payload.as<ItemsPayload>();
        if (payload == nullptr) return it->payload.is<TypePayload>();
        const auto* only = payload->items.as<Eval>();
        return only != nullptr ? Ruler(room).is_phrase(only->value) : !payload->items;
    }
    return is_any<String, Construct>(node) ? Ruler(line).is_word(node)
                                           : Ruler(room).is_phrase(node);
}

/// Whether it can share a line with its like, among alternatives that take several.
inline bool is_simple_pattern(const Ref& node) {
    const auto is_blank = [](const Ref& argument) { return !argument || is_any<Any>(argument); };
    if (!node.comments().empty()) return false;
    if (const auto* it = node_cast<ConstructPatt>(node)) return is_blank(it->argument);
    if (const auto* it = node_cast<TaggedPatt>(node)) return is_blank(it->argument);
    return is_any<Any, Var, Integer, Float, Char, String, Bool, Unit>(node);
}

/// Whether it is a constructor's pattern with an argument.
inline bool is_applied(const Ref& pattern) {
    if (const auto* it = node_cast<ConstructPatt>(pattern)) return static_cast<bool>(it->argument);
    const auto* it = node_cast<TaggedPatt>(pattern);
    return it != nullptr && it->argument;
}

/// The level of the operator that it is written with, or none.
inline Level infix_level_of(const Ref& node) {
    if (is_any<Cons>(node)) return level::cons;
    const auto* apply = node_cast<Apply>(node);
    if (apply == nullptr) return level::none;
    const Operation operation = operation_of(*apply);
    return operation.form == Operation::infix ? operation.level : level::none;
}

/// The expression that this one ends with, or null if it ends with a token or a case.
inline const Ref* last_part(const Ref& node) {
    const auto unless_sequence = [](const Ref& part) {
        return is_any<Sequence>(part) ? nullptr : &part;
    };
    if (const auto* it = node_cast<Apply>(node)) {
        const bool is_infix = operation_of(*it).form == Operation::infix;
        return is_infix ? unless_sequence(it->arguments.back()) : nullptr;
    }
    if (const auto* it = node_cast<If>(node)) {
        return unless_sequence(it->alternative ? it->alternative.ref() : it->consequence.ref());
    }
    if (const auto* it = node_cast<Cons>(node)) return unless_sequence(it->tail);
    if (const auto* it = node_cast<Sequence>(node)) return &it->rest.ref();
    if (const auto* it = node_cast<Fun>(node)) return &it->body.ref();
    if (const auto* it = node_cast<Let>(node)) return &it->body.ref();
    if (const auto* it = node_cast<LetOperator>(node)) return &it->body.ref();
    if (const auto* it = node_cast<LetOpen>(node)) return &it->body.ref();
    if (const auto* it = node_cast<LetModule>(node)) return &it->body.ref();
    if (const auto* it = node_cast<LetException>(node)) return &it->body.ref();
    if (const auto* it = node_cast<LocalItem>(node)) return &it->body.ref();
    return nullptr;
}

inline bool is_lone_if(const Ref& node) {
    const auto* it = node_cast<If>(node);
    return it != nullptr && !it->alternative;
}

/// Whether it is one of these, or ends with one. A `then` has parentheses if a sequence ends it.
template <class... Nodes>
bool ends_with(const Ref& expression) {
    bool is_found = false;
    bool follows_then = false;
    for (const Ref* part = &expression; part != nullptr; part = last_part(*part)) {
        if (is_any<Extension, AttributedExpr>(*part)) part = decorated(*part).inner;
        if (follows_then && is_any<Sequence>(*part)) return false;
        is_found = is_found || is_any<Nodes...>(*part);
        if (is_found && !follows_then) return true;
        follows_then = follows_then || is_lone_if(*part);
    }
    return is_found;
}

inline bool ends_with_sequence(const Ref& expression) {
    const Ref* part = &expression;
    while (part != nullptr && !is_any<Sequence>(*part) && !is_lone_if(*part))
        part = last_part(*part);
    return part != nullptr && is_any<Sequence>(*part);
}

inline bool ends_with_cases(const Ref& expression) {
    return ends_with<Match, Try, Function>(expression);
}

/// Whether it would take in a `;`, or with these nodes looks as if it might.
template <class... Others>
bool is_open_ended(const Ref& expression) {
    return ends_with<Match, Try, Function, Fun, Let, LetOperator, LetOpen, LetModule, LetException,
                     LocalItem, Others...>(expression);
}

/// `a >>= fun x -> b`
inline bool is_continuation(const Ref& node) {
    const auto* it = node_cast<Apply>(node);
    return it != nullptr && is_any<Fun, Function>(it->arguments.back()) &&
           operation_of(*it).form == Operation::infix;
}

/// Whether the cases of `fun x -> function` go on in the box around it.
inline bool has_docked_cases(const Fun& it) {
    return it.body.is<Function>() && it.body.comments().empty() && !it.apart && !it.coercion;
}

inline bool has_docked_cases(const Ref& function) {
    const auto* it = node_cast<Fun>(function);
    return it == nullptr || has_docked_cases(*it);
}

/// Whether a module or its type starts with a line that can end the one before: `F (struct`.
inline bool starts_with_block(const Ref& node) {
    if (const auto* it = node_cast<ModuleApply>(node)) {
        return it->functor.is<ModuleIdent>() && is_any<Structure>(it->argument);
    }
    const auto* with = node_cast<With>(node);
    const Ref& start = with != nullptr ? with->type.ref() : node;
    if (const auto* it = node_cast<TypeOf>(start)) return is_any<Structure>(it->module);
    return is_any<Structure, Signature, TypedModule>(start);
}

} // namespace quote::ocaml::detail
