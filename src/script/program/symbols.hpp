// Names as small numbers.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace quote::script {

/// Zero is the empty name.
enum class Symbol : std::uint32_t {};

class Symbols {
public:
    Symbols() { intern(""); }
    Symbols(const Symbols&) = delete;
    Symbols& operator=(const Symbols&) = delete;

    Symbol intern(std::string_view name) {
        if (const auto found = numbers_.find(name); found != numbers_.end()) return found->second;
        const auto symbol = static_cast<Symbol>(names_.size());
        numbers_.emplace(names_.emplace_back(name), symbol);
        return symbol;
    }
    std::string_view operator[](Symbol symbol) const {
        return names_[static_cast<std::size_t>(symbol)];
    }

private:
    std::deque<std::string> names_;
    std::unordered_map<std::string_view, Symbol> numbers_;
};

} // namespace quote::script
