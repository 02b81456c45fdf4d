// `-macro({M, F, Args}).` and `M:F(...)`.
#include <filesystem>
#include <map>

#include "macro/erlang/attributes.hpp"
#include "macro/erlang/hygiene.hpp"
#include "macro/erlang/modules.hpp"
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

class ErlangExpander : public Expander {
public:
    ErlangExpander(const Source& source, const Ref& forms, const Settings& settings, Files& files)
        : Expander(erlang_names, settings, files),
          modules_(source, scripts_, marks_, settings, files),
          fresh_names_("@", forms),
          module_(std::filesystem::path(source.name()).stem()) {
        for (const std::string& module : modules_.given()) listed_.insert(module);
        note_attributes(forms);
    }

    Ref expand_form(const Ref& form) {
        Ref result = expand_item(form, erl::Form::field);
        earlier_.insert(earlier_.end(), result.elements().begin(), result.elements().end());
        return result;
    }

    /// An import of a macro has done its work, and erlc would find no such function.
    Ref without_imports(const Ref& forms) const {
        return map_run(forms, [&](const Ref& form) {
            const bool is_import = erl::detail::attribute_name(form) == "import";
            return is_import && listed_.contains(import_in(form).module) ? Ref() : form;
        });
    }

private:
    struct Call {
        std::string_view module;
        std::string_view function;
        Ref arguments;
    };

    void note_attributes(const Ref& forms) {
        add_macro_modules(forms, listed_);
        for (const Ref& form : forms.elements()) {
            if (const auto* name = node_cast<erl::Atom>(attribute_value(form, "module"))) {
                module_ = name->name.chars();
            }
            const Import import = import_in(form);
            for (const auto& function : import.functions) imported_[function] = import.module;
        }
    }

    std::optional<Ref> replacement(const Ref& node, FieldInfo field) override {
        refuse_as_fun(node);
        if (const Macro* sigil = sigil_in(node)) return call(*sigil, node, {}, field);
        const std::optional<Call> found =
            is_any<erl::Attribute>(node) ? call_in_attribute(node) : call_in_place(node);
        if (!found) return std::nullopt;
        const Macro& macro = find(*found, node);
        const std::size_t earlier_faults = bad_calls();
        const Ref arguments =
            macro.takes_terms ? terms(found->arguments, macro, node) : found->arguments;
        if (bad_calls() != earlier_faults) return stand_in(node, field);
        Ref result = call(macro, node, arguments.elements(), field);
        note_attributes(result);
        return result;
    }

    /// The lexer gives `~name"text"` as a call whose name is written without quotes.
    const Macro* sigil_in(const Ref& node) {
        const auto* call = node_cast<erl::Call>(node);
        if (call == nullptr || !atom_text(call->function).starts_with('~') ||
            !call->function.location().text().starts_with('~')) {
            return nullptr;
        }
        for (const std::string& module : modules_.given()) modules_(module, node.location());
        const Ref& text = call->arguments.front();
        const script::QuotationUse use{std::string(atom_text(call->function).substr(1)),
                                       text.location(),
                                       std::string(fields_of<erl::String>(text).value.chars())};
        if (const Macro* macro = scripts_.quotation(use, "erl.expr")) return macro;
        throw fault(node, nullptr,
                    formatted("no script adds a quotation {}", quote::quoted(use.name)));
    }

    /// The macro module from which a function of this name and arity is imported, or null.
    const std::string* importer_of(const Ref& name, std::size_t arity) const {
        if (imported_.empty()) return nullptr;
        const auto found = imported_.find({std::string(atom_text(name)), arity});
        return found != imported_.end() && listed_.contains(found->second) ? &found->second
                                                                           : nullptr;
    }

    std::optional<Call> call_in_place(const Ref& node) const {
        const auto* call = node_cast<erl::Call>(node);
        if (call == nullptr) return std::nullopt;
        if (const auto* remote = node_cast<erl::Remote>(call->function)) {
            const std::string_view module = atom_text(remote->module);
            if (!listed_.contains(module) || !remote->function.is<erl::Atom>()) return std::nullopt;
            return Call{module, atom_text(remote->function), call->arguments};
        }
        const std::string* module = importer_of(call->function, call->arguments.size());
        if (module == nullptr) return std::nullopt;
        return Call{*module, atom_text(call->function), call->arguments};
    }

    void refuse_as_fun(const Ref& node) const {
        const auto* remote = node_cast<erl::RemoteFun>(node);
        const auto* local = node_cast<erl::LocalFun>(node);
        if ((remote != nullptr && listed_.contains(atom_text(remote->module))) ||
            (local != nullptr && importer_of(local->name, small_number(local->arity)) != nullptr)) {
            throw fault(node, nullptr,
                        "a macro is no function, and is gone when the program runs; write a fun "
                        "that calls it");
        }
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
        if (first != last) throw wrong_arity(site, macros, wanted.function, given);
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
                                  "literal terms, unless its module lists it in -tree_macros",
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

    Ref with_hygiene(const Ref& forms, FieldInfo /*field*/) override {
        return erlang_hygiene(forms, marks_, fresh_names_);
    }

    void finish_macros() override {
        modules_.finish();
        scripts_.finish();
    }

    Ref error_item(const Error& error) const override {
        const Ref form = erl::form<"-error($str:message$).">("message"_h = error.message());
        return rewrite(
            form, [&](const Ref& node) { return with_mark(node, error.location(), unmarked); });
    }

    std::optional<Ref> in_place_of(const Ref& node, FieldInfo field, const Error& error) override {
        report(error);
        return stand_in(node, field);
    }

    static Ref stand_in(const Ref& node, FieldInfo field) {
        if (field.sort == erl::Form::field.sort) return {};
        return with_mark(erl::expr<"undefined">(), node.span(), unmarked);
    }

    std::vector<std::string> module_path() const override { return {module_}; }
    std::span<const Ref> earlier_items() const override { return earlier_; }
    Ref find_type(std::string_view /*name*/) const override { return {}; }
    Ref options_of(const Ref& /*declaration*/) const override { return {}; }

    std::string to_text(const Ref& tree) const override {
        return erl::to_string(tree, {settings_.width, {settings_.releases.of(erlang::language())}});
    }

    MacroModules modules_;
    FreshNames fresh_names_;
    std::string module_;
    ModuleNames listed_;
    /// The module of each imported function.
    std::map<NameAndArity, std::string> imported_;
    std::vector<Ref> earlier_;
};

} // namespace

Expanded expand_erlang(const Source& source, const Ref& forms, const Settings& settings,
                       Files& files) {
    ErlangExpander expander(source, forms, settings, files);
    const Ref results = map_run(forms, [&](const Ref& form) { return expander.expand_form(form); });
    return expander.finish(tidy_attributes(expander.without_imports(results)));
}

} // namespace quote::macro
