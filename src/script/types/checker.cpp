#include "script/types/checker.hpp"

#include "quote/core/text.hpp"
#include "script/types/modules.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {

Checker::Checker(Resolver& names, std::vector<std::string> include_folders)
    : resolver(names), units(*this, std::move(include_folders)) {
    apply_ = [this](const ModuleDef& functor, const ModuleDef& argument) {
        return apply_functor(*this, functor, &argument);
    };
    unifier.are_equivalent = [this](const SignatureDef& a, const SignatureDef& b) {
        return are_equivalent(*this, a, b);
    };
}

Checker::Local::Local(Checker& checker)
    : checker_(checker),
      context_(checker.context),
      level_(checker.store.level),
      place_(checker.store.place),
      equations_(checker.unifier.equation_count()) {}

Checker::Local::~Local() {
    if (checker_.unifier.equation_count() > equations_) checker_.unifier.retract(equations_);
}

Override<Span> Checker::at(const Ref& node) {
    store.check_limits();
    return {store.place, node.span().source != nullptr ? node.span() : store.place};
}

void Checker::move_to(const Ref& node) {
    if (node.span().source != nullptr) store.place = node.span();
    store.check_limits();
}

Override<std::string_view> Checker::inside(std::string_view module) {
    // Only the end of a long path is of use in a message.
    constexpr std::size_t longest = 100;
    const std::string_view outer = context.prefix.size() < longest ? context.prefix : "";
    return {context.prefix,
            store.arena.text(formatted("{}{}.", outer, module.empty() ? "_" : module))};
}

void Checker::expect(Type* actual, Type* expected, std::string_view what) {
    if (unifier.unify(actual, expected)) return;
    Wording words(store, symbols);
    const std::string found = words(actual);
    const std::string wanted = words(expected);
    refuse(formatted("this {} has type {}, but {} is expected{}", what, found, wanted,
                     words.explanation(actual, expected, unifier.clash)));
}

std::string Checker::show(Type* type) { return Wording(store, symbols)(type); }

const Path* Checker::new_path(Space space, const Ref& binder) {
    return resolver.frames.new_path(space, binder);
}

Item Checker::item(Space space, const Ref& name, decltype(Item::def) def, const Path* path) {
    Item result = item(space, name.chars(), def);
    result.path = path;
    return result;
}

Item Checker::item(Space space, std::string_view name, decltype(Item::def) def) {
    return {{space, symbol(name)}, def, nullptr, store.place, ++items_};
}

Members Checker::open(Members members) {
    context.names = members.over(store.arena, context.names);
    return members;
}

Substitution& Checker::substitution(const Owner* from) {
    return substitutions_.emplace_back(store, from, context.owner, std::string(context.prefix),
                                       apply_);
}

} // namespace quote::script::types
