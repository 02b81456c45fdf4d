// A script's quotation: its template, and how that is filled and matched.
#pragma once

#include <optional>
#include <vector>

#include "quote/core/template.hpp"
#include "script/script.hpp"
#include "script/trees/joiners.hpp"
#include "script/trees/reading.hpp"

namespace quote::script {

class Quotation {
public:
    Quotation(const WrittenQuotation& written, bool in_library, OcamlSyntax syntax);

    const Template& pattern() const { return pattern_; }
    /// As it is written. The template may be of another, if this one reads several sorts.
    const QuotationTag& tag() const { return *tag_; }
    /// Whether it has `@label`.
    bool is_placed() const { return static_cast<bool>(label_); }
    const Location& label() const { return label_; }
    Location hole_text(std::size_t slot) const;
    /// The holes that a match binds: not `$_$`, nor a name for the second time.
    const std::vector<std::size_t>& bound_slots() const { return bound_slots_; }

    bool in_library() const { return in_library_; }

    /// What `fill` takes and `matches` gives. The caller empties them after each use.
    std::vector<Ref>& slots() const { return slots_; }
    Ref fill(const TemplateHook& hook) const;
    bool matches(const Ref& subject) const;
    /// Gives the nodes that this quotation made another place, and leaves those that were spliced.
    Ref moved(const Ref& tree, Span to) const;

private:
    const QuotationTag* tag_;
    Template pattern_;
    std::optional<Template> statements_;
    bool is_bare_join_;
    Location label_;
    bool in_library_;
    bool takes_any_sort_;
    std::vector<std::size_t> bound_slots_;
    /// Kept between uses only to spare its allocation.
    mutable std::vector<Ref> slots_;
};

} // namespace quote::script
