// `[%name ...]`, `[%%name ...]`, `let%name`, `[@name]` and `[@@deriving name]`.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "macro/expand.hpp"
#include "macro/expander.hpp"
#include "macro/ocaml/calls.hpp"
#include "macro/ocaml/hygiene.hpp"
#include "macro/ocaml/own_syntax.hpp"
#include "macro/ocaml/results.hpp"
#include "macro/ocaml/surroundings.hpp"
#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::macro {
namespace {

/// A script cannot define `json.of`, so it defines `json__of`.
std::string defined_name(std::string_view prefix, std::string_view called) {
    std::string name(prefix);
    for (const char c : called) c == '.' ? name.append("__") : name.append(1, c);
    return name;
}

/// Searching the text is far quicker than walking the tree.
bool may_hold_calls(const Ref& item) {
    const std::string_view text = item.location().text();
    return text.find('%') != std::string::npos || text.find("[@") != std::string::npos;
}

class OcamlExpander : public Expander {
public:
    OcamlExpander(const Source& source, const Settings& settings, Files& files)
        : Expander(ocaml_names, settings, files), surroundings_(source.name()) {}

    /// The scripts run first, since they may add to the grammar.
    void load_scripts() {
        scripts_.load_derivers(macros_);
        for (const std::string& path : settings_.scripts) scripts_.load(path, "", macros_);
        const auto first = macros_.lower_bound(attribute_prefix);
        has_attribute_macros_ =
            first != macros_.end() && first->first.starts_with(attribute_prefix);
        own_syntax_.emplace(scripts_);
        choose_watched_nodes();
    }

    Ref parse(const Source& source, bool is_interface) {
        const auto options = own_syntax_ ? own_syntax_->parse_options(version())
                                         : ocaml::ParseOptions{.version = version()};
        return ocaml::parse(is_interface ? "sig_item" : "str_item", Location(source), options);
    }

    Expanded expand_file(const Ref& items, FieldInfo field) {
        hygiene_.emplace(items, marks_, settings_.releases.of(ocaml::language()));
        const auto expand_one = [&](const Ref& item) { return expand_top_level(item, field); };
        return finish(map_run(items, expand_one));
    }

private:
    Ref expand_top_level(const Ref& item, FieldInfo field) {
        const bool is_walked = may_hold_calls(item) || !own_syntax_->is_empty();
        Ref result = is_walked ? expand_item(item, field) : item;
        surroundings_.end_item(result);
        if (result.identical(item)) hygiene_->pass_over(item);
        return result;
    }

    ocaml::Version version() const {
        return ocaml::Version::of_number(settings_.releases.of(ocaml::language()));
    }

    static constexpr std::string_view attribute_prefix = "attribute_";

    /// Added syntax and attributes may be on any node.
    void choose_watched_nodes() {
        if (has_attribute_macros_ || !own_syntax_->is_empty()) return;
        using namespace quote::ocaml;
        const std::uint64_t items =
            std::uint64_t{1} << StrItem::field.sort | std::uint64_t{1} << SigItem::field.sort;
        const auto nodes = language().nodes;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            unwatched_[i] = (nodes[i].sorts & items) == 0;
        for (const Kind kind :
             {kind_of<Extension>, kind_of<Structure>, kind_of<Signature>, kind_of<ItemsPayload>,
              kind_of<SignaturePayload>, kind_of<ModuleDefinition>, kind_of<ModuleDeclaration>}) {
            unwatched_[kind & 0xFF] = false;
        }
    }

    bool may_be_call(const Ref& node) const override {
        return unwatched_.none() || is_any<ocaml::Extension, ocaml::ItemExtension>(node) ||
               has_derivers(node);
    }

    void descend_into(const Ref& node) override { surroundings_.enter(node); }
    void come_out_of(const Ref& result, FieldInfo field) override {
        surroundings_.leave(result, field);
    }

    std::optional<Ref> replacement(const Ref& node, FieldInfo field) override {
        if (const auto own = own_syntax_->call_for(node, field)) {
            return call(own->macro, node, own->arguments, field);
        }
        if (const auto* it = node_cast<ocaml::Extension>(node)) return extend(*it, node, field);
        if (const auto* it = node_cast<ocaml::ItemExtension>(node)) return extend(*it, node, field);
        // A `[%name]` that stands alone as an item may give items.
        const Ref alone = expression_of(node);
        if (const auto* it = node_cast<ocaml::Extension>(alone)) return extend(*it, node, field);
        if (has_attribute_macros_) {
            if (auto result = call_attribute(node, field)) return result;
        }
        return has_derivers(node) ? derive(node, field) : std::nullopt;
    }

