#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "quote/core/language.hpp"

namespace quote::macro {

struct Macro {
    /// As messages show it.
    std::string name;
    std::size_t arity = 0;
    Location definition;
    /// Whether its arguments must be literal terms, and not any code.
    bool takes_terms = false;
    /// Gives the code for a call that stands in `field`.
    std::function<Ref(std::span<const Ref> arguments, FieldInfo field)> run;
};

/// By the name that a call gives, which may have one for each arity.
using Macros = std::multimap<std::string, Macro, std::less<>>;

} // namespace quote::macro
