// Whole modules, with the exports that their definitions need.
#pragma once

#include <unordered_set>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/values.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang/module.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang {
namespace detail {

inline Ref name_and_arity(const Ref& name, std::size_t arity) {
    const Ref atom = name.is_text() ? make({}, Atom{.name = trust(name)}) : name;
    const Ref digits = digits_of(static_cast<unsigned long long>(arity));
    return make({}, Infix{.left = trust(atom),
                          .symbol = trust(Ref::of_text("/")),
                          .right = trust(make({}, Integer{.digits = trust(digits)}))});
}

/// The `name/arity` that a function or a type has, or nothing for other forms.
inline Ref defined_by(const Ref& form) {
    if (const auto* definition = node_cast<TypeDefinition>(form)) {
        return name_and_arity(definition->name, definition->parameters.size());
    }
    if (!is_any<Function>(form)) return {};
    const FunctionClause* first = first_clause(fields_of<Function>(form).clauses);
    return first != nullptr ? name_and_arity(first->name, first->parameters.size()) : Ref();
}

inline Ref make_attribute(std::string_view name, Ref arguments) {
    return make(
        {}, Attribute{.name = trust(Ref::of_text(name)), .arguments = trust(std::move(arguments))});
}

inline int nesting_change(const Ref& form) {
    const std::string_view name = attribute_name(form);
    if (name == "endif") return -1;
    return is_one_of(name, "if", "ifdef", "ifndef") ? 1 : 0;
}

/// Works out the exports of some forms. A definition under `-ifdef` is exported under the same one.
class Exporter {
public:
    explicit Exporter(const Form& forms) {
        for (const Ref& form : forms) {
            const std::string_view name = attribute_name(form);
            if (!is_one_of(name, "export", "export_type")) continue;
            const auto* list = node_cast<ListExpr>(fields_of<Attribute>(form).arguments.front());
            if (list == nullptr) continue;
            (name == "export" ? functions_ : types_)
                .known.insert(list->elements.begin(), list->elements.end());
        }
    }

    /// The attributes for the definitions that are under no condition.
    Ref plain(std::span<const Ref> forms) {
        int depth = 0;
        for (const Ref& form : forms) {
            depth += nesting_change(form);
            if (depth == 0) add(form);
        }
        return take();
    }

    /// A copy of each conditional that defines something, with exports for its definitions.
    Ref conditional(std::span<const Ref> forms) {
        Ref all;
        std::vector<Ref> copy;
        bool is_needed = false;
        int depth = 0;
        for (const Ref& form : forms) {
            if (nesting_change(form) != 0 || is_one_of(attribute_name(form), "else", "elif")) {
                copy.push_back(take());
                is_needed = is_needed || copy.back();
                copy.push_back(with_comments(form, {}));
                depth += nesting_change(form);
            } else if (depth > 0 && defined_by(form)) {
                Names& names = is_any<Function>(form) ? functions_ : types_;
                const Expr name = unchecked<Expr>(defined_by(form));
                if (!names.known.contains(name)) names.waiting.push_back(name);
            }
            if (depth > 0 || copy.empty()) continue;
            if (std::exchange(is_needed, false)) all = run_of(std::move(all), Ref::of_runs(copy));
            copy.clear();
        }
        return all;
    }

private:
    struct Names {
        std::unordered_set<Expr> known;
        std::vector<Ref> waiting;

        Ref take(std::string_view attribute) {
            if (waiting.empty()) return {};
            std::vector<Ref> taken = std::exchange(waiting, {});
            return make_attribute(attribute,
                                  make({}, ListExpr{.elements = trust(Ref::of_runs(taken))}));
        }
    };

    void add(const Ref& form) {
        Names& names = is_any<Function>(form) ? functions_ : types_;
        const Expr name = unchecked<Expr>(defined_by(form));
        if (name && names.known.insert(name).second) names.waiting.push_back(name);
    }

    Ref take() { return run_of(functions_.take("export"), types_.take("export_type")); }

    Names functions_;
    Names types_;
};

/// How many forms come before the first definition and the specs and conditionals that lead to it.
inline std::size_t preamble_size(std::span<const Ref> forms) {
    std::size_t size = 0;
    int depth = 0;
    for (std::size_t i = 0; i < forms.size() && !defined_by(forms[i]); ++i) {
        depth += nesting_change(forms[i]);
        if (depth == 0 && !is_any<Spec>(forms[i]) && attribute_name(forms[i]) != "doc") {
            size = i + 1;
        }
    }
    return size;
}

} // namespace detail

QUOTE_API Form make_module(std::string_view name, const Form& exported, const Form& local) {
    language();
    require_module_name(name);
    const Form all = exported + local;
    for (const Ref& form : all) {
        if (detail::attribute_name(form) != "module") continue;
        throw Error(form.location(), "these forms already have a -module");
    }
    const auto forms = exported.elements();
    const auto is_heading = [](const Ref& form) {
        return detail::is_one_of(detail::attribute_name(form), "feature", "moduledoc", "behaviour",
                                 "behavior");
    };
    const auto headings = static_cast<std::size_t>(
        std::find_if_not(forms.begin(), forms.end(), is_heading) - forms.begin());
    const std::size_t preamble = detail::preamble_size(forms);

    detail::Exporter exporter(all);
    Ref plain = exporter.plain(forms);
    return detail::unchecked<Form>(run_of(
        detail::make_attribute("module", detail::make_atom(name)), copy_run(forms.first(headings)),
        std::move(plain), copy_run(forms.first(preamble).subspan(headings)),
        exporter.conditional(forms), copy_run(forms.subspan(preamble)), local));
}

QUOTE_API Exprs exports_of(const Form& forms) {
    std::unordered_set<Expr> known;
    std::vector<Ref> names;
    for (const Ref& form : forms) {
        if (!is_any<Function>(form)) continue;
        const Expr name = detail::unchecked<Expr>(detail::defined_by(form));
        if (name && known.insert(name).second) names.push_back(name);
    }
    return detail::unchecked<Exprs>(Ref::of_runs(names));
}

} // namespace quote::erlang
