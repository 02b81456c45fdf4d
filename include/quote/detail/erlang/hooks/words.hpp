// Checks the names, texts and numbers that are spliced.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

inline bool is_of(Sort sort, const Ref& value) {
    return has_sort(value, language(), static_cast<SortId>(sort));
}

[[noreturn]] inline void refuse(Sort sort, const Ref& value) {
    refuse_sort(language(), static_cast<SortId>(sort), value);
}

// Names and texts

inline Ref admit_atom(Ref text) {
    if (!text.is_text()) refuse(Sort::atom, text);
    if (erlang::is_atom(text.chars())) return text;
    throw Error(
        formatted("{} cannot be an atom, which holds at most 255 Unicode characters; "
                  "to_atom makes one of any text",
                  quote::quoted(text.chars())));
}

inline Ref admit_variable(Ref text) {
    if (!text.is_text()) refuse(Sort::variable, text);
    if (erlang::is_var(text.chars())) return text;
    throw Error(formatted("{} is not a variable's name; to_var makes one of any text",
                          quote::quoted(text.chars())));
}

inline Ref admit_string(Ref text) {
    if (!text.is_text()) refuse(Sort::string, text);
    if (lexical::is_text(text.chars())) return text;
    throw Error(
        formatted("{} is not Unicode text that an Erlang string can hold; $bin: takes any bytes",
                  quote::quoted(text.chars())));
}

inline Ref admit_character(Ref code) {
    if (code.chars().size() != sizeof(std::uint32_t)) refuse(Sort::character, code);
    if (lexical::is_character(code.number())) return code;
    throw Error(
        formatted("{} is not the code of a character that Erlang can write", code.number()));
}

// Numbers

/// The digits may start with a minus.
inline bool is_number(std::string_view digits, bool is_float) {
    digits.remove_prefix(digits.starts_with('-') ? 1 : 0);
    if (!is_digit(byte_at(digits, 0))) return false;
    const NumberShape shape = number_shape(digits, 0);
    return shape.fault == nullptr && shape.end == digits.size() && shape.is_float == is_float;
}

/// A float as C++ writes it in decimal. Nothing for one that is too small to tell from zero.
inline std::optional<double> written_float(std::string_view digits) {
    const bool is_decimal = !is_blank(byte_at(digits, 0)) && !digits.starts_with('+') &&
                            digits.find_first_of("xX") == std::string_view::npos;
    const std::optional<double> value = is_decimal ? read_double(digits) : std::nullopt;
    const bool is_nonzero = digits.find_first_of("123456789") < digits.find_first_of("eE");
    return value == 0.0 && is_nonzero ? std::nullopt : value;
}

inline Ref admit_integer(Ref digits) {
    if (is_number(digits.chars(), false)) return digits;
    throw Error(formatted("{} is not an integer", quote::quoted(digits.chars())));
}

/// It may be spelled as in C++: `1e+20`.
inline Ref admit_real(Ref given) {
    const std::string_view digits = given.chars();
    const bool is_erlang = is_number(digits, true);
    const bool is_untidy = !is_erlang || digits.find('e') != std::string_view::npos;
    if (const std::optional<double> value = is_untidy ? written_float(digits) : std::nullopt) {
        if (!std::isfinite(*value)) throw Error(formatted("Erlang has no float for {}", digits));
        return Ref::of_text(float_digits(*value));
    }
    if (is_erlang) return given;
    throw Error(formatted("{} is not a float", quote::quoted(digits)));
}

inline std::string canonical(SortId /*sort*/, std::string_view digits) {
    return canonical_number(digits);
}

// Any word

/// Where only a name or a text can stand.
inline Ref admit_word(HoleTag tag, Sort sort, Ref value) {
    if (is_of(sort, value)) return value;
    if (is_any<Var>(value) && (sort == Sort::variable || sort == Sort::macro_name)) {
        return fields_of<Var>(value).name;
    }
    if (is_any<Atom>(value) && sort <= Sort::macro_name && sort != Sort::variable) {
        return fields_of<Atom>(value).name;
    }
    if (!value.is_text() || (tag != HoleTag::none && tag != HoleTag::list)) refuse(sort, value);
    if (sort == Sort::symbol) return value;
    if (sort == Sort::variable) return admit_variable(std::move(value));
    if (sort == Sort::string) return admit_string(std::move(value));
    if (sort == Sort::character) return admit_character(std::move(value));
    if (sort == Sort::integer) return admit_integer(std::move(value));
    if (sort == Sort::real) return admit_real(std::move(value));
    return admit_atom(std::move(value));
}

} // namespace quote::erlang::detail
