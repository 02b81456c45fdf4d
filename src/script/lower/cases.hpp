// `match` and `try`.
#pragma once

#include <vector>

#include "script/lower/part.hpp"

namespace quote::script {

class Cases : Part {
public:
    using Part::Part;

    const Term* lower(const ml::Match& choice);
    const Term* lower(const ml::Try& attempt);
    /// With those of the written cases that are not for an exception.
    const Term* match(const Term* subject, const Ref& written);
    /// The case for a value that no pattern fits.
    term::Case last_resort();

private:
    enum class Outcome : std::uint8_t { Returned, Raised };

    std::vector<term::Case> cases(const Ref& written, Outcome outcome);
    const Term* handle(const Term* exception, std::vector<term::Case> handlers);
};

} // namespace quote::script
