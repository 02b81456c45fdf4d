// Frames, places, and the search for what a path means.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/compile/generator.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

constexpr std::array space_names{"value", "constructor", "field", "type", "module", "module type"};

constexpr std::array<std::string_view, 22> absent_modules{
    "Atomic",     "Bigarray", "BytesLabels", "Complex", "Digest", "Domain",
    "Dynarray",   "Effect",   "Ephemeron",   "Gc",      "Lexing", "Marshal",
    "MoreLabels", "Mutex",    "Obj",         "Parsing", "Random", "Scanf",
    "Str",        "Thread",   "Unix",        "Weak"};

/// OCaml finds their constructors and fields by type, with no path.
constexpr std::array<std::string_view, 4> modules_with_types{"Either", "Seq", "Arg", "Hashtbl"};

std::string path_text(const Ref& path) {
    std::string text(name_of(last_name(path)));
    for (const auto* dot = node_cast<ml::Dot>(path); dot != nullptr;
         dot = node_cast<ml::Dot>(dot->parent)) {
        text.insert(0, formatted("{}.", name_of(last_name(dot->parent))));
    }
    return text;
}

} // namespace

Symbol last_name(const Ref& path) {
    const auto* dot = node_cast<ml::Dot>(path);
    return intern(dot != nullptr ? dot->last.chars() : path.chars());
}

Lowering::Block::Block(Lowering& lowering, Scope parent)
    : arena_(lowering.arena_),
      context_(lowering.context_, {&lowering.new_frame(parent), &statements_, false}) {}

const Term* Lowering::Block::close(const Term* result) {
    return arena_.sequence(std::move(statements_), result);
}

Module& Lowering::new_frame(Scope parent) {
    return modules_.emplace_back(parent, parent.frame != nullptr && parent.frame->in_library);
}

/// Errors in the library's code belong to the place that called it.
Override<const Location*> Lowering::at(const Ref& node) {
    const bool has_place = node.span().source != nullptr && !in_library();
    const Location* place = has_place ? arena_.keep(node.span().location()) : arena_.place;
    check_depth(place);
    return {arena_.place, place};
}

void Lowering::refuse(std::string message) const {
    throw Error(arena_.place != nullptr ? *arena_.place : Location(), std::move(message));
}

void Lowering::add(Space space, const Ref& name, Meaning meaning) {
    if (name) context_.frame->add({space, intern(name.chars())}, meaning, arena_.place);
}

Variable* Lowering::new_variable(bool is_global) {
    Variable* variable = arena_.variable();
    if (is_global) variable->global = machine_.new_global();
    return variable;
}

const Term* Lowering::named(const Term* value) {
    if (value->as<term::Constant>() != nullptr || value->as<term::Use>() != nullptr) return value;
    Variable* variable = new_variable(context_.is_top_level);
    emit(arena_.define(variable, value));
    return arena_.use(variable);
}

std::optional<Meaning> Lowering::find_member(const Module& module, Name name, Accept accept) {
    if (auto found = module.member(name, accept)) return found;
    if (name.space == Space::Module && &module == library_module("Stdlib") &&
        is_visible(name_of(name.symbol))) {
        if (const Module* found = library_module(name_of(name.symbol))) return found;
    }
    if (module.packed == nullptr) return std::nullopt;
    switch (name.space) {
        case Space::Value: return packed_member(module.packed, name);
        case Space::Module: return &unpack(packed_member(module.packed, name), *any_signature_);
        case Space::ModuleType: return any_signature_;
        default: return declared_->member(name, accept);
    }
}

std::optional<Meaning> Lowering::find_visible(Space space, const Ref& path, Accept accept) {
    const Name name{space, last_name(path)};
    if (const auto* dot = node_cast<ml::Dot>(path)) {
        return find_member(module_at(dot->parent), name, accept);
    }
    if (auto found = Module::find(here(), name, accept)) return found;
    return find_member(*library_module("Stdlib"), name, accept);
}

std::optional<Meaning> Lowering::find(Space space, const Ref& path, Accept accept) {
    if (auto found = find_visible(space, path, accept); found || path.is_node()) return found;
    const Name name{space, last_name(path)};
    if (auto found = declared_->member(name, accept)) return found;
    if (!in_library() && (space == Space::Constructor || space == Space::Field)) {
        for (const std::string_view module : modules_with_types) {
            if (auto found = library_module(module)->member(name, accept)) return found;
        }
    }
    for (const Module* module : Module::visible(here())) {
        if (module->packed != nullptr) return find_member(*module, name, accept);
    }
    return std::nullopt;
}

Meaning Lowering::resolve(Space space, const Ref& path) {
    const auto found = find(space, path, [](const Meaning&) { return true; });
    if (!found) unbound(space, path);
    return *found;
}

void Lowering::unbound(Space space, const Ref& path) {
    const auto* dot = node_cast<ml::Dot>(path);
    if (space == Space::Module && dot == nullptr &&
        std::ranges::count(absent_modules, path.chars()) != 0) {
        refuse(formatted("scripts do not have OCaml's module {}", path.chars()));
    }
    Suggestion suggestion(name_of(last_name(path)));
    for (const Module* module :
         dot != nullptr ? std::vector{&module_at(dot->parent)} : Module::visible(here())) {
        for (const Module::Entry& entry : module->members()) {
            if (entry.name.space == space) suggestion.consider(name_of(entry.name.symbol));
        }
    }
    if (space == Space::Module && dot == nullptr) {
        for (const std::string& name : public_modules()) suggestion.consider(name);
    }
    const bool is_node = space == Space::Constructor && path_text(path).starts_with("Ast.");
    refuse(formatted("unbound {} {}{}", space_names[static_cast<std::size_t>(space)],
                     quote::quoted(path_text(path)),
                     is_node ? "; write this node as a quotation" : suggestion.text()));
}

const Module& Lowering::module_at(const Ref& path) {
    check_depth(arena_.place);
    // Only the path of a type can apply a functor.
    if (path.kind() == kind_of<ml::PathApply>) return *any_signature_;
    return *std::get<const Module*>(resolve(Space::Module, path));
}

const Term* Lowering::value_of(const Meaning& meaning) {
    if (const auto* primitive = std::get_if<const Primitive*>(&meaning)) {
        return as_function(**primitive);
    }
    if (const auto* deferred = std::get_if<DeferredMember>(&meaning)) {
        const Module& functions = compiled(*deferred->group);
        return value_of(functions.member({Space::Value, deferred->name}).value());
    }
    return std::get<const Term*>(meaning);
}

} // namespace quote::script
