// Values on their way into a hole.
#pragma once

#include <charconv>
#include <cmath>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/hooks/convert.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

inline Ref checked_atom(Ref text) {
    if (!text.is_text()) refuse(Sort::atom, text);
    if (erlang::is_atom(text.chars())) return text;
    throw Error(
        formatted("{} cannot be an atom, which holds at most 255 Unicode characters; to_atom makes "
                  "one of any text",
                  quote::quoted(text.chars())));
}

inline Ref checked_variable(Ref text) {
    if (!text.is_text()) refuse(Sort::variable, text);
    if (erlang::is_var(text.chars())) return text;
    throw Error(formatted("{} is not a variable's name; to_var makes one of any text",
                          quote::quoted(text.chars())));
}

inline Ref checked_string(Ref text) {
    if (!text.is_text()) refuse(Sort::string, text);
    if (lexical::is_text(text.chars())) return text;
    throw Error(
        formatted("{} is not Unicode text that an Erlang string can hold; $bin: takes any bytes",
                  quote::quoted(text.chars())));
}

inline Ref checked_character(Ref code) {
    if (code.chars().size() != sizeof(std::uint32_t)) refuse(Sort::character, code);
    if (lexical::is_character(code.number())) return code;
    throw Error(
        formatted("{} is not the code of a character that Erlang can write", code.number()));
}

inline bool is_number(std::string_view digits, bool is_float) {
    if (!is_digit(byte_at(digits, 0))) return false;
    const NumberShape shape = number_shape(digits, 0);
    return shape.fault == nullptr && shape.end == digits.size() && shape.is_float == is_float;
}

/// The digits may start with a minus, and a float's may be spelled as in C++: `1e+20`.
inline Ref checked_digits(Ref given, bool is_float) {
    const std::string_view digits = given.chars();
    double value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool is_erlang = is_number(digits.substr(digits.starts_with('-') ? 1 : 0), is_float);
    const bool is_untidy = !is_erlang || digits.find('e') != std::string_view::npos;
    if (is_float && is_untidy && fault == std::errc() && end == digits.data() + digits.size()) {
        if (!std::isfinite(value)) throw Error(formatted("Erlang has no float for {}", digits));
        return Ref::of_text(float_digits(value));
    }
    if (is_erlang) return given;
    throw Error(formatted("{}{}", quote::quoted(digits),
                          is_float ? " is not a float" : " is not an integer"));
}

template <class Number>
Ref signed_number(const Ref& digits, Sort sort) {
    if (!digits.chars().starts_with('-')) return make<Number>(digits);
    Ref number = make<Number>(Ref::of_text(digits.chars().substr(1)));
    if (sort != Sort::type) return make<Prefix>(Ref::of_text("-"), std::move(number));
    return std::is_same_v<Number, Float> ? number
                                         : make<PrefixType>(Ref::of_text("-"), std::move(number));
}

/// `"text"`, `"tëxt"/utf8`, or for other bytes `"\xFF"`.
inline Ref segment_of_bytes(const Ref& bytes) {
    if (!bytes.is_text()) refuse(Sort::string, bytes);
    const std::string_view text = bytes.chars();
    if (!lexical::is_text(text)) return make<String>(Ref::of_text(as_unicode(text)));
    if (count_code_points(text) == text.size()) return make<String>(bytes);
    return make<TypedSegment>(make<String>(bytes), Ref(), make<BitType>(Ref::of_text("utf8")));
}

inline Ref literal(HoleTag tag, Sort sort, Ref value) {
    switch (tag) {
        case HoleTag::atom: return make<Atom>(checked_atom(std::move(value)));
        case HoleTag::var: return make<Var>(checked_variable(std::move(value)));
        case HoleTag::str: return make<String>(checked_string(std::move(value)));
        case HoleTag::chr: return make<Char>(checked_character(std::move(value)));
        case HoleTag::boolean: return make_atom(value ? "true" : "false");
        case HoleTag::integer:
            return signed_number<Integer>(checked_digits(std::move(value), false), sort);
        case HoleTag::flo:
            return signed_number<Float>(checked_digits(std::move(value), true), sort);
        case HoleTag::bin:
            if (sort == Sort::segment) return segment_of_bytes(value);
            return make<Binary>(value.is_text() && value.chars().empty() ? Ref()
                                                                         : segment_of_bytes(value));
        default: return value;
    }
}

/// Where only a name or a text can stand.
inline Ref admit_word(HoleTag tag, Sort sort, Ref value) {
    if (fits(value, sort)) return value;
    const bool is_variable =
        sort == Sort::variable || (sort == Sort::macro_name && !is_any<Atom>(value));
    if (is_variable ? is_any<Var>(value) : is_any<Atom>(value) && sort <= Sort::macro_name) {
        return value.fields()[0];
    }
    if (!value.is_text() || (tag != HoleTag::none && tag != HoleTag::list)) refuse(sort, value);
    switch (sort) {
        case Sort::variable: return checked_variable(std::move(value));
        case Sort::symbol: return value;
        case Sort::string: return checked_string(std::move(value));
        case Sort::character: return checked_character(std::move(value));
        case Sort::integer:
        case Sort::real: return checked_digits(std::move(value), sort == Sort::real);
        default: return checked_atom(std::move(value));
    }
}

/// What to do about a value that a place of this sort cannot take, or null.
inline const char* advice_for(const Ref& value, Sort sort) {
    if (is_any<CaseClause>(value) && sort == Sort::catch_clause) {
        return "a clause of an if cannot catch; write one with erl.catch_clause";
    }
    if (is_any<CaseClause>(value) && (sort == Sort::fun_clause || sort == Sort::form_part)) {
        return "this is a clause of a case; write one for here with erl.fun_clause";
    }
    if (is_any<FunctionClause>(value) && sort == Sort::form) {
        return "this is a function's clause; a full stop after the hole makes a function";
    }
    return nullptr;
}

inline Ref admit(HoleTag tag, SortId sort_id, Ref value) {
    const auto sort = static_cast<Sort>(sort_id);
    value = literal(tag, sort, std::move(value));
    if (sort >= Sort::atom) return admit_word(tag, sort, std::move(value));
    if (fits(value, sort)) return value;
    const bool is_name = value.is_text() || is_any<Atom>(value);
    if (is_name && (sort == Sort::field || sort == Sort::bit_type)) {
        Ref name = admit_word(HoleTag::none, Sort::atom, std::move(value));
        return sort == Sort::field ? make<RecordField>(std::move(name))
                                   : make<BitType>(std::move(name));
    }
    if (Ref run = converted(value, sort)) return run;
    if (sort == Sort::replacement && value && all_are(value, is_any<CaseClause>)) {
        return make<Clauses>(std::move(value));
    }
    if (const char* advice = advice_for(value, sort)) throw Error(advice);
    if (value.is_text() && (sort <= Sort::type || sort >= Sort::conjunction)) {
        throw Error(
            formatted("expected {}, but got {}; say what it is with $atom:, $var:, $str: or $bin:",
                      language().sorts[sort_id].name, describe(value)));
    }
    refuse(sort, value);
}

} // namespace quote::erlang::detail
