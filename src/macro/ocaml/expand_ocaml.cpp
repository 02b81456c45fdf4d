// `[%name ...]`, `[%%name ...]`, `let%name` and `[@@deriving name]`.
#include <set>

#include "macro/expand.hpp"
#include "macro/expander.hpp"
#include "macro/ocaml/calls.hpp"
#include "macro/ocaml/patcher.hpp"
#include "macro/ocaml/scopes.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/ocaml.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;

ocaml::Version ocaml_version(const Settings& settings) {
    return ocaml::Version::of_number(settings.releases.of(ocaml::language()));
}

class OcamlExpander : public Expander {
public:
    OcamlExpander(const Ref& named, Variables& variables, const Settings& settings,
                  support::Files& files)
        : Expander(named, variables, settings, files) {
        for (const std::string& path : settings.scripts) scripts_.load(path, "", macros_);
    }

    void finish() { scripts_.finish(); }

private:
    std::optional<Ref> replacement(const Ref& node, FieldInfo field) override {
        if (const auto* it = node_cast<ocaml::Extension>(node)) return extend(*it, node, field);
        if (const auto* it = node_cast<ocaml::ItemExtension>(node)) return extend(*it, node, field);
        // A `[%name]` that stands alone as an item may give items.
        const Ref alone = expression_of(node);
        if (const auto* it = node_cast<ocaml::Extension>(alone)) return extend(*it, node, field);
        return has_derivers(node) ? derive(node, field) : std::nullopt;
    }

    template <class Extension>
    std::optional<Ref> extend(const Extension& extension, const Ref& site, FieldInfo field) {
        const Macro* macro = find(site, "", extension.name.chars());
        if (macro == nullptr) return std::nullopt;
        if (const auto* item = node_cast<ocaml::ItemExtension>(site); item && item->attributes) {
            throw fault(item->attributes.front(), macro,
                        "this attribute would be lost with the call; put it inside the brackets");
        }
        const std::vector<Ref> arguments = arguments_of(extension.payload, macro->arity);
        if (arguments.size() != macro->arity) {
            throw wrong_arity(site, *macro, arguments.size(),
                              macro->arity > 1 ? "; put commas between them" : "");
        }
        return call(*macro, site, arguments, field);
    }

    /// Each deriver gets the whole item once, whichever of its declarations name it.
    std::optional<Ref> derive(const Ref& item, FieldInfo field) {
        const Ref bare =
            remove_derivers(with_comments(item, {}), [](const Deriver&) { return true; });
        std::set<std::string> done;
        Ref added;
        const Ref rest = remove_derivers(item, [&](const Deriver& deriver) {
            if (done.contains(deriver.name)) return true;
            std::optional<Ref> items = field.sort == ocaml::SigItem::field.sort
                                           ? derive_signature(deriver, bare)
                                           : derive_structure(deriver, bare);
            if (!items) return false;
            done.insert(deriver.name);
            added = run_of(std::move(added), std::move(*items));
            return true;
        });
        if (done.empty()) return std::nullopt;
        return run_of(rest, added);
    }

    std::optional<Ref> derive_structure(const Deriver& deriver, const Ref& item) {
        const Macro* macro = find(deriver.site, "derive_", deriver.name);
        if (macro == nullptr) return std::nullopt;
        return call_deriver(*macro, deriver, item, ocaml::StrItem::field);
    }

    /// Without a `derive_name_sig`, `derive_name` serves if it can. Most give only definitions, and
    /// the signature may then list them by hand.
    std::optional<Ref> derive_signature(const Deriver& deriver, const Ref& item) {
        const std::string name = formatted("derive_{}_sig", deriver.name);
        if (const auto own = macros_.find(name); own != macros_.end()) {
            return call_deriver(own->second, deriver, item, ocaml::SigItem::field);
        }
        const Macro* macro = find(deriver.site, "derive_", deriver.name);
        if (macro == nullptr) return std::nullopt;
        try {
            return call_deriver(*macro, deriver, item, ocaml::SigItem::field);
        } catch (const Error& error) {
            warn_once(deriver.site,
                      formatted("this signature needs a {}, and is left as it is, since {}", name,
                                error.message()));
            return std::nullopt;
        }
    }

