#include "script/trees/quotation.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "quote/core/error.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/revised/revised.hpp"
#include "script/trees/fields.hpp"
#include "script/trees/languages.hpp"
#include "script/trees/reading.hpp"

namespace quote::script {
namespace {

Template parse_template(const WrittenQuotation& written, OcamlSyntax syntax) {
    const std::string_view tag = reading_of(written, syntax);
    const Language& language = language_of_tag(tag);
    const bool is_revised = syntax == OcamlSyntax::Revised && &language == &ocaml::language();
    return {language, is_revised ? ocaml::revised_grammar() : language.grammar, tag, written.text,
            written.holes};
}

} // namespace

Quotation::Quotation(const WrittenQuotation& written, bool in_library, OcamlSyntax syntax)
    : tag_(&find_tag(written.tag.text(), written.tag)),
      pattern_(parse_template(written, syntax)),
      statements_(as_statements(pattern_)),
      is_bare_join_(is_bare_join(pattern_)),
      label_(written.label && written.label.text() != "here" ? written.label : Location()),
      in_library_(in_library),
      takes_any_sort_(written.tag.text() == "ctyp"),
      slots_(written.holes.size()) {
    std::set<std::string_view> seen{"_"};
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (seen.insert(pattern_.name(slot)).second) bound_slots_.push_back(slot);
    }
}

Location Quotation::hole_text(std::size_t slot) const {
    const HoleSite& site = pattern_.holes()[slot];
    return {pattern_.text().source, site.body, site.end - 1};
}

Ref Quotation::moved(const Ref& tree, Span to) const {
    const Location& text = pattern_.text();
    const auto is_own = [&](const Ref& node) {
        const Span span = node.span();
        return span.source == text.source.data() && span.begin >= text.begin &&
               span.end <= text.end;
    };
    const Ref result =
        rewrite(tree, is_own, [&](const Ref& node) { return detail::with_span(node, to); });
    // A lone hole may have made a node that has no place.
    return result.span().source == nullptr ? detail::with_span(result, to) : result;
}

Ref Quotation::fill(const TemplateHook& hook) const {
    const bool has_nil = statements_ && std::ranges::any_of(slots_, std::logical_not());
    const Template& pattern = has_nil ? *statements_ : pattern_;
    if (is_bare_join_ && joins_other_sort(pattern, slots_)) return Ref::of_runs(slots_);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        convert_for(pattern.language(), pattern.position(slot).sort, slots_[slot]);
    }
    const auto fill_slots = [&] {
        return (hook && !in_library_ ? hook(pattern) : pattern).fill(slots_);
    };
    Ref tree = with_more_arguments(pattern, slots_, fill_slots);
    return with_language(pattern_.language(), std::move(tree));
}

bool Quotation::matches(const Ref& subject) const {
    // A lone hole would take anything, but `<:expr< $e$ >>` asks for an expression.
    if (pattern_.tree().is_hole() && !takes_any_sort_ && !subject.is_text()) {
        const auto fits = [&](const Ref& element) {
            return element.kind() == kinds::comment ||
                   has_sort(element, pattern_.language(), pattern_.tag().root.sort);
        };
        if (!std::ranges::all_of(subject.elements(), fits)) return false;
    }
    if (const auto parts = is_bare_join_ ? split(pattern_, subject) : std::nullopt) {
        std::ranges::copy(*parts, slots_.begin());
        return true;
    }
    if (const auto parts = without_last_argument(pattern_, subject)) {
        std::ranges::copy(*parts, slots_.begin());
        return true;
    }
    if (pattern_.match(subject, slots_)) return true;
    if (!takes_any_sort_) return false;
    const bool wants_field = is_field_sort(pattern_.language(), pattern_.tag().root.sort);
    const Ref other = wants_field ? as_fields(subject) : as_labelled_arrow(subject);
    return !other.identical(subject) && pattern_.match(other, slots_);
}

} // namespace quote::script
