// An attribute's arguments are read as expressions, but each attribute takes only a few.
#pragma once

#include "quote/core/stack.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/checks/demand.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

inline bool holds_open_part(const Ref& tree) {
    bool found = false;
    visit(tree, [&](const Ref& node) {
        for (const Ref& field : node.fields()) {
            const auto elements = field.elements();
            found = found || std::any_of(elements.begin(), elements.end(), is_open);
        }
        return !found;
    });
    return found;
}

QUOTE_API void validate_term(const Ref& term, bool takes_arities) {
    constexpr const char* message = "only a literal term can stand here";
    demand(!stack_is_low(), term, too_deep);
    visit(term, [&](const Ref& node) {
        if (const auto* field = node_cast<MapField>(node)) {
            demand(!field->exact, node, message);
            validate_term(field->key, false);
            validate_term(field->value, takes_arities);
            return false;
        }
        if (is_any<Tuple, ListExpr, Map, Parenthesized>(node)) return true;
        const auto* fun = node_cast<RemoteFun>(node);
        const bool is_literal =
            is_any<Atom, String, Integer, Float, Char, MacroUse, Adjacent>(node) ||
            (takes_arities && is_name_and_arity(node)) ||
            (is_any<Prefix>(node) && (constant_number(node) || holds_open_part(node))) ||
            (is_any<Binary>(node) &&
             (holds_open_part(node) || constant_bits(fields_of<Binary>(node).segments))) ||
            (fun != nullptr && !is_any<Var>(fun->module) && !is_any<Var>(fun->name) &&
             !is_any<Var>(fun->arity));
        demand(is_literal, node, message);
        return false;
    });
}

template <class Test>
void demand_list(const Ref& node, Test test, const char* message) {
    if (is_open(node)) return;
    const auto* list = node_cast<ListExpr>(node);
    demand(list != nullptr && (!list->tail || is_open(list->tail)), node, message);
    const auto passes = [&](const Ref& element) { return is_open(element) || test(element); };
    demand_each(list->elements, passes, message);
}

inline void demand_arities(const Ref& node) {
    demand_list(node, is_name_and_arity, "expected a list like [name/1, other/2]");
}

/// In `-doc #{equiv => f(X)}` the call stays code.
inline void validate_doc(const Ref& value) {
    if (!is_any<Map>(value)) return validate_term(value);
    for (const Ref& node : fields_of<Map>(value).fields) {
        const auto* field = node_cast<MapField>(node);
        const bool is_code = field != nullptr &&
                             (is_atom(field->key, "equiv") || is_open(field->key)) &&
                             is_any<Call>(field->value);
        if (!is_code) validate_term(node);
    }
}

QUOTE_API bool is_directive(std::string_view name) {
    return is_one_of(name, "define", "undef", "include", "include_lib", "ifdef", "ifndef", "if",
                     "elif", "else", "endif", "error", "warning", "feature");
}

QUOTE_API void validate_attribute(const Ref& node) {
    const Exprs& arguments = fields_of<Attribute>(node).arguments;
    const std::string_view name = attribute_name(node);
    if (!fields_of<Attribute>(node).name.is_text() || has_list_hole(arguments)) return;
    const auto takes = [&](std::size_t count, std::string_view example) {
        if (arguments.size() == count) return;
        throw Error(node.location(), formatted("expected -{}{}", atom_literal(name), example));
    };
    const auto first_is_atom = [&] {
        demand_each(arguments.front(), is_any<Atom, MacroUse>, "expected an atom");
    };
    if (name == "module") {
        if (arguments.size() != 2) takes(1, "(name)");
        first_is_atom();
        if (arguments.size() == 2) {
            demand_list(arguments.back(), is_any<Var>, "expected a list of variables");
        }
    } else if (name == "export") {
        takes(1, "([name/1])");
        demand_arities(arguments.front());
    } else if (name == "import") {
        takes(2, "(module, [name/1])");
        first_is_atom();
        demand_arities(arguments.back());
    } else if (name == "import_record" && arguments.size() == 2) {
        first_is_atom();
        demand_list(arguments.back(), is_any<Atom>, "expected a list of records' names");
    } else if (name == "file") {
        takes(2, "(\"name\", 1)");
        demand_each(arguments.front(), is_any<String, MacroUse, Adjacent>, "expected a string");
        demand_each(arguments.back(), is_any<Integer, MacroUse>, "expected a line number");
    } else if (name == "feature") {
        takes(2, "(name, enable)");
        demand_each(arguments, is_any<Atom>, "expected an atom");
    } else if (is_one_of(name, "else", "endif")) {
        takes(0, " with no argument");
    } else if (is_one_of(name, "ifdef", "ifndef", "undef")) {
        takes(1, "(NAME)");
        demand_each(arguments, is_any<Atom, Var>, "expected a macro's name");
    } else if (is_one_of(name, "include", "include_lib")) {
        takes(1, "(\"name.hrl\")");
        demand_each(arguments, is_any<String, Adjacent>, "expected a string");
    } else if (is_one_of(name, "define", "record", "spec", "callback")) {
        throw Error(node.location(), formatted("-{} has a syntax of its own", name));
    } else {
        takes(1, " with one argument");
        if (is_one_of(name, "if", "elif")) return;
        name == "doc" ? validate_doc(arguments.front()) : validate_term(arguments.front());
    }
}

} // namespace quote::erlang::detail
