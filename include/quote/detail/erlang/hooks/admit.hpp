// Values on their way into a hole.
#pragma once

#include <type_traits>

#include "quote/detail/erlang/hooks/convert.hpp"
#include "quote/detail/erlang/hooks/words.hpp"

namespace quote::erlang::detail {

/// A minus is an operator, as it is to the compiler.
template <class Number>
Ref signed_number(const Ref& digits, Sort sort) {
    if (!digits.chars().starts_with('-')) return make({}, Number{.digits = trust(digits)});
    Ref number = make({}, Number{.digits = trust(Ref::of_text(digits.chars().substr(1)))});
    const Symbol minus = trust(Ref::of_text("-"));
    if (sort != Sort::type) return make({}, Prefix{.symbol = minus, .operand = trust(number)});
    // No type holds a float, so its field will refuse it.
    if (std::is_same_v<Number, Float>) return number;
    return make({}, PrefixType{.symbol = minus, .operand = trust(number)});
}

/// `"text"`, `"tëxt"/utf8`, or for other bytes `"\xFF"`.
inline Ref segment_of_bytes(const Ref& bytes) {
    if (!bytes.is_text()) refuse(Sort::string, bytes);
    const std::string_view text = bytes.chars();
    if (!lexical::is_text(text)) {
        return make({}, String{.value = trust(Ref::of_text(as_unicode(text)))});
    }
    Ref string = make({}, String{.value = trust(bytes)});
    if (count_code_points(text) == text.size()) return string;
    const Ref utf8 = make({}, BitType{.name = trust(Ref::of_text("utf8"))});
    return make({}, TypedSegment{.value = trust(string), .types = trust(utf8)});
}

inline Ref binary_of_bytes(const Ref& bytes) {
    if (bytes.is_text() && bytes.chars().empty()) return make({}, Binary{});
    return make({}, Binary{.segments = trust(segment_of_bytes(bytes))});
}

/// The node that a hole of this tag makes of `value`.
inline Ref literal(HoleTag tag, Sort sort, Ref value) {
    switch (tag) {
        case HoleTag::atom: return make({}, Atom{.name = trust(admit_atom(std::move(value)))});
        case HoleTag::var: return make({}, Var{.name = trust(admit_variable(std::move(value)))});
        case HoleTag::str: return make({}, String{.value = trust(admit_string(std::move(value)))});
        case HoleTag::chr: return make({}, Char{.code = trust(admit_character(std::move(value)))});
        case HoleTag::boolean: return make_atom(value ? "true" : "false");
        case HoleTag::integer: return signed_number<Integer>(admit_integer(std::move(value)), sort);
        case HoleTag::flo: return signed_number<Float>(admit_real(std::move(value)), sort);
        case HoleTag::bin:
            return sort == Sort::segment ? segment_of_bytes(value) : binary_of_bytes(value);
        case HoleTag::none:
        case HoleTag::list:
        case HoleTag::term:
        case HoleTag::comment:
        case HoleTag::doc: break;
    }
    return value;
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

inline Ref admit_tree(Sort sort, Ref value) {
    if (is_of(sort, value)) return value;
    const bool is_name = value.is_text() || is_any<Atom>(value);
    if (is_name && (sort == Sort::field || sort == Sort::bit_type)) {
        const Trusted name = trust(admit_word(HoleTag::none, Sort::atom, std::move(value)));
        return sort == Sort::field ? make({}, RecordField{.name = name})
                                   : make({}, BitType{.name = name});
    }
    if (Ref run = converted(value, sort)) return run;
    if (const char* advice = advice_for(value, sort)) throw Error(advice);
    if (value.is_text() && (sort <= Sort::type || sort >= Sort::conjunction)) {
        throw Error(
            formatted("expected {}, but got {}; say what it is with $atom:, $var:, $str: or $bin:",
                      language().sorts[static_cast<SortId>(sort)].name, describe(value)));
    }
    refuse(sort, value);
}

inline Ref admit_value(HoleId tag_id, SortId sort_id, Ref value) {
    const auto tag = static_cast<HoleTag>(tag_id);
    const auto sort = static_cast<Sort>(sort_id);
    value = literal(tag, sort, std::move(value));
    return sort < Sort::atom ? admit_tree(sort, std::move(value))
                             : admit_word(tag, sort, std::move(value));
}

inline bool converts(HoleId /*tag*/, SortId from_id, SortId to_id) {
    using enum Sort;
    const auto to = static_cast<Sort>(to_id);
    const auto is_for = [&](auto... sorts) { return (... || (to == sorts)); };
    if (from_id == bare_text) return is_for(field, bit_type);
    const auto from = static_cast<Sort>(from_id);
    const bool is_for_name = to >= atom && to <= macro_name;
    if (from == expr) return is_for_name || is_for(field, bit_type);
    if (from == type) return is_for_name || to == signature;
    if (from == clause) return is_for(catch_clause, fun_clause, replacement);
    return (from == form && to == fun_clause) || (from == field && to == type_field);
}

} // namespace quote::erlang::detail
