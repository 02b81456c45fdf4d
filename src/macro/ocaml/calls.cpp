#include "macro/ocaml/calls.hpp"

#include <algorithm>
#include <optional>

#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

/// The one expression that a payload holds, or nothing.
Ref expression_in(const Ref& payload) {
    const auto* items = node_cast<ItemsPayload>(payload);
    return items != nullptr ? expression_of(items->items) : Ref();
}

std::vector<Ref> tuple_parts(const Ref& value) {
    if (!is_any<Tuple, TuplePatt, TupleType>(value)) return {value};
    const auto parts = value.fields()[0].elements();
    return {parts.begin(), parts.end()};
}

/// The parts of `a b c`, but not of `a + b`.
std::vector<Ref> application_parts(const Ref& value) {
    const auto& [head, arguments] = fields_of<Apply>(value);
    const auto* function = node_cast<Variable>(head);
    if (function != nullptr && is_operator(function->path.chars())) return {value};
    std::vector<Ref> parts{head};
    parts.insert(parts.end(), arguments.begin(), arguments.end());
    return parts;
}

/// OCaml reads `true b` and `None b` as a constructor with an argument.
std::vector<Ref> constructor_parts(const Ref& value) {
    const Ref& argument = value.fields().back();
    if (!argument) return {value};
    Ref fields[] = {value.fields().front(), Ref()};
    return {checked_node(language(), value.kind(), fields, value.span()), argument};
}

/// The parts of `a; b; c`. In `a, b; c`, the last of two arguments is `b; c`.
std::vector<Ref> sequence_parts(const Ref& value) {
    if (const Ref& first = fields_of<Sequence>(value).first; is_any<Tuple>(first)) {
        std::vector<Ref> parts = tuple_parts(first);
        parts.back() = value.with_field(0, parts.back());
        return parts;
    }
    std::vector<Ref> parts;
    const Ref* rest = &value;
    for (; is_any<Sequence>(*rest); rest = &fields_of<Sequence>(*rest).rest.ref()) {
        parts.push_back(fields_of<Sequence>(*rest).first);
    }
    parts.push_back(*rest);
    return parts;
}

/// The parts of `let p = e` and of `let p = e in body`, if they leave nothing out.
std::vector<Ref> let_parts(const Ref& value) {
    const Ref& is_recursive = value.fields()[0];
    const auto* binding = node_cast<ValueBinding>(value.fields()[1]);
    if (is_recursive || binding == nullptr || binding->type || binding->coercion ||
        binding->attributes) {
        return {value};
    }
    if (is_any<LetItem>(value)) return {binding->pattern, binding->value};
    return {binding->pattern, binding->value, fields_of<Let>(value).body};
}

std::vector<Ref> parts_of(const Ref& value) {
    switch (value.kind()) {
        case kind_of<Apply>: return application_parts(value);
        case kind_of<Construct>:
        case kind_of<Tagged>: return constructor_parts(value);
        case kind_of<Sequence>: return sequence_parts(value);
        case kind_of<Let>:
        case kind_of<LetItem>: return let_parts(value);
        default: return tuple_parts(value);
    }
}

bool is_deriving(const Ref& attribute) {
    return fields_of<Attribute>(attribute).name.chars() == "deriving";
}

/// The declarations of a type item, or else the item itself if it can derive.
std::span<const Ref> declarations_of(const Ref& item) {
    if (const auto* types = node_cast<TypeItem>(item)) return types->declarations.elements();
    return {&item, is_any<TypeExtension, ExceptionItem, ModuleTypeItem>(item) ? 1U : 0U};
}

std::optional<Deriver> as_deriver(const Ref& site) {
    const auto* application = node_cast<Apply>(site);
    const auto* name = node_cast<Variable>(application != nullptr ? application->function : site);
    if (name == nullptr || !name->path.is_text()) return std::nullopt;
    return Deriver{site, std::string(name->path.chars()),
                   application != nullptr ? Ref(application->arguments) : Ref()};
}

/// Nothing if it has no deriver left.
Ref remove_from_attribute(const Ref& attribute, FunctionRef<bool(const Deriver&)> takes) {
    const auto& [name, payload] = fields_of<Attribute>(attribute);
    const Ref listed = expression_in(payload);
    if (!is_deriving(attribute) || !listed) return attribute;
    std::vector<Ref> parts = tuple_parts(listed);
    const auto is_taken = [&](const Ref& part) {
        const auto deriver = as_deriver(part);
        return deriver && takes(*deriver);
    };
    if (std::erase_if(parts, is_taken) == 0) return attribute;
    if (parts.empty()) return {};
    const Ref rest = parts.size() == 1 ? parts[0] : listed.with_field(0, Ref::of_runs(parts));
    const Ref item = fields_of<ItemsPayload>(payload).items.with_field(0, rest);
    return attribute.with_field(1, payload.with_field(0, item));
}

Ref remove_from_declaration(const Ref& declaration, FunctionRef<bool(const Deriver&)> takes) {
    std::vector<Ref> attributes;
    for (const Ref& attribute : declaration.fields().back().elements()) {
        attributes.push_back(remove_from_attribute(attribute, takes));
    }
    return declaration.with_field(declaration.fields().size() - 1, Ref::of_runs(attributes));
}

} // namespace

Ref expression_of(const Ref& item) {
    const auto* evaluated = node_cast<Eval>(item);
    return evaluated != nullptr && !evaluated->attributes ? Ref(evaluated->value) : Ref();
}

std::vector<Ref> arguments_of(const Ref& payload, std::size_t arity) {
    const Ref& contents = payload.fields()[0];
    if (!contents || contents.elements()[0].kind() == kinds::comment) return {};
    if (const auto* pattern = node_cast<PatternPayload>(payload); pattern && pattern->guard) {
        return {pattern->pattern, pattern->guard};
    }
    const Ref expression = expression_in(payload);
    const Ref& whole = expression ? expression : contents;
    if (arity == 0 && is_any<Unit>(whole)) return {};
    return arity == 1 ? std::vector{whole} : parts_of(whole);
}

bool has_derivers(const Ref& node) {
    return std::ranges::any_of(declarations_of(node), [](const Ref& declaration) {
        return std::ranges::any_of(declaration.fields().back().elements(), is_deriving);
    });
}

Ref remove_derivers(const Ref& item, FunctionRef<bool(const Deriver&)> takes) {
    if (!is_any<TypeItem>(item)) return remove_from_declaration(item, takes);
    std::vector<Ref> declarations;
    for (const Ref& declaration : declarations_of(item)) {
        declarations.push_back(remove_from_declaration(declaration, takes));
    }
    return item.with_field(1, Ref::of_runs(declarations));
}

} // namespace quote::macro
