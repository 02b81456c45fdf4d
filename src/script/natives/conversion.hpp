// Reads the formats of Printf, Format and Scanf. A format is an ordinary string, read when used.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "script/program/heap.hpp"

namespace quote::script {

struct Conversion {
    static constexpr Int from_argument = -2;
    static constexpr Int absent = -1;
    static constexpr Int widest = Heap::max_string_length;

    std::string_view flags;
    Int width = absent;
    Int precision = absent;
    /// l, n or L before an integer conversion.
    char size = 0;
    char letter = 0;
    /// What the brackets of `%[...]`, `%(...%)` or `%{...%}` hold.
    std::string_view inside;

    bool has(char flag) const { return std::ranges::find(flags, flag) != flags.end(); }
    bool is(std::string_view letters) const {
        return std::ranges::find(letters, letter) != letters.end();
    }
    bool is_integer() const { return is("diuxXo"); }
    bool is_counter() const { return is("lnLN"); }
    /// When printing.
    Int argument_count() const;
};

/// Reads what follows a percent sign.
Conversion read_conversion(std::string_view format, std::size_t& at);

/// Calls `text` with each stretch of plain text and `convert` with each conversion.
template <class OnText, class OnConversion>
void scan_format(std::string_view format, OnText text, OnConversion convert) {
    for (std::size_t at = 0; at < format.size();) {
        const std::size_t percent = std::min(format.find('%', at), format.size());
        text(format.substr(at, percent - at));
        at = percent + 1;
        if (percent < format.size()) convert(read_conversion(format, at));
    }
}

/// How many arguments printing it takes.
Int arity_of_format(std::string_view format);
/// The plainest format of the same type: "%i%s" for "%5d and %S".
std::string type_of_format(std::string_view format);

} // namespace quote::script
