#include "gen/dtl/translate/fields.hpp"

namespace quote::dtl {
namespace {

constexpr std::size_t fewest_fields = 4;
/// A larger map is hashed.
constexpr std::size_t most_fields = 32;

} // namespace

std::optional<Lookup> as_lookup(const Ref& node) {
    Lookup lookup;
    auto& [key, map] = lookup;
    if (erl::expr<"find($atom:key$, $_$, $map$)">.match(node, "key"_h = key, "map"_h = map) ||
        erl::expr<"find_or($_$, $atom:key$, $_$, $map$)">.match(node, "key"_h = key,
                                                                "map"_h = map)) {
        return lookup;
    }
    return std::nullopt;
}

std::set<std::string> fields_to_copy(const Exprs& code, const erl::Expr& item) {
    std::set<std::string> keys;
    for (const erl::Expr& statement : code) {
        visit(statement, [&](const Ref& node) {
            const auto lookup = as_lookup(node);
            if (lookup && lookup->container == item) keys.insert(lookup->key);
            return true;
        });
    }
    if (keys.size() < fewest_fields || keys.size() > most_fields) keys.clear();
    return keys;
}

erl::FunClause field_copier(std::string_view name, const std::set<std::string>& keys) {
    Variables variables;
    std::vector<erl::Field> found;
    std::vector<erl::Field> copied;
    for (const std::string& key : keys) {
        const erl::Expr value = variables.fresh(key);
        found.push_back(erl::field<"$bin:key$ := $value$">("key"_h = key, "value"_h = value));
        copied.push_back(erl::field<"$atom:key$ => $value$">("key"_h = key, "value"_h = value));
    }
    return erl::fun_clause<R"(
        $atom:name$(#{$list:found$}) -> #{$list:copied$};
        $atom:name$(Other) -> Other
    )">("name"_h = name, "found"_h = found, "copied"_h = copied);
}

Exprs reading_from(const erl::Expr& copy, const erl::Expr& item, Exprs code) {
    const auto redirect = [&](const erl::Expr& part) {
        const auto lookup = as_lookup(part);
        if (!lookup || lookup->container != item) return part;
        return map<erl::Expr>(part, [&](const erl::Expr& in) { return in == item ? copy : in; });
    };
    for (erl::Expr& statement : code) statement = map<erl::Expr>(statement, redirect);
    return code;
}

} // namespace quote::dtl
