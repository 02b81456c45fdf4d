#include "macro/ocaml/own_syntax.hpp"

#include "macro/ocaml/calls.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"

namespace quote::macro {
namespace {

/// Just past the `<:name@label<` or `<<` at `at`, or zero if there is none.
std::size_t past_opener(std::string_view text, std::size_t at) {
    if (text.substr(at, 2) == "<<") return at + 2;
    if (text.substr(at, 2) != "<:") return 0;
    std::size_t end = at + 2;
    while (is_word(byte_at(text, end)) ||
           std::string_view(".@'").find(byte_at(text, end)) != std::string_view::npos)
        ++end;
    return end > at + 2 && byte_at(text, end) == '<' ? end + 1 : 0;
}

/// The language inside is unknown, so only the brackets count, as in Camlp4.
std::size_t own_quotation_end(const Source& source, std::size_t begin) {
    const std::string_view text = source.text();
    for (std::size_t at = begin, depth = 0; at < text.size();) {
        if (const std::size_t inside = past_opener(text, at); inside != 0) {
            ++depth;
            at = inside;
        } else if (text.substr(at, 2) == ">>") {
            at += 2;
            if (--depth == 0) return at;
        } else {
            ++at;
        }
    }
    throw Error({source, begin, begin + 2}, "this quotation has no closing >>");
}

/// The tags of the expanders that can serve a field, the best first.
std::vector<std::string_view> tags_for(FieldInfo field) {
    if (field.sort == ocaml::StrItem::field.sort) return {"str_item", "expr"};
    if (field.sort == ocaml::SigItem::field.sort) return {"sig_item"};
    if (Role::of<ocaml::Patt>().suits(field.sort)) return {"patt"};
    return {Role::of<ocaml::Type>().suits(field.sort) ? "ctyp" : "expr"};
}

/// `{%name| text |}`, which is also `[%name "text"]`.
std::optional<script::QuotationUse> quoted_extension(const Ref& node) {
    const auto use = [&](const auto& it) -> std::optional<script::QuotationUse> {
        const std::vector<Ref> arguments = arguments_of(it.payload, 1);
        const auto* text =
            arguments.size() == 1 ? node_cast<ocaml::String>(arguments.front()) : nullptr;
        if (text == nullptr) return std::nullopt;
        return script::QuotationUse{std::string(it.name.chars()), node.location(),
                                    std::string(text->value.chars())};
    };
    if (const auto* it = node_cast<ocaml::Extension>(node)) return use(*it);
    if (const auto* it = node_cast<ocaml::ItemExtension>(node)) return use(*it);
    return std::nullopt;
}

} // namespace

OwnSyntax::OwnSyntax(Scripts& scripts)
    : scripts_(scripts),
      additions_(scripts.grammars()),
      default_name_(scripts.default_quotation()) {}

ocaml::ParseOptions OwnSyntax::parse_options(ocaml::Version version) {
    return {.version = version,
            .quotation_end = scripts_.has_quotations() ? own_quotation_end : nullptr,
            .has_default_quotation = !default_name_.empty(),
            .added = additions_.is_empty() ? nullptr : &additions_};
}

std::optional<OwnSyntax::Call> OwnSyntax::call_for(const Ref& node, FieldInfo field) {
    if (is_empty()) return std::nullopt;
    if (const auto* use = additions_.use_of(node)) return rule_call(*use, node);
    // A quotation that stands alone as an item may give items.
    const Ref alone = is_any<ocaml::Eval>(node) ? expression_of(node) : node;
    if (is_any<ocaml::Quoted>(alone)) return bracketed_call(alone, field);
    const auto use = quoted_extension(alone);
    const Macro* macro = use ? expander_for(*use, field) : nullptr;
    return macro != nullptr ? std::optional(Call{*macro}) : std::nullopt;
}

/// The trees that the rule read are the macro's arguments.
OwnSyntax::Call OwnSyntax::rule_call(const script::gram::Additions::Use& use, const Ref& node) {
    script::Script& owner = scripts_.script(use.owner);
    const auto run = [&owner, &use](std::span<const Ref> arguments, FieldInfo /*field*/) {
        script::gram::Trace trace = use.trace;
        trace.trees.assign(arguments.begin(), arguments.end());
        return owner.run_actions(std::move(trace));
    };
    return {
        macros_.emplace_back(Macro{
            .name = use.keyword, .arity = use.trace.trees.size(), .definition = {}, .run = run}),
        use.trees(node)};
}

OwnSyntax::Call OwnSyntax::bracketed_call(const Ref& quotation, FieldInfo field) {
    const Location whole = quotation.location();
    const std::size_t opener = past_opener(whole.text(), 0);
    const Location inside(whole.source, whole.begin + opener, whole.end - 2);
    script::QuotationUse use{default_name_, inside, std::string(inside.text())};
    if (opener > 2) {
        const std::string_view named = whole.text().substr(2, opener - 3);
        use.name = named.substr(0, named.find('@'));
        if (use.name != named) use.label = named.substr(use.name.size() + 1);
    }
    if (const Macro* macro = expander_for(use, field)) return {*macro};
    throw Error(whole, formatted("no script adds a quotation {} for {}", quote::quoted(use.name),
                                 ocaml::language().sorts[field.sort].name));
}

const Macro* OwnSyntax::expander_for(const script::QuotationUse& use, FieldInfo field) {
    for (const std::string_view tag : tags_for(field)) {
        if (const Macro* macro = scripts_.quotation(use, tag)) return macro;
    }
    return nullptr;
}

} // namespace quote::macro
