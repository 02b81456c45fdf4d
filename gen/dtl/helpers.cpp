#include "gen/dtl/helpers.hpp"

#include <map>
#include <set>

#include "quote/detail/tree/comment.hpp"
#include "support/embedded.hpp"

namespace quote::dtl {
namespace {

namespace erl = quote::erlang;

using NameAndArity = std::pair<std::string, std::size_t>;

/// A comment that stands apart is about its file, and not about the function that follows.
erl::Form without_heading(const erl::Form& function) {
    std::vector<Ref> own;
    for (const Ref& comment : function.comments()) {
        if (detail::Comment(comment).place() != detail::Comment::Place::apart)
            own.push_back(comment);
    }
    return checked<erl::Form>(function.with_comments(Ref::of_runs(own)));
}

struct Runtime {
    std::vector<erl::Form> functions;
    std::map<NameAndArity, std::size_t> index;

    Runtime() {
        for (const auto& [path, text] : support::embedded_files()) {
            if (!path.starts_with("gen/dtl/runtime/")) continue;
            const Source source = Source::permanent(std::string(path), std::string(text));
            for (const erl::Form& function : erl::parse_forms(source).split()) add(function);
        }
    }

    void add(const erl::Form& function) {
        NameAndArity key;
        erl::expr<"$atom:name$/$int:arity$">.match(erl::exports_of(function), "name"_h = key.first,
                                                   "arity"_h = key.second);
        index[key] = functions.size();
        functions.push_back(without_heading(function));
    }
};

const Runtime& runtime() {
    static const Runtime parsed;
    return parsed;
}

/// The local function that a node calls or names. Its name is empty if there is none.
NameAndArity function_used_by(const Ref& node) {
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

} // namespace

void reserve_helper_names(NameSet& names) {
    for (const auto& [function, place] : runtime().index) names.reserve(function.first);
}

erl::Form helpers_for(const erl::Form& functions, bool character_lists) {
    std::set<std::size_t> used;
    for (std::vector<erl::Form> pending{functions}; !pending.empty();) {
        const erl::Form caller = std::move(pending.back());
        pending.pop_back();
        visit(caller, [&](const Ref& node) {
            const auto found = runtime().index.find(function_used_by(node));
            if (found != runtime().index.end() && used.insert(found->second).second) {
                pending.push_back(runtime().functions[found->second]);
            }
            return true;
        });
    }
    erl::Form helpers;
    for (const std::size_t place : used) {
        const bool is_replaced = !character_lists && place == runtime().index.at({"is_string", 1});
        helpers += is_replaced ? erl::form<"is_string(_) -> false.">() : runtime().functions[place];
    }
    return helpers;
}

} // namespace quote::dtl
