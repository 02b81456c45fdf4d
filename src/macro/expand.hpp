// Expands the macros of a file.
#pragma once

#include <vector>

#include "macro/failure.hpp"
#include "macro/settings.hpp"
#include "quote/core/outputs.hpp"
#include "quote/core/ref.hpp"
#include "quote/detail/syntax/reuse/loan.hpp"

namespace quote::macro {

struct Expanded {
    /// Items or forms. Each fault is also in it, as code that makes the compiler report it.
    Ref tree;
    /// One for each bad call, in the order they were met.
    std::vector<Failure> faults;
    /// Of the file as it was read, for the printer.
    quote::detail::reuse::Loan loan = {};
};

/// `forms` are those of `source`, after the preprocessor.
Expanded expand_erlang(const Source& source, const Ref& forms, const Settings& settings,
                       Files& files);

/// It parses `source` itself, with the syntax that the scripts add.
Expanded expand_ocaml(const Source& source, bool is_interface, const Settings& settings,
                      Files& files);

} // namespace quote::macro
