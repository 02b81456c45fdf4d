// Whoever still holds a file's tree as it was read can spare the printer its second parse.
#pragma once

#include <utility>

#include "quote/core/ref.hpp"

namespace quote::detail::reuse {

/// While it lives, only one thread may print nodes of the file.
class Loan {
public:
    Loan() = default;
    /// `items` is what parsing all of `source` gave.
    QUOTE_API Loan(const Source& source, const Ref& items);
    Loan(Loan&& other) noexcept : source_(std::exchange(other.source_, {})) {}
    Loan& operator=(Loan other) noexcept {
        std::swap(source_, other.source_);
        return *this;
    }
    QUOTE_API ~Loan();

    /// Whether the edition that was printed last is known to read back as its very tree.
    QUOTE_API bool is_proved() const;

private:
    /// Nothing if the file had a second reading already.
    Source source_;
};

} // namespace quote::detail::reuse
