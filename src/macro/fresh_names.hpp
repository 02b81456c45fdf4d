#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "macro/name_map.hpp"

namespace quote::macro {

/// Makes names such as `x__1`, of which none is another or one that the file uses.
class FreshNames {
public:
    /// `file` must hold all the code that has a name with the separator in it.
    FreshNames(std::string_view separator, Ref file)
        : separator_(separator), file_(std::move(file)) {}

    Ref next(std::string_view stem);

private:
    void note_used_names();

    std::string_view separator_;
    /// Until its names are noted.
    Ref file_;
    std::unordered_set<std::string> used_;
    /// The last number that each stem was given.
    NameMap<std::size_t> numbers_;
};

} // namespace quote::macro
