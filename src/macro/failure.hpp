#pragma once

#include <string>
#include <string_view>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::macro {

/// An error at a call, which also shows every place that its cause names.
class Failure : public Error {
public:
    /// A copy of any error, which keeps all that it shows.
    explicit Failure(const Error& error) : Error(error), text_(error.what()) {}
    Failure(const Error& at_call, const Error& cause) : Error(at_call), text_(heading(at_call)) {
        if (cause.location() && cause.location().source != location().source) {
            text_ += formatted("\n{}", diagnostic(cause.location(), "note", "the fault is here"));
        }
        text_ += formatted("{}{}", notes(cause), notes(at_call));
    }

    const char* what() const noexcept override { return text_.c_str(); }

private:
    static std::string heading(const Error& error) {
        return diagnostic(error.location(), "error", error.message());
    }
    static std::string_view notes(const Error& error) {
        return std::string_view(error.what()).substr(heading(error).size());
    }

    std::string text_;
};

} // namespace quote::macro