    template <class Extension>
    std::optional<Ref> extend(const Extension& extension, const Ref& site, FieldInfo field) {
        const std::string name = find(site, "", extension.name.chars());
        if (name.empty()) return std::nullopt;
        const auto [first, last] = macros_.equal_range(name);
        if (const auto* item = node_cast<ocaml::ItemExtension>(site); item && item->attributes) {
            throw fault(item->attributes.front(), &first->second,
                        "this attribute would be lost with the call; put it inside the brackets");
        }
        // Of two that fit, one has one parameter: `a, b` is for the other, and `f x` for this.
        const Macro* chosen = nullptr;
        for (auto entry = first; entry != last; ++entry) {
            const std::size_t arity = entry->second.arity;
            const bool is_preferred = (arity == 1) != has_commas(extension.payload);
            if ((chosen == nullptr || is_preferred) &&
                arguments_of(extension.payload, arity).size() == arity) {
                chosen = &entry->second;
            }
        }
        if (chosen != nullptr) {
            return call(*chosen, site, arguments_of(extension.payload, chosen->arity), field);
        }
        const std::size_t arity = std::prev(last)->second.arity;
        throw wrong_arity(
            site, macros_, name, arguments_of(extension.payload, arity).size(),
            lacks_commas(extension.payload, arity) ? "; put commas between them" : "");
    }

    /// The macro gets the node without the attribute, and then the attribute's arguments.
    std::optional<Ref> call_attribute(const Ref& node, FieldInfo field) {
        Ref attribute;
        std::string name;
        const Ref rest = remove_attribute(with_comments(node, {}), field, [&](const Ref& it) {
            attribute = it;
            name = defined_name(attribute_prefix, fields_of<ocaml::Attribute>(it).name.chars());
            return macros_.contains(name);
        });
        if (!rest) return std::nullopt;
        const Ref site = with_span(node, attribute.span());
        std::vector<Ref> arguments;
        const auto [first, last] = macros_.equal_range(name);
        for (auto entry = first; entry != last; ++entry) {
            const Macro& macro = entry->second;
            arguments = arguments_of(fields_of<ocaml::Attribute>(attribute).payload,
                                     std::max<std::size_t>(macro.arity, 1) - 1);
            arguments.insert(arguments.begin(), rest);
            if (arguments.size() == macro.arity) return call(macro, site, arguments, field);
        }
        throw wrong_arity(site, macros_, name, arguments.size(),
                          ": the code that has the attribute, and then the attribute's own");
    }

    /// Each deriver gets the whole item once, whichever of its declarations name it.
    std::optional<Ref> derive(const Ref& item, FieldInfo field) {
        std::vector<std::string> names;
        std::map<std::string, std::vector<Deriver>> requests;
        const Ref bare = remove_derivers(with_comments(item, {}), [&](const Deriver& deriver) {
            if (!requests.contains(deriver.name)) names.push_back(deriver.name);
            requests[deriver.name].push_back(deriver);
            return true;
        });
        std::set<std::string> done;
        std::vector<Ref> added;
        for (const std::string& name : names) {
            requests_ = std::move(requests[name]);
            std::optional<Ref> items = derived(bare, field);
            requests_.clear();
            if (!items) continue;
            done.insert(name);
            added.push_back(std::move(*items));
        }
        if (done.empty()) return std::nullopt;
        const auto is_done = [&](const Deriver& deriver) { return done.contains(deriver.name); };
        return run_of(remove_derivers(item, is_done),
                      without_warnings(Ref::of_runs(added), field, item.span()));
    }

    /// Without a `derive_name_sig`, `derive_name` serves a signature if it can. Most give only
    /// definitions, and the signature may then list them by hand.
    std::optional<Ref> derived(const Ref& item, FieldInfo field) {
        const Deriver& deriver = requests_.front();
        const bool in_signature = field.sort == ocaml::SigItem::field.sort;
        const std::string for_signature = formatted("derive_{}_sig", deriver.name);
        const bool has_own = in_signature && macros_.contains(for_signature);
        const std::string name =
            has_own ? for_signature : find(deriver.site, "derive_", deriver.name);
        if (name.empty()) return std::nullopt;
        try {
            return call_deriver(name, item, field);
        } catch (const Error& error) {
            if (has_own || !in_signature) {
                note(error);
                return ocaml_error_item(error);
            }
            warn_once(deriver.site,
                      formatted("this signature needs a {}, and is left as it is, since {}",
                                for_signature, error.message()));
            return std::nullopt;
        }
    }

    Ref call_deriver(const std::string& name, const Ref& item, FieldInfo field) {
        const auto has_options = [](const Deriver& it) { return static_cast<bool>(it.options); };
        const bool takes_options = std::ranges::any_of(requests_, has_options);
        const Ref& site = requests_.front().site;
        const auto [first, last] = macros_.equal_range(name);
        for (auto entry = first; entry != last; ++entry) {
            const Macro& macro = entry->second;
            if (macro.arity == 2) return call(macro, site, std::array{item, all_options()}, field);
            if (macro.arity == 1 && !takes_options) return call(macro, site, {&item, 1}, field);
        }
        throw wrong_arity(site, macros_, name, takes_options ? 2 : 1,
                          takes_options ? ": the item and its options" : ": the item");
    }

