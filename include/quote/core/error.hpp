#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "quote/core/source.hpp"

namespace quote {

/// `file:line:column: severity: message`, then the source line and a caret. No final newline.
QUOTE_API std::string diagnostic(const Location& where, std::string_view severity,
                                 std::string_view message);

/// The one exception that quote throws for bad input. `what()` is the whole diagnostic.
class Error : public std::exception {
public:
    QUOTE_API explicit Error(std::string message);
    QUOTE_API Error(Location where, std::string message);

    /// Adds a second place that explains the first.
    QUOTE_API Error& note(const Location& where, std::string_view message);

    const char* what() const noexcept override { return rendered_.c_str(); }
    const std::string& message() const { return message_; }
    const Location& location() const { return location_; }

private:
    Location location_;
    std::string message_;
    std::string rendered_;
};

/// Finds the known name that is nearest to a mistyped one.
class Suggestion {
public:
    explicit Suggestion(std::string_view typed) : typed_(typed) {}
    QUOTE_API void consider(std::string_view known);
    /// `; did you mean "name"?`, or nothing when no name is near.
    QUOTE_API std::string text() const;

private:
    std::string typed_;
    std::string best_;
    std::size_t distance_ = std::string::npos;
};

template <class Names>
std::string did_you_mean(std::string_view typed, const Names& known) {
    Suggestion suggestion(typed);
    for (const auto& name : known) suggestion.consider(name);
    return suggestion.text();
}

} // namespace quote
