// Signatures, which hide names, and first-class modules. A signature is a Module of which only the
// names count; one that is `packed` may have other members too.
#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

/// Null unless the entry is an exception.
const Constructor* exception_in(const Module::Entry& entry) {
    const auto* constructor = std::get_if<const Constructor*>(&entry.meaning);
    return constructor != nullptr && (*constructor)->exception != nullptr ? *constructor : nullptr;
}

/// An exception and a module may have the same name.
Symbol packed_name(Name name) {
    if (name.space != Space::Constructor) return name.symbol;
    return intern(formatted("exception {}", name_of(name.symbol)));
}

} // namespace

/// Of a module type, or of none.
const Module& Lowering::signature(const Ref& node) {
    const auto place = at(node);
    if (const auto* name = node_cast<ml::ModuleTypeIdent>(node)) {
        return *std::get<const Module*>(resolve(Space::ModuleType, name->path));
    }
    if (const auto* with = node_cast<ml::With>(node)) return signature(with->type);
    if (const auto* attributed = node_cast<ml::AttributedModuleType>(node)) {
        return signature(attributed->inner);
    }
    if (const auto* of = node_cast<ml::TypeOf>(node)) {
        const Block discarded(*this);
        return module(of->module);
    }
    const auto* written = node_cast<ml::Signature>(node);
    if (written == nullptr) return *any_signature_;
    const Block discarded(*this);
    for (const Ref& specification : written->items) specify(specification);
    return *context_.frame;
}

void Lowering::specify(const Ref& node) {
    const auto place = at(node);
    if (const auto* value = node_cast<ml::Val>(node)) {
        add(Space::Value, value->name, arena_.constant(unit));
    } else if (const auto* external = node_cast<ml::External>(node)) {
        add(Space::Value, external->name, arena_.constant(unit));
    } else if (const auto* modules = node_cast<ml::ModuleSpec>(node)) {
        for (const Ref& one : modules->declarations) {
            if (modules->recursive) add(Space::Module, one.fields()[0], any_signature_);
        }
        for (const Ref& one : modules->declarations) {
            const auto& declared = fields_of<ml::ModuleDeclaration>(one);
            add(Space::Module, declared.name, &signature(declared.type));
        }
    } else if (const auto* alias = node_cast<ml::ModuleAlias>(node)) {
        add(Space::Module, alias->name, &module_at(alias->module));
    } else if (const auto* local = node_cast<ml::ModuleTypeSubstitution>(node)) {
        add(Space::ModuleType, local->name, &signature(local->type));
    } else if (const auto* open = node_cast<ml::OpenSpec>(node)) {
        context_.frame->open(module_at(open->module));
    } else if (const auto* include = node_cast<ml::IncludeSpec>(node)) {
        context_.frame->include(signature(include->type));
    } else {
        declaration(node);
    }
}

const Module& Lowering::restrict(const Module& whole, const Module& wanted) {
    if (wanted.packed != nullptr || whole.functor != nullptr || &whole == &wanted) return whole;
    const auto place = at({});
    count_expansion();
    Module& result = new_frame();
    for (const Module::Entry& entry : wanted.members()) {
        std::optional<Meaning> found =
            find_member(whole, entry.name, [](const Meaning&) { return true; });
        if (entry.name.space == Space::Value || exception_in(entry) != nullptr) {
            if (!found && whole.packed != nullptr) found = unpacked(whole.packed, entry);
            if (!found) {
                refuse(formatted("this module lacks {}, which its signature requires",
                                 quote::quoted(name_of(entry.name.symbol))));
            }
        } else if (entry.name.space == Space::Module) {
            // `with module M := N` removes one.
            if (!found) continue;
            found = & restrict(*std::get<const Module*>(*found),
                               *std::get<const Module*>(entry.meaning));
        }
        result.add(entry.name, found.value_or(entry.meaning), entry.place);
    }
    return result;
}

const Term* Lowering::pack(const Module& module) {
    if (module.packed != nullptr) return module.packed;
    const auto place = at({});
    count_expansion();
    std::vector<Symbol> names;
    Terms values;
    for (const Module::Entry& entry : module.members()) {
        if (entry.name.space == Space::Value) {
            values.push_back(value_of(entry.meaning));
        } else if (entry.name.space == Space::Module) {
            values.push_back(pack(*std::get<const Module*>(entry.meaning)));
        } else if (const Constructor* constructor = exception_in(entry)) {
            values.push_back(constructor->exception);
        } else {
            continue;
        }
        names.push_back(packed_name(entry.name));
    }
    return arena_.term(term::Make{module_key(names), std::move(values)});
}

/// The instruction finds the member by its name, and remembers where.
const Term* Lowering::packed_member(const Term* packed, Name name) {
    return arena_.term(term::GetField{packed, {module_key({packed_name(name)}), 0}});
}

Meaning Lowering::unpacked(const Term* packed, const Module::Entry& specified) {
    if (specified.name.space == Space::Value) return packed_member(packed, specified.name);
    if (specified.name.space == Space::Module) {
        return &unpack(packed_member(packed, specified.name),
                       *std::get<const Module*>(specified.meaning));
    }
    const Constructor* exception = exception_in(specified);
    if (exception == nullptr) return specified.meaning;
    Constructor& own = constructors_.emplace_back(*exception);
    own.exception = packed_member(packed, specified.name);
    return &own;
}

const Module& Lowering::unpack(const Term* packed, const Module& wanted) {
    const auto place = at({});
    Module& result = new_frame();
    if (wanted.packed != nullptr || wanted.functor != nullptr) result.packed = packed;
    if (&wanted != any_signature_) count_expansion();
    for (const Module::Entry& entry : wanted.members())
        result.add(entry.name, unpacked(packed, entry));
    return result;
}

} // namespace quote::script
