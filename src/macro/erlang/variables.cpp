#include "macro/erlang/variables.hpp"

#include <unordered_set>

#include "quote/core/walk.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::macro {
namespace {

using Cells = std::unordered_set<const void*>;

std::vector<Ref> patterns_of(const Ref& node) {
    using namespace quote::erlang;
    if (is_any<Match, MaybeMatch, CaseClause, Generator>(node)) return {node.fields()[0]};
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
    if (!is_any<erlang::Var, erlang::Stringify>(node)) return nullptr;
    const Ref& name = node.fields()[0];
    return name.is_text() && name.chars() != "_" ? &name : nullptr;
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
