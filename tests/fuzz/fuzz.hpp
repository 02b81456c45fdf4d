// What the fuzzers share. Each NAME_fuzzer.cpp defines `fuzz`.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/core/function_ref.hpp"
#include "quote/core/tree.hpp"

namespace quote::fuzz {

/// Tries one input. Any exception that leaves it is a finding.
void fuzz(const Source& input);

/// What `read` returns, or nothing when it refuses its input, as it may.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Narrow and wide layouts take different paths through a printer.
inline std::size_t width_for(const Source& input) { return 1 + input.text().size() * 7 % 100; }

/// What every file that an input includes holds, so that no real file is read.
inline Source second_half(const Source& input, std::string name) {
    return {std::move(name), std::string(input.text().substr(input.text().size() / 2))};
}

/// Throws unless `tree`, printed by `print` and read by `parse`, comes back equal.
void require_round_trip(const Ref& tree, FunctionRef<std::string(const Ref&)> print,
                        FunctionRef<Ref(const Source&)> parse);

} // namespace quote::fuzz
