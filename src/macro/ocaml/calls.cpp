#include "macro/ocaml/calls.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "macro/pass.hpp"
#include "quote/core/dispatch.hpp"
#include "quote/core/walk.hpp"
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

template <class Run>
std::vector<Ref> elements_of(const Run& run) {
    return {run.begin(), run.end()};
}

std::vector<Ref> tuple_parts(const Ref& value) {
    if (const auto* it = node_cast<Tuple>(value)) return elements_of(it->elements);
    if (const auto* it = node_cast<TuplePatt>(value)) return elements_of(it->elements);
    if (const auto* it = node_cast<TupleType>(value)) return elements_of(it->elements);
    return {value};
}

/// The parts of `a b c`, but not of `a + b`.
std::vector<Ref> application_parts(const Ref& value) {
    const auto& application = fields_of<Apply>(value);
    const auto* function = node_cast<Variable>(application.function);
    if (function != nullptr && is_operator(function->path.chars())) return {value};
    std::vector<Ref> parts{application.function};
    parts.insert(parts.end(), application.arguments.begin(), application.arguments.end());
    return parts;
}

/// OCaml reads `true b` and `None b` as a constructor with an argument.
template <class Constructed>
std::vector<Ref> constructor_parts(const Ref& value) {
    Constructed bare = fields_of<Constructed>(value);
    const Ref argument = std::exchange(bare.argument, {});
    if (!argument) return {value};
    return {quote::detail::make_checked(value.span(), std::move(bare)), argument};
}

