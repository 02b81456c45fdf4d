#include "script/resolve/declarations.hpp"

namespace quote::script {
namespace {

/// The expression in a constructor's `[@view ...]`, or null.
const Ref* view_of(const ml::ConstructorDecl& constructor) {
    if (constructor.attributes.empty()) return nullptr;
    const auto& attribute = fields_of<ml::Attribute>(constructor.attributes.front());
    return &fields_of<ml::Eval>(fields_of<ml::ItemsPayload>(attribute.payload).items).value.ref();
}

} // namespace

void Declarations::declare(const ml::TypeItem& types) {
    // Of two types that are declared together, OCaml lets the first have a name that both use.
    for (std::size_t i = types.declarations.size(); i-- > 0;) {
        declare_type(fields_of<ml::TypeDeclaration>(types.declarations[i]));
    }
}

void Declarations::declare(const ml::TypeExtension& extension) {
    for (const Ref& constructor : extension.constructors) declare_exception(constructor);
}

void Declarations::declare_type(const ml::TypeDeclaration& type) {
    if (const auto* variant = type.body.as<ml::VariantBody>()) declare_variant(*variant);
    if (const auto* record = type.body.as<ml::RecordBody>()) declare_record(*record, false);
}

/// An inline record is one argument, a record like any other.
Constructor& Declarations::new_constructor(const ml::ConstructorDecl& declared) {
    if (const auto* record = node_cast<ml::RecordBody>(declared.arguments))
        declare_record(*record, true);
    const Constructor constructor{.arity = declared.arguments.size()};
    return resolver_.resolution.storage.constructors.emplace_back(constructor);
}

void Declarations::declare_variant(const ml::VariantBody& variant) {
    std::uint32_t constants = 0;
    std::uint32_t blocks = 0;
    for (const Ref& node : variant.constructors) {
        const auto* declared = node_cast<ml::ConstructorDecl>(node);
        if (declared == nullptr) continue;
        Constructor& constructor = new_constructor(*declared);
        if (const Ref* view = view_of(*declared)) {
            constructor.view = &frames_.defer(*view);
            resolver_.resolution.views[shapes_.symbols().intern(declared->name.chars())] =
                &constructor;
        } else {
            constructor.key = shapes_.constructor_key(declared->name.chars(), constructor.arity);
            constructor.rank = constructor.arity == 0 ? constants++ : blocks++;
        }
        frames_.declare_in_type(Space::Constructor, declared->name, {.constructor = &constructor});
    }
}

void Declarations::declare_record(const ml::RecordBody& record, bool is_inline) {
    std::vector<Symbol> names;
    for (const Ref& field : record.fields) {
        names.push_back(shapes_.symbols().intern(fields_of<ml::FieldDecl>(field).name.chars()));
    }
    const Meaning meaning{.record = shapes_.record_key(names, is_inline)};
    for (const Ref& field : record.fields) {
        frames_.declare_in_type(Space::Field, fields_of<ml::FieldDecl>(field).name, meaning);
    }
}

void Declarations::declare_exception(const Ref& node) {
    if (const auto* rebind = node_cast<ml::Rebind>(node)) {
        const Meaning other = resolver_.lookup.require(Space::Constructor, rebind->path);
        resolver_.resolution.paths.set(rebind->path, other.path);
        return frames_.declare(Space::Constructor, rebind->name, other);
    }
    const auto& declared = fields_of<ml::ConstructorDecl>(node);
    frames_.declare(Space::Constructor, declared.name, {.constructor = &new_constructor(declared)});
}

} // namespace quote::script
