// An Expander's faults and its trace.
#include <set>
#include <string>
#include <utility>

#include "macro/expander.hpp"
#include "quote/core/text.hpp"

namespace quote::macro {
namespace {

std::string indented(std::string_view text, std::string_view first_margin) {
    std::string result(first_margin);
    for (const char c : trim(text)) {
        result += c;
        if (c == '\n') result.append(first_margin.size(), ' ');
    }
    return result;
}

} // namespace

bool Expander::note(const Error& error) {
    ++bad_calls_;
    const Location& where = error.location();
    const bool is_new = reported_.emplace(where.source.data(), where.begin, error.message()).second;
    if (is_new) faults_.emplace_back(error);
    return is_new;
}

void Expander::report(const Error& error) {
    if (note(error)) error_items_.push_back(error_item(error));
}

Error Expander::fault(const Ref& site, const Macro* macro, std::string message) const {
    Error error(site.location(), std::move(message));
    if (macro != nullptr && macro->definition)
        error.note(macro->definition, formatted("{} is defined here", macro->name));
    if (depth_of(site) > 1 && open_.back().macro != macro && open_.back().macro->definition) {
        const Macro& outer = *open_.back().macro;
        error.note(outer.definition, formatted("the call is in what {} returned", outer.name));
    }
    return error;
}

Error Expander::wrong_arity(const Ref& site, const Macros& macros, std::string_view name,
                            std::size_t given, std::string_view advice) const {
    const auto [first, last] = macros.equal_range(name);
    std::set<std::size_t> arities;
    for (auto entry = first; entry != last; ++entry) arities.insert(entry->second.arity);
    std::string counts;
    for (const std::size_t arity : arities) {
        counts += formatted("{}{}", counts.empty() ? "" : " or ", arity);
    }
    return fault(site, &first->second,
                 formatted("the macro {} takes {} {}, but is given {}{}", first->second.name,
                           counts, counts == "1" ? "argument" : "arguments", given, advice));
}

void Expander::trace(const Macro& macro, const Ref& site, const Ref& result) const {
    const Location where = site.location();
    const Position position = where.position();
    settings_.show(formatted("{}:{}:{}: expanding {} at depth {}\n{}\n{}", where.file(),
                             position.line, position.column, macro.name, depth_of(site),
                             indented(to_text(with_comments(site, {})), "     "),
                             indented(result ? to_text(result) : "nothing", "  => ")));
}

} // namespace quote::macro