/// The parts of `a; b; c`. In `a, b; c`, the last of two arguments is `b; c`.
std::vector<Ref> sequence_parts(const Ref& value) {
    if (const Ref& first = fields_of<Sequence>(value).first; is_any<Tuple>(first)) {
        std::vector<Ref> parts = tuple_parts(first);
        parts.back() = with(value, &Sequence::first, parts.back());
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
template <class AnyLet>
std::vector<Ref> let_parts(const Ref& value) {
    const auto& let = fields_of<AnyLet>(value);
    const auto* binding = node_cast<ValueBinding>(let.bindings);
    if (let.recursive || binding == nullptr || binding->type || binding->coercion ||
        binding->attributes) {
        return {value};
    }
    std::vector<Ref> parts{binding->pattern, binding->value};
    if (const auto* local = node_cast<Let>(value)) parts.push_back(local->body);
    return parts;
}

std::vector<Ref> parts_of(const Ref& value) {
    if (is_any<Apply>(value)) return application_parts(value);
    if (is_any<Construct>(value)) return constructor_parts<Construct>(value);
    if (is_any<Tagged>(value)) return constructor_parts<Tagged>(value);
    if (is_any<Sequence>(value)) return sequence_parts(value);
    if (is_any<Let>(value)) return let_parts<Let>(value);
    if (is_any<LetItem>(value)) return let_parts<LetItem>(value);
    return tuple_parts(value);
}

Ref contents_of(const ItemsPayload& payload) { return payload.items; }
Ref contents_of(const SignaturePayload& payload) { return payload.items; }
Ref contents_of(const TypePayload& payload) { return payload.type; }
Ref contents_of(const PatternPayload& payload) { return payload.pattern; }

bool is_deriving(const Ref& attribute) {
    return fields_of<Attribute>(attribute).name.chars() == "deriving";
}

template <class Declaration>
bool derives(const Ref& node) {
    const auto* declaration = node_cast<Declaration>(node);
    return declaration != nullptr && std::ranges::any_of(declaration->attributes, is_deriving);
}

std::optional<Deriver> as_deriver(const Ref& site, const Ref& declaration) {
    const auto* application = node_cast<Apply>(site);
    const auto* name = node_cast<Variable>(application != nullptr ? application->function : site);
    if (name == nullptr || !name->path.is_text()) return std::nullopt;
    return Deriver{site, std::string(name->path.chars()),
                   application != nullptr ? Ref(application->arguments) : Ref(), declaration};
}

/// Nothing if it has no deriver left.
Ref remove_from_attribute(const Ref& attribute, const Ref& declaration,
                          FunctionRef<bool(const Deriver&)> takes) {
    const Ref& payload = fields_of<Attribute>(attribute).payload;
    const Ref listed = expression_in(payload);
    if (!is_deriving(attribute) || !listed) return attribute;
    std::vector<Ref> parts = tuple_parts(listed);
    const auto is_taken = [&](const Ref& part) {
        const auto deriver = as_deriver(part, declaration);
        return deriver && takes(*deriver);
    };
    if (std::erase_if(parts, is_taken) == 0) return attribute;
    if (parts.empty()) return {};
    const Ref rest =
        parts.size() == 1 ? parts.front() : with(listed, &Tuple::elements, Ref::of_runs(parts));
    const Ref item = with(fields_of<ItemsPayload>(payload).items, &Eval::value, rest);
    return with(attribute, &Attribute::payload, with(payload, &ItemsPayload::items, item));
}

template <class Declaration>
Ref remove_from(const Ref& node, FunctionRef<bool(const Deriver&)> takes) {
    const auto remove = [&](const Ref& attribute) {
        return remove_from_attribute(attribute, node, takes);
    };
    return with(node, &Declaration::attributes,
                map_run(fields_of<Declaration>(node).attributes, remove));
}

/// Whether `value` applies a function, at its top or under its operators and commas.
bool has_application(const Ref& value) {
    bool found = false;
    visit(value, [&](const Ref& node) {
        if (!is_any<Apply>(node)) return is_any<Tuple, Cons>(node);
        found = found || application_parts(node).size() > 1;
        return !found;
    });
    return found;
}

/// A node that is only there to hold attributes goes with its last one.
Ref unwrapped(const Ref& node) {
    const auto inner = [&](const auto* it) { return it->attributes ? node : Ref(it->inner); };
    if (const auto* it = node_cast<AttributedExpr>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedPatt>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedType>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedModule>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedModuleType>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedClass>(node)) return inner(it);
    if (const auto* it = node_cast<AttributedClassType>(node)) return inner(it);
    return node;
}

} // namespace

bool has_commas(const Ref& payload) { return is_any<Tuple>(expression_in(payload)); }

bool lacks_commas(const Ref& payload, std::size_t arity) {
    if (arity < 2) return false;
    const bool has_too_few = arguments_of(payload, arity).size() < arity;
    return (has_too_few || !has_commas(payload)) && has_application(expression_in(payload));
}

Ref remove_attribute(const Ref& node, FieldInfo field, FunctionRef<bool(const Ref&)> takes) {
    const bool is_item = language().sorts[field.sort].form == SortInfo::items;
    const auto infos = info_of(node).fields;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        const bool holds_attributes = infos[i].sort == Attributes::field.sort;
        if (!holds_attributes && !is_item) continue;
        const auto parts = node.fields()[i].elements();
        for (std::size_t at = 0; at < parts.size(); ++at) {
            Ref rest;
            if (!holds_attributes && has_sort(parts[at], language(), SortId(Sort::declaration))) {
                rest = remove_attribute(parts[at], infos[i], takes);
            }
            if (!rest && !(holds_attributes && takes(parts[at]))) continue;
            const Ref run =
                run_of(copy_run(parts.first(at)), rest, copy_run(parts.subspan(at + 1)));
            return unwrapped(with_field_at(node, i, run));
        }
    }
    return {};
}

Ref expression_of(const Ref& item) {
    const auto* evaluated = node_cast<Eval>(item);
    return evaluated != nullptr && !evaluated->attributes ? Ref(evaluated->value) : Ref();
}

std::vector<Ref> arguments_of(const Ref& payload, std::size_t arity) {
    const Ref contents =
        dispatch<Sort::payload>(payload, [](const auto& it) { return contents_of(it); });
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
    if (const auto* types = node_cast<TypeItem>(node)) {
        return std::ranges::any_of(types->declarations, derives<TypeDeclaration>);
    }
    return derives<TypeExtension>(node) || derives<ExceptionItem>(node) ||
           derives<ModuleTypeItem>(node);
}

Ref remove_derivers(const Ref& item, FunctionRef<bool(const Deriver&)> takes) {
    if (is_any<TypeExtension>(item)) return remove_from<TypeExtension>(item, takes);
    if (is_any<ExceptionItem>(item)) return remove_from<ExceptionItem>(item, takes);
    if (is_any<ModuleTypeItem>(item)) return remove_from<ModuleTypeItem>(item, takes);
    const auto remove = [&](const Ref& type) { return remove_from<TypeDeclaration>(type, takes); };
    return with(item, &TypeItem::declarations,
                map_run(fields_of<TypeItem>(item).declarations, remove));
}

} // namespace quote::macro
