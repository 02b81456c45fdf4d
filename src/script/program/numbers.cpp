#include "script/program/numbers.hpp"

#include <array>
#include <cstdlib>

#include "quote/core/text.hpp"

namespace quote::script {

std::optional<Int> parse_integer(std::string_view text, unsigned bits) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    constexpr std::array<unsigned, 4> bases{16, 8, 2, 10};
    const std::size_t prefix =
        std::string_view("xobu").find(static_cast<char>(byte_at(text, 1) | ' '));
    const bool has_prefix = text.starts_with('0') && prefix != std::string_view::npos;
    const unsigned base = has_prefix ? bases[prefix] : 10;
    if (has_prefix) text.remove_prefix(2);
    if (text.empty() || text.front() == '_') return std::nullopt;

    std::uint64_t n = 0;
    for (const char c : text) {
        if (c == '_') continue;
        const unsigned digit = digit_value(static_cast<unsigned char>(c));
        if (digit >= base || n > (UINT64_MAX - digit) / base) return std::nullopt;
        n = n * base + digit;
    }
    const unsigned unused = 64 - bits;
    const std::uint64_t most =
        has_prefix ? UINT64_MAX >> unused : (std::uint64_t{1} << (bits - 1)) - (negative ? 0 : 1);
    if (n > most) return std::nullopt;
    return static_cast<Int>((negative ? 0 - n : n) << unused) >> unused;
}

std::optional<double> parse_float(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '_');
    char* end = nullptr;
    const double x = std::strtod(digits.c_str(), &end);
    if (digits.empty() || end != digits.data() + digits.size()) return std::nullopt;
    return x;
}

std::string float_digits(char conversion, int precision, double x) {
    if (precision < 0) {
        const std::array format{'{', ':', conversion, '}'};
        return formatted(fmt::runtime({format.data(), format.size()}), x);
    }
    const std::array format{'{', ':', '.', '{', '}', conversion, '}'};
    std::string text = formatted(fmt::runtime({format.data(), format.size()}), x, precision);
    // fmt 9 leaves out zeros that come after the 767 digits that a double can have.
    if (const std::size_t point = text.find('.'); conversion == 'f' && point != std::string::npos) {
        text.resize(point + 1 + static_cast<std::size_t>(precision), '0');
    }
    return text;
}

std::string float_text(double x, int digits) {
    std::string text = float_digits('g', digits, x);
    if (text.find_first_not_of("-0123456789") == std::string::npos) text += '.';
    return text;
}

} // namespace quote::script
