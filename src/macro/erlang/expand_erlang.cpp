// `-macro({M, F, Args}).` and `M:F(...)`.
#include "macro/erlang/attributes.hpp"
#include "macro/erlang/modules.hpp"
#include "macro/erlang/variables.hpp"
#include "macro/expand.hpp"
#include "macro/expander.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang.hpp"

namespace quote::macro {
namespace {

namespace erl = quote::erlang;
using namespace quote::literals;

/// In an attribute, `f/1` is a way to write `{f, 1}`.
Ref with_arities_as_tuples(const Ref& term) {
    return rewrite(term, [](const Ref& node) -> Ref {
        if (!erl::detail::is_name_and_arity(node)) return node;
        const auto& infix = fields_of<erl::Infix>(node);
        return erl::Expr(erl::Tuple{{infix.left, infix.right}}, node.location());
    });
}

/// A comment inside a form takes a line of its own, and would push the user's code off its lines.
class CommentRemover : public Pass {
public:
    Step enter(Ref& node, FieldInfo field) override {
        if (!node.comments().empty() && field.sort != erl::Form::field.sort) {
            node = with_comments(node, {});
        }
        return Step::descend;
    }
};

class ErlangExpander : public Expander {
public:
    ErlangExpander(const Source& source, const Ref& forms, Variables& variables,
                   const Settings& settings, support::Files& files)
        : Expander(forms, variables, settings, files), modules_(source, scripts_, settings, files) {
        for (const std::string& module : modules_.given()) listed_.insert(module);
        add_macro_modules(forms, listed_);
    }

    void finish() {
        modules_.finish();
        scripts_.finish();
    }

private:
    struct Call {
        std::string_view module;
        std::string_view function;
        Ref arguments;
    };

    std::optional<Ref> replacement(const Ref& node, FieldInfo field) override {
        const std::optional<Call> found =
            is_any<erl::Attribute>(node) ? call_in_attribute(node) : call_in_place(node);
        if (!found) return std::nullopt;
        const Macro& macro = find(*found, node);
        const Ref arguments =
            macro.takes_terms ? terms(found->arguments, macro, node) : found->arguments;
        Ref result = call(macro, node, arguments.elements(), field);
        add_macro_modules(result, listed_);
        return result;
    }

    std::optional<Call> call_in_place(const Ref& node) const {
        const auto* call = node_cast<erl::Call>(node);
        const auto* remote = call != nullptr ? node_cast<erl::Remote>(call->function) : nullptr;
        if (remote == nullptr) return std::nullopt;
        const auto* module = node_cast<erl::Atom>(remote->module);
        const auto* function = node_cast<erl::Atom>(remote->function);
        if (module == nullptr || function == nullptr || !listed_.contains(module->name.chars())) {
            return std::nullopt;
        }
        return Call{module->name.chars(), function->name.chars(), call->arguments};
    }

    std::optional<Call> call_in_attribute(const Ref& node) const {
        if (erl::detail::attribute_name(node) != "macro") return std::nullopt;
        const Ref value = fields_of<erl::Attribute>(node).arguments;
        erl::Expr module, function;
        erl::Exprs arguments;
        const bool matches =
            value.is_node() && erl::expr<"{$module$, $function$, [$list:arguments$]}">.match(
                                   detail::unchecked<erl::Expr>(value), "module"_h = module,
                                   "function"_h = function, "arguments"_h = arguments);
        if (!matches || !module.is<erl::Atom>() || !function.is<erl::Atom>()) {
            throw fault(node, nullptr, "expected -macro({module, function, [Arguments]})");
        }
        return Call{fields_of<erl::Atom>(module).name.chars(),
                    fields_of<erl::Atom>(function).name.chars(), arguments};
    }

    const Macro& find(const Call& wanted, const Ref& site) {
        const Macros& macros = modules_(wanted.module, site.location());
        const std::size_t given = wanted.arguments.elements().size();
        const auto [first, last] = macros.equal_range(wanted.function);
        for (auto entry = first; entry != last; ++entry) {
            if (entry->second.arity == given) return entry->second;
        }
        if (first != last) throw wrong_arity(site, first->second, given);
        Suggestion suggestion(wanted.function);
        for (const auto& [name, macro] : macros) suggestion.consider(name);
        throw fault(site, nullptr,
                    formatted("the module {} has no macro {}{}", wanted.module,
                              quote::quoted(wanted.function), suggestion.text()));
    }

    /// The arguments of a macro on the VM, which may themselves be macros that give terms.
    Ref terms(const Ref& arguments, const Macro& macro, const Ref& site) {
        if (stack_is_low()) throw fault(site, &macro, too_deep);
        Ref expanded = expand(arguments, erl::Exprs::field);
        if (is_any<erl::Attribute>(site)) expanded = with_arities_as_tuples(expanded);
        try {
            erl::detail::validate_term(expanded, false);
        } catch (const Error& error) {
            throw fault(with_span(site, error.location()), &macro,
                        formatted("the macro {} is written in Erlang, so its arguments must be "
                                  "literal terms; a macro in a script takes any code",
                                  macro.name));
        }
        return expanded;
    }

    Ref fit(Ref result, FieldInfo field) const override {
        if (field.sort == erl::Form::field.sort) return checked<erl::Form>(std::move(result));
        if (field.sort == erl::Guard::field.sort && result) {
            // A block is no guard, so there several expressions are tests.
            return erl::guard<"$list:tests$">("tests"_h = checked<List<erl::Guard>>(result));
        }
        const auto expressions = checked<erl::Exprs>(std::move(result));
        if (expressions.empty()) throw Error("expected an expression, but got nothing");
        return expressions.size() == 1 ? expressions.front() : erl::Expr(erl::Block{expressions});
    }

    std::string to_text(const Ref& tree) const override {
        return erl::to_string(tree, {settings_.width, {settings_.releases.of(erlang::language())}});
    }

    MacroModules modules_;
    ModuleNames listed_;
};

} // namespace

void expand_erlang(const Source& source, const Ref& forms, const Settings& settings,
                   support::Files& files, Sink sink) {
    ErlangVariables variables;
    ErlangExpander expander(source, forms, variables, settings, files);
    std::vector<Ref> results;
    CommentRemover comment_remover;
    for (const Ref& form : forms.elements()) {
        Ref result = expander.expand(form, erl::Form::field);
        if (settings.line_directives && !result.identical(form)) {
            result = run_pass(result, erl::Form::field, comment_remover);
        }
        results.push_back(std::move(result));
    }
    expander.finish();
    erl::print(
        tidy_attributes(Ref::of_runs(results)), sink,
        {settings.width, {settings.releases.of(erlang::language())}, settings.line_directives});
}

} // namespace quote::macro
