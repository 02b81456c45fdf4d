#include "macro/erlang/variables.hpp"

#include <unordered_set>

#include "macro/pass.hpp"
#include "quote/core/walk.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::macro {
namespace {

using Cells = std::unordered_set<const void*>;

std::vector<Ref> patterns_of(const Ref& node) {
    using namespace quote::erlang;
    if (const auto* it = node_cast<Match>(node)) return {it->pattern};
    if (const auto* it = node_cast<MaybeMatch>(node)) return {it->pattern};
    if (const auto* it = node_cast<CaseClause>(node)) return {it->pattern};
    if (const auto* it = node_cast<Generator>(node)) return {it->pattern};
    if (const auto* it = node_cast<FunctionClause>(node)) return {it->name, it->parameters};
    if (const auto* it = node_cast<Handler>(node)) return {it->error_class, it->pattern, it->stack};
    if (const auto* it = node_cast<MapGenerator>(node)) return {it->key, it->value};
    return {};
}

/// In `<<A:Size>>` and `#{Key := A}`, only `A` is bound.
void add_binders(const Ref& pattern, Cells& binders) {
    visit(pattern, [&](const Ref& node) {
        if (const auto* segment = node_cast<erlang::TypedSegment>(node)) {
            add_binders(segment->value, binders);
        } else if (const auto* field = node_cast<erlang::MapField>(node)) {
            add_binders(field->value, binders);
        } else if (is_any<erlang::Var>(node)) {
            binders.insert(node.address());
        }
        return !is_any<erlang::TypedSegment, erlang::MapField>(node);
    });
}

} // namespace

const Ref* ErlangVariables::name_of(const Ref& node) const {
    const auto if_named = [](const Ref* name) {
        return name->is_text() && name->chars() != "_" ? name : nullptr;
    };
    if (const auto* it = node_cast<erlang::Var>(node)) return if_named(&it->name.ref());
    if (const auto* it = node_cast<erlang::Stringify>(node)) return if_named(&it->name.ref());
    return nullptr;
}

Ref ErlangVariables::renamed(const Ref& node, Ref name) const {
    if (is_any<erlang::Var>(node)) return with(node, &erlang::Var::name, std::move(name));
    return with(node, &erlang::Stringify::name, std::move(name));
}

bool ErlangVariables::counts_in(FieldInfo field) const {
    return field.sort != erlang::Type::field.sort;
}

Names ErlangVariables::own_names(const Ref& written) const {
    Cells binders;
    Names bound, used;
    visit(written, [&](const Ref& node) {
        for (const Ref& pattern : patterns_of(node)) add_binders(pattern, binders);
        if (const Ref* name = name_of(node)) {
            (binders.contains(node.address()) ? bound : used).insert(name->chars());
        }
        return true;
    });
    std::erase_if(bound, [&](std::string_view name) {
        return !used.contains(name) && !name.starts_with('_');
    });
    return bound;
}

} // namespace quote::macro
