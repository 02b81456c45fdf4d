#include "macro/erlang/attributes.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <vector>

#include "macro/marks.hpp"
#include "macro/pass.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang.hpp"

namespace quote::macro {
namespace {

using erlang::detail::attribute_name;

bool is_emp_transform(const Ref& option) {
    return option == erlang::expr<"{parse_transform, emp1}">() ||
           option == erlang::expr<"{parse_transform, emp2}">();
}

/// Nothing if `form` is a `-compile` that has no other option.
Ref without_emp_transform(const Ref& form) {
    const erlang::Expr options = attribute_value(form, "compile");
    if (!options) return form;
    if (is_emp_transform(options)) return {};
    const Ref others = rewrite(options, [](const Ref& node) {
        const auto* list = node_cast<erlang::ListExpr>(node);
        if (list == nullptr) return node;
        std::vector<Ref> kept(list->elements.begin(), list->elements.end());
        if (std::erase_if(kept, is_emp_transform) == 0) return node;
        return with(node, &erlang::ListExpr::elements, Ref::of_runs(kept));
    });
    if (others == erlang::expr<"[]">()) return {};
    return with(form, &erlang::Attribute::arguments, others);
}

bool may_follow_functions(const Ref& form) {
    const std::string_view name = attribute_name(form);
    return !is_generated(form) || erlang::detail::is_directive(name) ||
           erlang::detail::is_one_of(name, "", "doc", "file", "dialyzer", "error");
}

} // namespace

std::string_view atom_text(const Ref& node) {
    const auto* atom = node_cast<erlang::Atom>(node);
    return atom != nullptr ? atom->name.chars() : node.chars();
}

std::size_t small_number(const Ref& node) {
    std::size_t arity = SIZE_MAX;
    if (const auto* integer = node_cast<erlang::Integer>(node)) {
        const std::string digits =
            erlang::language().canonical(integer->digits.field.sort, integer->digits.chars());
        std::from_chars(digits.data(), digits.data() + digits.size(), arity);
    }
    return arity;
}

Import import_in(const Ref& form) {
    if (attribute_name(form) != "import") return {};
    const erlang::Exprs& arguments = fields_of<erlang::Attribute>(form).arguments;
    Import import{std::string(atom_text(arguments.front())), {}};
    visit(arguments.back(), [&](const Ref& node) {
        if (const auto* function = node_cast<erlang::Infix>(node)) {
            import.functions.emplace_back(atom_text(function->left), small_number(function->right));
        }
        return true;
    });
    return import;
}

erlang::Expr attribute_value(const Ref& form, std::string_view name) {
    if (attribute_name(form) != name) return {};
    return fields_of<erlang::Attribute>(form).arguments.front();
}

void add_macro_modules(const Ref& forms, ModuleNames& modules) {
    for (const Ref& form : forms.elements()) {
        visit(attribute_value(form, "macro_modules"), [&](const Ref& node) {
            if (const auto* atom = node_cast<erlang::Atom>(node)) {
                modules.emplace(atom->name.chars());
            } else if (!is_any<erlang::ListExpr>(node)) {
                throw Error(node.location(), "expected a module's name, as in -macro_modules([m])");
            }
            return true;
        });
    }
}

Ref tidy_attributes(const Ref& forms) {
    std::vector<Ref> kept;
    for (const Ref& form : forms.elements()) {
        if (attribute_name(form) != "macro_modules") kept.push_back(without_emp_transform(form));
    }
    const auto first_function = std::ranges::find_if(kept, is_any<erlang::Function>);
    std::stable_partition(first_function, kept.end(), std::not_fn(may_follow_functions));
    return Ref::of_runs(kept);
}

} // namespace quote::macro
