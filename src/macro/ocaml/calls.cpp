#include "macro/ocaml/calls.hpp"

#include <algorithm>
#include <optional>

#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

bool is_plain_expression(const Ref& item) {
    return is_any<Eval>(item) && !fields_of<Eval>(item).attributes;
}

/// The one expression that a payload holds, or nothing.
Ref expression_in(const Ref& payload) {
    const auto* items = node_cast<ItemsPayload>(payload);
    if (items == nullptr || !is_plain_expression(items->items)) return {};
    return fields_of<Eval>(items->items).value;
}

std::vector<Ref> tuple_parts(const Ref& value) {
    if (!is_any<Tuple, TuplePatt, TupleType>(value)) return {value};
    const auto parts = value.fields()[0].elements();
    return {parts.begin(), parts.end()};
}

/// The parts of `a, b, c` or of `a b c`, but not of `a + b`.
std::vector<Ref> parts_of(const Ref& value) {
    const auto* application = node_cast<Apply>(value);
    if (application == nullptr) return tuple_parts(value);
    const auto* function = node_cast<Variable>(application->function);
    const bool is_operation =
        function != nullptr && function->path.is_text() && is_operator(function->path.text());
    if (is_operation) return {value};
    std::vector<Ref> parts{application->function};
    parts.insert(parts.end(), application->arguments.begin(), application->arguments.end());
    return parts;
}

bool is_deriving(const Ref& attribute) {
    return fields_of<Attribute>(attribute).name.text() == "deriving";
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
    return Deriver{site, std::string(name->path.text()),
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
    return attribute.with_field(1, payload.with_field(0, payload.fields()[0].with_field(0, rest)));
}

Ref remove_from_declaration(const Ref& declaration, FunctionRef<bool(const Deriver&)> takes) {
    std::vector<Ref> attributes;
    for (const Ref& attribute : declaration.fields().back().elements()) {
        attributes.push_back(remove_from_attribute(attribute, takes));
    }
    return declaration.with_field(declaration.fields().size() - 1, Ref::of_runs(attributes));
}

} // namespace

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
