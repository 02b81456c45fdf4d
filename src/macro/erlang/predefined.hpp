// `?LINE` and its kin in what a macro returns, for a compiler whose preprocessor has already run.
#pragma once

#include <string>

#include "quote/core/ref.hpp"
#include "quote/erlang/version.hpp"

namespace quote::macro {

struct Predefined {
    std::string module;
    erlang::Version version;

    /// `form` with their values. Any other `?MACRO` is an Error.
    Ref replace_in(const Ref& form) const;
};

} // namespace quote::macro
