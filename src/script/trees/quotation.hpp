// A script's quotation at run time: its template, and the conversions at its holes.
#pragma once

#include <optional>
#include <vector>

#include "quote/core/template.hpp"
#include "script/runtime/bytecode.hpp"
#include "script/runtime/heap.hpp"
#include "script/trees/joiners.hpp"
#include "script/trees/scan.hpp"

namespace quote::script {

class Quotation {
public:
    Quotation(const WrittenQuotation& written, bool in_library);

    const Template& pattern() const { return pattern_; }
    /// Whether it has `@label`.
    bool is_placed() const { return static_cast<bool>(label_); }
    const Location& label() const { return label_; }
    Location hole_text(std::size_t slot) const;
    /// The holes that a match binds: not `$_$`, nor a name for the second time.
    const std::vector<std::size_t>& bound_slots() const { return bound_slots_; }

    // Natives whose data is a Quotation.

    /// Takes the values of the holes, the last first, and then the location if it is placed.
    static Value build(Machine& machine, const Function& function, const Value* arguments);
    /// Gives None, or an array of the location if it is placed and then `bound_slots`.
    static Value match(Machine& machine, const Function& function, const Value* arguments);

private:
    // `arguments` are as `build` takes them.
    Value given(std::size_t slot, const Value* arguments) const;
    Ref filling(std::size_t slot, const Value* arguments) const;
    Ref fill(Machine& machine, const Value* arguments) const;

    bool matches(const Ref& subject) const;
    Ref moved(const Ref& tree, Span to) const;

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

/// What a slot holds for a script's value.
Ref to_slot(HoleId tag, Value value);
/// What a hole binds; nothing if the slot's contents are no value of the hole's type.
std::optional<Value> from_slot(Heap& heap, const Template& pattern, std::size_t slot,
                               const Ref& bound);

} // namespace quote::script
