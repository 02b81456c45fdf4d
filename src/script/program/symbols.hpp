// Names as small numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "script/program/pile.hpp"

namespace quote::script {

/// Zero is the empty name.
enum class Symbol : std::uint32_t {};

class Symbols {
public:
    Symbols() = default;
    Symbols(const Symbols&) = delete;
    Symbols& operator=(const Symbols&) = delete;

    Symbol intern(std::string_view name);
    std::string_view operator[](Symbol symbol) const {
        return names_[static_cast<std::size_t>(symbol)];
    }

private:
    /// With the hash at hand, neither a search nor growth need look at other names.
    struct Slot {
        std::uint32_t hash = 0;
        Symbol symbol{};
    };
    static constexpr std::size_t first_slots = 2048;

    Slot& slot_for(std::uint32_t hash, std::string_view name);
    void grow();

    Pile<std::string> texts_;
    std::vector<std::string_view> names_{""};
    /// As many as a power of two, and at most half in use.
    std::vector<Slot> slots_{first_slots};
};

} // namespace quote::script
