#include "gen/dtl/helpers.hpp"

#include <algorithm>
#include <utility>

#include "gen/dtl/modules.hpp"

namespace quote::dtl {

namespace erl = quote::erlang;

namespace {

/// The local function that a node calls or names. Its name is empty if there is none.
std::pair<std::string, std::size_t> function_used_by(const Ref& node) {
    if (!is_any<erl::Call, erl::LocalFun>(node)) return {};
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

/// Of the function in a paragraph. It is empty if there are only comments.
std::string_view name_defined_in(std::string_view paragraph) {
    while (paragraph.starts_with('%')) {
        const std::size_t end = paragraph.find('\n');
        if (end == std::string_view::npos) return {};
        paragraph.remove_prefix(end + 1);
    }
    return paragraph.substr(0, paragraph.find('('));
}

} // namespace

void Runtime::add(std::span<const Source> files) {
    constexpr std::string_view blank_line = "\n\n";
    for (const Source& file : files) {
        const std::string_view text = file.text();
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find(blank_line, start), text.size());
            const std::string_view paragraph = text.substr(start, end - start);
            if (const auto name = name_defined_in(paragraph); !name.empty()) {
                define(name).text = paragraph;
            }
            start = end + blank_line.size();
        }
    }
}

Runtime::Helper& Runtime::define(std::string_view name) {
    places_by_name_[std::string(name)].push_back(helpers_.size());
    return helpers_.emplace_back();
}

const Runtime::Helper& Runtime::helper(std::size_t place) const {
    const Helper& found = helpers_[place];
    std::call_once(found.parsed, [&] {
        if (!found.function) found.function = erl::parse_forms(Source("<runtime>", found.text));
        if (!erl::expr<"$_$/$int:arity$">.match(erl::exports_of(found.function),
                                                "arity"_h = found.arity)) {
            throw Error(formatted("this is not one function: {}", found.text));
        }
    });
    return found;
}

std::optional<std::size_t> Runtime::find(const std::string& name, std::size_t arity) const {
    const auto found = places_by_name_.find(name);
    if (found == places_by_name_.end()) return std::nullopt;
    const auto latest =
        std::find_if(found->second.rbegin(), found->second.rend(),
                     [&](std::size_t place) { return helper(place).arity == arity; });
    return latest == found->second.rend() ? std::nullopt : std::optional(*latest);
}

void Runtime::set_records(const Records& records) {
    erl::FunClause clauses;
    for (const auto& [name, fields] : records) {
        std::vector<erl::Field> places;
        for (const std::string& field : fields) {
            places.push_back(erl::field<"$atom:field$ => $int:place$">(
                "field"_h = field, "place"_h = places.size() + 2));
        }
        clauses += erl::fun_clause<"record_fields($atom:name$, $int:size$) -> #{$list:places$}">(
            "name"_h = name, "size"_h = fields.size() + 1, "places"_h = places);
    }
    define("record_fields").function = erl::form<"$clauses$; record_fields(_, _) -> #{}.">(clauses);
}

void Runtime::take_no_list_for_a_string() {
    define("is_string").function = erl::form<"is_string(_) -> false.">();
}

void Runtime::reserve_names(NameSet& names) const {
    for (const auto& [name, places] : places_by_name_) names.reserve(name);
}

Runtime::Places Runtime::called_by(const erl::Form& functions) const {
    Places called;
    visit(functions, [&](const Ref& node) {
        const auto [name, arity] = function_used_by(node);
        if (const auto place = find(name, arity)) called.insert(*place);
        return true;
    });
    return called;
}

erl::Form Runtime::reached_from(Places used) const {
    for (std::vector<std::size_t> pending(used.begin(), used.end()); !pending.empty();) {
        const Places called = called_by(helper(pending.back()).function);
        pending.pop_back();
        for (const std::size_t place : called) {
            if (used.insert(place).second) pending.push_back(place);
        }
    }
    erl::Form helpers;
    for (const std::size_t place : used) helpers += helper(place).function;
    return helpers;
}

erl::Form Runtime::helpers_for(const erl::Form& functions) const {
    return reached_from(called_by(functions));
}

erl::Form Runtime::calling(const std::string& module, const erl::Form& functions) const {
    return map<erl::Expr>(functions, [&](const erl::Expr& part) -> erl::Expr {
        const auto [name, arity] = function_used_by(part);
        if (!find(name, arity)) return part;
        std::vector<erl::Expr> arguments;
        if (erl::expr<"$_$($list:arguments$)">.match(part, "arguments"_h = arguments)) {
            return erl::expr<"$atom:module$:$atom:name$($list:arguments$)">(
                "module"_h = module, "name"_h = name, "arguments"_h = arguments);
        }
        return erl::expr<"fun $atom:module$:$atom:name$/$int:arity$">(
            "module"_h = module, "name"_h = name, "arity"_h = arity);
    });
}

erl::Form Runtime::module_exporting(const std::string& module, const Places& exported) const {
    erl::Form entries;
    for (const std::size_t place : exported) entries += helper(place).function;
    const erl::Form helpers = reached_from(exported);
    refuse_to_replace(modules_called_by(helpers), module);
    return erl::form<R"(
        %% The helpers that templates share. Generated by quotec. Do not edit.
        -module($atom:module$).
        -export([$list:exports$]).
        $allowance$

        $list:helpers$
    )">("module"_h = module, "exports"_h = erl::exports_of(entries),
        "allowance"_h = allowance_for_dialyzer(), "helpers"_h = helpers);
}

erl::Form Runtime::module_for(const std::string& module, const erl::Form& functions) const {
    return module_exporting(module, called_by(functions));
}

erl::Form Runtime::whole_module(const std::string& module) const {
    Places all;
    for (const auto& [name, places] : places_by_name_) {
        for (const std::size_t place : places) {
            if (find(name, helper(place).arity) == place) all.insert(place);
        }
    }
    return module_exporting(module, all);
}

erl::Form allowance_for_dialyzer() {
    return erl::form<"-dialyzer([no_match, no_opaque, no_return, no_unused]).">();
}

} // namespace quote::dtl
