#include "gen/dtl/helpers.hpp"

#include <set>

namespace quote::dtl {

namespace erl = quote::erlang;

Runtime::Runtime(std::span<const Source> files) {
    for (const Source& file : files) {
        for (const erl::Form& function : erl::parse_forms(file).split()) add(function);
    }
}

void Runtime::add(const erl::Form& function) {
    NameAndArity key;
    erl::expr<"$atom:name$/$int:arity$">.match(erl::exports_of(function), "name"_h = key.first,
                                               "arity"_h = key.second);
    index_[key] = functions_.size();
    functions_.push_back(checked<erl::Form>(without_headings(function)));
}

/// The local function that a node calls or names. Its name is empty if there is none.
Runtime::NameAndArity Runtime::function_used_by(const Ref& node) {
    std::string name;
    std::vector<erl::Expr> arguments;
    if (erl::expr<"$atom:name$($list:arguments$)">.match(node, "name"_h = name,
                                                         "arguments"_h = arguments)) {
        return {name, arguments.size()};
    }
    std::size_t arity = 0;
    erl::expr<"fun $atom:name$/$int:arity$">.match(node, "name"_h = name, "arity"_h = arity);
    return {name, arity};
}

void Runtime::reserve_names(NameSet& names) const {
    for (const auto& [function, place] : index_) names.reserve(function.first);
}

erl::Form Runtime::helpers_for(const erl::Form& functions, bool character_lists) const {
    std::set<std::size_t> used;
    for (std::vector<erl::Form> pending{functions}; !pending.empty();) {
        const erl::Form caller = std::move(pending.back());
        pending.pop_back();
        visit(caller, [&](const Ref& node) {
            const auto found = index_.find(function_used_by(node));
            if (found != index_.end() && used.insert(found->second).second) {
                pending.push_back(functions_[found->second]);
            }
            return true;
        });
    }
    erl::Form helpers;
    for (const std::size_t place : used) {
        const bool is_replaced = !character_lists && place == index_.at({"is_string", 1});
        helpers += is_replaced ? erl::form<"is_string(_) -> false.">() : functions_[place];
    }
    return helpers;
}

} // namespace quote::dtl
