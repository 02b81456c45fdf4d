#include "gen/dtl/translate/scope.hpp"

namespace quote::dtl {

Changes::const_iterator Scope::at_or_below(const Slot& slot) const {
    auto found = values_.upper_bound(slot);
    if (found == values_.begin() || (--found)->first.name != slot.name) return values_.end();
    return found;
}

erl::Expr Scope::find(const std::string& name) const { return find(Slot{name, top_}); }

erl::Expr Scope::find(const Slot& slot) const {
    const auto found = at_or_below(slot);
    return found == values_.end() ? erl::Expr() : found->second;
}

Slot Scope::slot_of(const std::string& name) const {
    const auto found = at_or_below({name, top_});
    return found == values_.end() ? Slot{name, top_} : found->first;
}

void Scope::set(const Slot& slot, erl::Expr value) {
    journal_.emplace_back(slot, std::exchange(values_[slot], std::move(value)));
}

Changes Scope::tentatively(FunctionRef<void()> action) {
    const std::size_t mark = journal_.size();
    action();
    Changes changes;
    for (; journal_.size() > mark; journal_.pop_back()) {
        auto& [slot, earlier] = journal_.back();
        changes.try_emplace(slot, values_.at(slot));
        if (earlier) {
            values_[slot] = std::move(earlier);
        } else {
            values_.erase(slot);
        }
    }
    return changes;
}

void Scope::nested(FunctionRef<void()> action) {
    ++top_;
    const Changes changes = tentatively(action);
    --top_;
    for (const auto& [slot, value] : changes) {
        if (slot.frame <= top_) set(slot, value);
    }
}

} // namespace quote::dtl