    Ref call_deriver(const Macro& macro, const Deriver& deriver, const Ref& item, FieldInfo field) {
        const std::size_t given = deriver.options || macro.arity == 2 ? 2 : 1;
        if (given != macro.arity) {
            throw wrong_arity(deriver.site, macro, given,
                              deriver.options ? ": the item and its options" : ": the item");
        }
        const Ref options = deriver.options ? deriver.options : ocaml::Expr(ocaml::Unit{});
        const Ref arguments[] = {item, options};
        return call(macro, deriver.site, std::span(arguments, given), field);
    }

    /// Null for a name that is left to other preprocessors. If it looks like a slip, that is
    /// worth a warning: the compiler will say only that it does not know the extension.
    const Macro* find(const Ref& site, std::string_view prefix, std::string_view name) {
        const std::string whole = formatted("{}{}", prefix, name);
        if (const auto found = macros_.find(whole); found != macros_.end()) return &found->second;

        Suggestion suggestion(name);
        for (const auto& [known, macro] : macros_) {
            if (known.starts_with(prefix)) suggestion.consider(known.substr(prefix.size()));
        }
        if (!suggestion.text().empty()) {
            warn_once(site, formatted("no macro is named {}, so this is left as it is{}",
                                      quote::quoted(whole), suggestion.text()));
        }
        return nullptr;
    }

    void warn_once(const Ref& site, const std::string& message) {
        if (!warnings_.insert(message).second) return;
        settings_.show(diagnostic(site.location(), "warning", message));
    }

    Ref fit(Ref result, FieldInfo field) const override {
        if (Role::of<ocaml::Expr>().suits(field.sort) && result.elements().size() > 1) {
            return ocaml::expr<"$seq:steps$">("steps"_h = checked<List<ocaml::Expr>>(result));
        }
        // Items may come in any number, but an expression in a list or a tuple stays one.
        const bool takes_run = ocaml::language().sorts[field.sort].form == SortInfo::items;
        const FieldInfo place{takes_run ? FieldInfo::list : FieldInfo::one, field.sort};
        return admit(ocaml::language(), place, std::move(result));
    }

    std::string to_text(const Ref& tree) const override {
        return ocaml::to_string(tree, {settings_.width, ocaml_version(settings_)});
    }

    Macros macros_;
    std::set<std::string> warnings_;
};

/// Searching the text is far quicker than walking the tree.
bool mentions(const Ref& item, std::string_view text) {
    return item.location().text().find(text) != std::string::npos;
}

bool may_hold_calls(const Ref& item) { return mentions(item, "%") || mentions(item, "[@"); }

Ref items_that_mention(const Ref& items, std::string_view text) {
    std::vector<Ref> found;
    for (const Ref& item : items.elements()) {
        if (mentions(item, text)) found.push_back(item);
    }
    return Ref::of_runs(found);
}

} // namespace

void expand_ocaml(const Source& source, const Ref& items, bool is_interface,
                  const Settings& settings, support::Files& files, Sink sink) {
    OcamlScopes scopes;
    OcamlExpander expander(items_that_mention(items, scopes.separator()), scopes, settings, files);
    const FieldInfo field = is_interface ? ocaml::SigItem::field : ocaml::StrItem::field;
    std::vector<Ref> results;
    for (const Ref& item : items.elements()) {
        results.push_back(may_hold_calls(item) ? expander.expand(item, field) : item);
    }
    expander.finish();

    const ocaml::PrintOptions options{settings.width, ocaml_version(settings),
                                      settings.line_directives};
    if (!settings.line_directives) return ocaml::print(Ref::of_runs(results), sink, options);
    Patcher patcher(source, sink, options);
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Ref& item = items.elements()[i];
        if (!results[i].identical(item)) patcher.replace(item, results[i]);
    }
    patcher.finish();
}

} // namespace quote::macro
