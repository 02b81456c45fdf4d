#include "script/trees/quotation.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "quote/core/error.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/trees/fields.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {
namespace {

/// Camlp4's `ctyp` is all of these.
constexpr std::array type_tags{"ctyp", "constructor", "field", "type_body", "type_decl"};
/// As in Camlp4, `a = p` is a field.
constexpr std::array pattern_tags{"patt", "patt_field"};
/// `A, B` is a run.
constexpr std::array expression_tags{"erl.expr", "erl.exprs"};

Template parse_as(std::string_view tag, const WrittenQuotation& written) {
    return {language_of_tag(tag), tag, written.text, written.holes};
}

/// `$uid:c$` is a constructor, though a type's path could start so.
bool is_constructor_hole(const Template& pattern) {
    if (pattern.holes().size() != 1 ||
        name_of(pattern.language().hole_tags, pattern.holes()[0].tag) != "uid")
        return false;
    return pattern.location(0).text() == trim(pattern.text().text());
}

/// By the first of `tags` that reads it.
Template parse_as_any(std::span<const char* const> tags, const WrittenQuotation& written) {
    std::optional<Error> furthest;
    for (const std::string_view tag : tags) {
        try {
            Template pattern = parse_as(tag, written);
            if (tag != "ctyp" || !is_constructor_hole(pattern)) return pattern;
        } catch (const Error& error) {
            if (!furthest || error.location().begin > furthest->location().begin) furthest = error;
        }
    }
    throw Error(furthest.value());
}

Template parse_template(const WrittenQuotation& written) {
    const std::string_view tag = written.tag.text();
    // Camlp4's Nil is a run of none.
    if ((tag == "expr" || tag == "patt") && trim(written.text.text()).empty()) {
        return parse_as("argument", written);
    }
    if (tag == "patt") return parse_as_any(pattern_tags, written);
    if (tag == "ctyp") return parse_as_any(type_tags, written);
    return tag == "erl.expr" ? parse_as_any(expression_tags, written) : parse_as(tag, written);
}

} // namespace

Quotation::Quotation(const WrittenQuotation& written, bool in_library)
    : tag_(&find_tag(written.tag.text(), written.tag)),
      pattern_(parse_template(written)),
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
    if (Ref applied = with_another_argument(pattern, slots_)) return applied;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        convert_for(pattern.language(), pattern.position(slot).sort, slots_[slot]);
    }
    Ref tree = (hook && !in_library_ ? hook(pattern) : pattern).fill(slots_);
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
    if (pattern_.match(subject, slots_)) return true;
    if (!takes_any_sort_) return false;
    const bool wants_field = is_field_sort(pattern_.language(), pattern_.tag().root.sort);
    const Ref other = wants_field ? as_fields(subject) : as_labelled_arrow(subject);
    return !other.identical(subject) && pattern_.match(other, slots_);
}

} // namespace quote::script
