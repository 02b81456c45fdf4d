// `[%name ...]`, `[%%name ...]`, `let%name` and `[@@deriving name]`.
#include <algorithm>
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
        if (is_any<ocaml::Extension, ocaml::ItemExtension>(node)) return extend(node, node, field);
        // A `[%name]` that stands alone as an item may give items.
        if (const Ref alone = expression_of(node); is_any<ocaml::Extension>(alone)) {
            return extend(alone, node, field);
        }
        return has_derivers(node) ? derive(node, field) : std::nullopt;
    }

    std::optional<Ref> extend(const Ref& extension, const Ref& site, FieldInfo field) {
        const Ref& name = extension.fields()[0];
        const Ref& payload = extension.fields()[1];
        const Macro* macro = find(site, "", name.text(), "");
        if (macro == nullptr) return std::nullopt;
        if (const auto* item = node_cast<ocaml::ItemExtension>(site); item && item->attributes) {
            throw fault(item->attributes.front(), macro,
                        "this attribute would be lost with the call; put it inside the brackets");
        }
        const std::vector<Ref> arguments = arguments_of(payload, macro->arity);
        if (arguments.size() != macro->arity) {
            throw wrong_arity(site, *macro, arguments.size(),
                              macro->arity > 1 ? "; put commas between them" : "");
        }
        return call(*macro, site, arguments, field);
    }

    /// Each deriver gets the whole item once, whichever of its declarations name it.
    std::optional<Ref> derive(const Ref& item, FieldInfo field) {
        const std::string_view suffix = field.sort == ocaml::SigItem::field.sort ? "_sig" : "";
        std::vector<std::pair<const Macro*, Deriver>> calls;
        Ref result = remove_derivers(item, [&](const Deriver& deriver) {
            const Macro* macro = find(deriver.site, "derive_", deriver.name, suffix);
            const auto is_same = [&](const auto& known) { return known.first == macro; };
            if (macro != nullptr && std::ranges::none_of(calls, is_same)) {
                calls.emplace_back(macro, deriver);
            }
            return macro != nullptr;
        });
        if (calls.empty()) return std::nullopt;

        const Ref bare =
            remove_derivers(item.with_comments({}), [](const Deriver&) { return true; });
        for (const auto& [macro, deriver] : calls) {
            const std::size_t given = deriver.options || macro->arity == 2 ? 2 : 1;
            if (given != macro->arity) {
                throw wrong_arity(deriver.site, *macro, given,
                                  deriver.options ? ": the item and its options" : ": the item");
            }
            const Ref options = deriver.options ? deriver.options : ocaml::Expr(ocaml::Unit{});
            const Ref arguments[] = {bare, options};
            Ref derived = call(*macro, deriver.site, std::span(arguments, given), field);
            result = run_of(std::move(result), std::move(derived));
        }
        return result;
    }

    /// Null for a name that is left to other preprocessors. If it looks like a slip, that is
    /// worth a warning: the compiler will say only that it does not know the extension.
    const Macro* find(const Ref& site, std::string_view prefix, std::string_view name,
                      std::string_view suffix) {
        const std::string whole = cat(prefix, name, suffix);
        if (const auto found = macros_.find(whole); found != macros_.end()) return &found->second;
        if (!unknown_.insert(whole).second) return nullptr;

        Suggestion suggestion(name);
        for (const auto& entry : macros_) {
            std::string_view known = entry.first;
            if (!known.starts_with(prefix)) continue;
            known.remove_prefix(prefix.size());
            if (!known.ends_with(suffix)) continue;
            known.remove_suffix(suffix.size());
            suggestion.consider(known);
        }
        if (!suggestion.text().empty()) {
            settings_.show(diagnostic(site.location(), "warning",
                                      cat("no macro is named ", quote::quoted(whole),
                                          ", so this is left as it is", suggestion.text())));
        }
        return nullptr;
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
        return ocaml::to_string(tree,
                                {settings_.width, ocaml::Version::of_number(settings_.ocaml)});
    }

    Macros macros_;
    std::set<std::string> unknown_;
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

    const ocaml::PrintOptions options{settings.width, ocaml::Version::of_number(settings.ocaml),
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
