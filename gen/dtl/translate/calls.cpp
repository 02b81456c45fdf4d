// Filters, and the tags that call a function.
#include <algorithm>
#include <sstream>
#include <utility>

#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {
namespace {

bool is_builtin(const Filter& filter, std::string_view name) {
    const Callee& callee = filter.definition.callee;
    return callee.kind == Callee::Kind::Filter && callee.function == name;
}

/// Of `yesno:"on,off"`: what stands for true, false and None. Empty unless they are written out.
Exprs written_choices(const Filter& filter) {
    const auto& argument = filter.argument;
    if (!is_builtin(filter, "yesno") || !argument || argument->kind != Operand::Kind::String)
        return {};
    Exprs choices;
    std::istringstream list(argument->text + ',');
    for (std::string choice; std::getline(list, choice, ',');) choices.push_back(binary(choice));
    if (choices.size() == 2) choices.push_back(choices.back());
    return choices.size() == 3 ? choices : Exprs{};
}

} // namespace

erl::Expr Translator::call_function(const Callee& callee, const Exprs& arguments,
                                    const Location& where) const {
    switch (callee.kind) {
        case Callee::Kind::Filter:
            return erl::expr<"filter_$atom:name$($list:arguments$)">(callee.function, arguments);
        case Callee::Kind::DialectFilter:
            return erl::expr<"erlydtl_$atom:name$($list:arguments$)">(callee.function, arguments);
        case Callee::Kind::Tag:
            return erl::expr<"tag_$atom:name$($list:arguments$)">(callee.function, arguments);
        case Callee::Kind::Library: break;
    }
    return erl::expr<R"(
        call_library(fun $atom:module$:$atom:function$/$int:arity$, [$list:arguments$],
                     {$file$, $int:line$})
    )">("module"_h = callee.module, "function"_h = callee.function, "arity"_h = arguments.size(),
        "arguments"_h = arguments, "file"_h = file_name(where.file()), "line"_h = where.line());
}

erl::Expr Translator::apply(const Filter& filter, const erl::Expr& value) {
    const auto& [location, definition, argument] = filter;
    if (const Exprs choices = written_choices(filter); !choices.empty()) {
        return erl::expr<"choose($value$, $list:choices$)">(value, choices);
    }
    Exprs arguments{value};
    if (argument && argument->kind == Operand::Kind::Path) {
        arguments.push_back(
            call("required", {binary(argument->location.text()), operand(*argument)}));
    } else if (argument) {
        arguments.push_back(operand(*argument));
    }
    if (definition.callee.kind == Callee::Kind::Library) {
        for (erl::Expr& each : arguments) each = call("exported", {each});
    }
    if (definition.extra == FilterDefinition::Extra::Autoescape) {
        arguments.push_back(boolean(autoescape_ && !dialect_.escapes_last));
    } else if (definition.extra == FilterDefinition::Extra::Options) {
        arguments.push_back(options());
    }
    return call_function(definition.callee, arguments, location);
}

erl::Expr Translator::filtered(erl::Expr value, const std::vector<Filter>& filters) {
    if (!dialect_.escapes_last || filters.empty()) {
        for (const Filter& filter : filters) value = apply(filter, value);
        return value;
    }
    const auto is_safe_filter = [](const Filter& filter) {
        return is_builtin(filter, "safe") || is_builtin(filter, "safeseq");
    };
    const bool is_safe = std::ranges::any_of(filters, is_safe_filter);
    bool has_met_safe = false;
    bool is_escaped = false;
    for (const Filter& filter : filters) {
        if (is_safe_filter(filter)) {
            has_met_safe = true;
        } else if (!is_builtin(filter, "escape")) {
            value = apply(filter, value);
        } else if (!std::exchange(is_escaped, true) && is_safe && !has_met_safe) {
            // ErlyDTL drops the `escape` of `a|escape|linebreaks|safe`, which no author means.
            value = call("filter_force_escape", {value});
        }
    }
    if (is_builtin(filters.back(), "safeseq")) return call("filter_safeseq", {value});
    if (is_safe || is_escaped)
        return call(is_safe ? "filter_safe" : "filter_force_escape", {value});
    // These filters have escaped nothing, so none of them can vouch for its result.
    const bool is_from_library = filters.back().definition.callee.kind == Callee::Kind::Library;
    return is_from_library ? value : call("unmarked", {value});
}

void Translator::tag(const LibraryTag& tag, const Node& node) {
    const TagDefinition& definition = tag.definition;
    const bool is_from_library = definition.callee.kind == Callee::Kind::Library;
    Exprs arguments;
    if (definition.has_body) {
        arguments.push_back(capture("content", [&] { body(node.bodies.front()); }));
    }
    Exprs list;
    for (const auto& [name, expression] : tag.arguments) {
        erl::Expr given = value(expression);
        if (is_from_library) given = call("exported", {given});
        list.push_back(name.empty() ? given : bundle({atom(name), given}));
    }
    arguments.push_back(erl::expr<"[$list:list$]">("list"_h = list));
    if (definition.takes_options) arguments.push_back(options());
    const erl::Expr result = call_function(definition.callee, arguments, node.location);
    if (!node.target.empty()) {
        assign(node.target, result);
    } else {
        code_.write(is_from_library && settings_.trusts_tags ? call("text", {result})
                                                             : shown(result));
    }
}

void Translator::tag(const ServerInclude& tag, const Node& /*node*/) {
    const erl::Expr reader =
        settings_.reader ? settings_.reader : erl::expr<R"({".", file, read_file, []})">();
    code_.write(call("server_include", {value(tag.file), reader}));
}

void Translator::tag(const Call& tag, const Node& /*node*/) {
    const erl::Expr data =
        tag.data ? call("exported", {value(*tag.data)}) : scope_.find(hidden::data);
    code_.write(erl::expr<"rendered($atom:module$:render($data$, $options$))">(
        "module"_h = tag.module, "data"_h = data ? data : erl::expr<"[]">(),
        "options"_h = options()));
}

} // namespace quote::dtl
