#include "script/natives/macros.hpp"

#include "quote/ocaml/ast.hpp"
#include "script/macro_host.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

const MacroHost& running_macro(Machine& machine) {
    const MacroHost* host = machine.world().settings.macro_host;
    if (host == nullptr || !host->call_site()) throw Error("no macro is being expanded");
    return *host;
}

std::optional<Ref> if_any(Ref tree) { return tree ? std::optional(std::move(tree)) : std::nullopt; }

template <class Run>
std::vector<Ref> as_vector(const Run& run) {
    return {run.begin(), run.end()};
}

// A field as the value that library/decl.ml expects.
Value field_value(Heap&, const Flag& flag) { return Value::boolean(static_cast<bool>(flag)); }
template <class Element>
Value field_value(Heap& heap, const List<Element>& run) {
    return to_value(heap, as_vector(run));
}
template <class Element>
Value field_value(Heap& heap, const Optional<Element>& part) {
    return to_value(heap, if_any(part));
}
Value field_value(Heap& heap, const Ref& part) { return to_value(heap, part); }

template <class... Fields>
Value tuple_of(Heap& heap, const Fields&... fields) {
    if constexpr (sizeof...(Fields) == 1) {
        return field_value(heap, fields...);
    } else {
        return heap.tuple({field_value(heap, fields)...});
    }
}

/// The fields of a node of a type or its declaration. Their types follow from `Tree.kind`.
Value declaration_parts(Heap& heap, const Ref& node) {
    using namespace quote::ocaml;
    if (const auto* it = node_cast<NamedType>(node)) return tuple_of(heap, it->path, it->arguments);
    if (const auto* it = node_cast<TypeVariable>(node)) return tuple_of(heap, it->name);
    if (const auto* it = node_cast<TupleType>(node)) return tuple_of(heap, it->elements);
    if (const auto* it = node_cast<AliasType>(node)) return tuple_of(heap, it->type, it->name);
    if (const auto* it = node_cast<TagsType>(node)) return tuple_of(heap, it->opener, it->rows);
    if (const auto* it = node_cast<InheritedRow>(node)) return tuple_of(heap, it->type);
    if (const auto* it = node_cast<VariantBody>(node)) return tuple_of(heap, it->constructors);
    if (const auto* it = node_cast<RecordBody>(node)) return tuple_of(heap, it->fields);
    if (const auto* it = node_cast<Variance>(node)) return tuple_of(heap, it->marks, it->parameter);
    if (const auto* it = node_cast<TypeConstraint>(node))
        return tuple_of(heap, it->left, it->right);
    if (const auto* it = node_cast<Dot>(node)) return tuple_of(heap, it->parent, it->last);
    if (const auto* it = node_cast<Polymorphic>(node))
        return tuple_of(heap, it->variables, it->type);
    if (const auto* it = node_cast<TypeItem>(node))
        return tuple_of(heap, it->nonrec, it->declarations);
    if (const auto* it = node_cast<AttributedType>(node))
        return tuple_of(heap, it->inner, it->attributes);
    if (const auto* it = node_cast<Arrow>(node)) {
        return tuple_of(heap, it->optional, it->label, it->argument, it->result);
    }
    if (const auto* it = node_cast<TagRow>(node)) {
        return tuple_of(heap, it->tag, it->types, it->attributes);
    }
    if (const auto* it = node_cast<FieldDecl>(node)) {
        return tuple_of(heap, it->name, it->is_mutable, it->type, it->attributes);
    }
    if (const auto* it = node_cast<ConstructorDecl>(node)) {
        return tuple_of(heap, it->name, it->arguments, it->result, it->attributes);
    }
    if (const auto* it = node_cast<TypeDeclaration>(node)) {
        return tuple_of(heap, it->name, it->parameters, it->equation, it->is_private, it->body,
                        it->constraints, it->attributes);
    }
    if (const auto* it = node_cast<Attribute>(node)) {
        const auto* payload = node_cast<ItemsPayload>(it->payload);
        const auto* only = payload != nullptr ? node_cast<Eval>(payload->items) : nullptr;
        const Ref value = only != nullptr ? only->value.ref() : Ref();
        return heap.tuple({to_value(heap, it->name.ref()), to_value(heap, if_any(value))});
    }
    throw Error("expected a part of a type's declaration, but got " + describe(node));
}

} // namespace

Location place_of(const Ref& tree) {
    Location place = tree.location();
    if (place.end > Source::max_size) place.end = place.begin;
    return place;
}

void add_runtime_macros(Natives& module) {
    module.add("call_site",
               [](Machine& machine, Value) { return running_macro(machine).call_site(); });
    module.add("module_path",
               [](Machine& machine, Value) { return running_macro(machine).module_path(); });
    module.add("earlier_items", [](Machine& machine, Value) {
        return as_vector(running_macro(machine).earlier_items());
    });
    module.add("find_type", [](Machine& machine, Text name) {
        return if_any(running_macro(machine).find_type(name));
    });
    module.add("options_of", [](Machine& machine, const Ref& declaration) {
        const MacroHost* host = machine.world().settings.macro_host;
        return if_any(host != nullptr ? host->options_of(declaration) : Ref());
    });
    module.add("definition_of", [](Machine& machine, Text name) {
        const MacroHost* host = machine.world().settings.macro_host;
        return host != nullptr ? host->definition_of(name) : std::nullopt;
    });
    module.add("declaration_parts", declaration_parts);
    module.add("is_plain_name", [](Value path) { return path.is_block(Key::String); });
}

} // namespace quote::script