    /// One expression if the declarations agree, and otherwise one for each.
    Ref all_options() const {
        std::vector<Ref> all;
        for (const Deriver& it : requests_) all.push_back(it.options ? it.options : unit());
        return std::ranges::count(all, all.front()) == std::ssize(all) ? all.front()
                                                                       : Ref::of_runs(all);
    }

    static Ref unit() { return ocaml::Expr(ocaml::Unit{}); }

    /// A declaration that does not name the deriver goes with the next that does, or the last.
    Ref options_of(const Ref& declaration) const override {
        if (requests_.empty()) return {};
        const auto* type = node_cast<ocaml::TypeDeclaration>(declaration);
        const auto start = [](const Deriver& it) { return it.declaration.span().begin; };
        auto found = std::ranges::lower_bound(requests_, declaration.span().begin, {}, start);
        // The declarations that one macro made all start at its call.
        for (auto it = found; type && it != requests_.end() && start(*it) == start(*found); ++it) {
            const auto* own = node_cast<ocaml::TypeDeclaration>(it->declaration);
            if (own != nullptr && own->name == type->name) found = it;
        }
        const Deriver& deriver = found != requests_.end() ? *found : requests_.back();
        return deriver.options ? deriver.options : unit();
    }

    /// The macro's name, or empty for one that is left to other preprocessors. If that looks like
    /// a slip, it is worth a warning: the compiler will say only that it does not know the name.
    std::string find(const Ref& site, std::string_view prefix, std::string_view called) {
        std::string name = defined_name(prefix, called);
        if (macros_.contains(name)) return name;
        // `[%show: t]` is short for `[%derive.show: t]`.
        if (std::string longer = "derive__" + name; macros_.contains(longer)) return longer;

        // Each search reads all the macros, and so many names are no slips.
        constexpr std::size_t most_searches = 50;
        if (unknown_.size() == most_searches || !unknown_.insert(name).second) return {};
        Suggestion suggestion(called);
        for (const auto& [known, macro] : macros_) {
            if (known.starts_with(prefix)) suggestion.consider(known.substr(prefix.size()));
        }
        if (!suggestion.text().empty()) {
            warn_once(site, formatted("no macro is named {}, so this is left as it is{}",
                                      quote::quoted(name), suggestion.text()));
        }
        return {};
    }

    void warn_once(const Ref& site, const std::string& message) {
        if (!warnings_.insert(message).second) return;
        settings_.show(diagnostic(site.location(), "warning", message));
    }

    Ref fit(Ref result, FieldInfo field) const override {
        return fitted_result(std::move(result), field);
    }

    Ref with_hygiene(const Ref& items, FieldInfo field) override {
        return hygiene_->apply(items, field);
    }

    Ref error_item(const Error& error) const override { return ocaml_error_item(error); }

    std::optional<Ref> in_place_of(const Ref& node, FieldInfo field, const Error& error) override {
        if (!is_any<ocaml::Extension, ocaml::ItemExtension, ocaml::Eval, ocaml::Quoted>(node)) {
            report(error);
            return std::nullopt;
        }
        note(error);
        const bool is_item = ocaml::language().sorts[field.sort].form == SortInfo::items;
        return is_item ? ocaml_error_item(error) : error_extension(error);
    }

    std::vector<std::string> module_path() const override { return surroundings_.module_path(); }
    std::span<const Ref> earlier_items() const override { return surroundings_.earlier_items(); }
    Ref find_type(std::string_view name) const override { return surroundings_.find_type(name); }

    std::string to_text(const Ref& tree) const override {
        return ocaml::to_string(tree, {settings_.width, version()});
    }

    Surroundings surroundings_;
    std::optional<OwnSyntax> own_syntax_;
    std::optional<OcamlHygiene> hygiene_;
    Macros macros_;
    bool has_attribute_macros_ = false;
    /// Where the running deriver is named, in source order.
    std::vector<Deriver> requests_;
    std::set<std::string> unknown_;
    std::set<std::string> warnings_;
};

} // namespace

Expanded expand_ocaml(const Source& source, bool is_interface, const Settings& settings,
                      Files& files) {
    OcamlExpander expander(source, settings, files);
    std::optional<Failure> fault;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            if (!fault) fault.emplace(error);
        }
    };
    // Even if the scripts fail, an editor wants the file's own items.
    Ref items;
    attempt([&] { expander.load_scripts(); });
    attempt([&] { items = expander.parse(source, is_interface); });
    if (fault) return {run_of(ocaml_error_item(*fault), items), {*fault}};
    quote::detail::reuse::Loan loan(source, items);
    Expanded expanded =
        expander.expand_file(items, is_interface ? ocaml::SigItem::field : ocaml::StrItem::field);
    expanded.loan = std::move(loan);
    return expanded;
}

} // namespace quote::macro
