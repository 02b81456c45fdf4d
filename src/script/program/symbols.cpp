#include "script/program/symbols.hpp"

#include <functional>
#include <utility>

namespace quote::script {

/// The one that has the name, or else the free one where it belongs.
Symbols::Slot& Symbols::slot_for(std::uint32_t hash, std::string_view name) {
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.symbol == Symbol{} || (slot.hash == hash && (*this)[slot.symbol] == name)) {
            return slot;
        }
    }
}

void Symbols::grow() {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (old.symbol != Symbol{}) slot_for(old.hash, "") = old;
    }
}

Symbol Symbols::intern(std::string_view name) {
    if (name.empty()) return {};
    if (2 * names_.size() > slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
    Slot& slot = slot_for(hash, name);
    if (slot.symbol == Symbol{}) {
        names_.push_back(texts_.emplace_back(name));
        slot = {hash, static_cast<Symbol>(names_.size() - 1)};
    }
    return slot.symbol;
}

} // namespace quote::script
