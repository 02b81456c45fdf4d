#include "macro/erlang/predefined.hpp"

#include <cstddef>
#include <string_view>

#include "macro/pass.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;

Ref atom_named(std::string_view name) { return erlang::expr<"$atom:name$">("name"_h = name); }
Ref string_literal(std::string_view text) { return erlang::expr<"$str:text$">("text"_h = text); }
Ref integer_literal(std::size_t value) { return erlang::expr<"$int:value$">("value"_h = value); }

Ref predefined_value(const Predefined& known, std::string_view name, const Location& use,
                     const Ref& form) {
    if (name == "LINE") return integer_literal(use.line());
    if (name == "FILE") return string_literal(use.file());
    if (name == "MODULE") return atom_named(known.module);
    if (name == "MODULE_STRING") return string_literal(known.module);
    if (name == "MACHINE") return atom_named("BEAM");
    if (name == "OTP_RELEASE") return integer_literal(static_cast<std::size_t>(known.version.otp));
    if (const auto* function = node_cast<erlang::Function>(form)) {
        const erlang::FunctionClause& clause = *erlang::detail::first_clause(function->clauses);
        if (name == "FUNCTION_NAME") return atom_named(clause.name.chars());
        if (name == "FUNCTION_ARITY") return integer_literal(clause.parameters.size());
    }
    throw Error(use, formatted("a macro's code uses ?{}, which is not predefined here", name));
}

Ref joined_strings(const erlang::Adjacent& adjacent, const Location& where) {
    std::string text;
    for (const Ref& part : adjacent.parts.elements()) {
        const auto* string = node_cast<erlang::String>(part);
        if (string == nullptr) throw Error(where, "only strings can stand side by side");
        text += string->value.chars();
    }
    return string_literal(text);
}

} // namespace

Ref Predefined::replace_in(const Ref& form) const {
    return rewrite(form, [&](const Ref& node) -> Ref {
        if (const auto* adjacent = node_cast<erlang::Adjacent>(node)) {
            return with_span(joined_strings(*adjacent, node.location()), node.span());
        }
        const auto* use = node_cast<erlang::MacroUse>(node);
        if (use == nullptr) return node;
        Ref value = with_span(predefined_value(*this, use->name.chars(), node.location(), form),
                              node.span());
        if (!use->applied) return value;
        return detail::make_checked(node.span(), erlang::Call{.function = trust(value),
                                                              .arguments = trust(use->arguments)});
    });
}

} // namespace quote::macro
