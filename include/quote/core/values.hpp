// C++ values on their way into and out of holes.
#pragma once

#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "quote/core/tree.hpp"

namespace quote {

QUOTE_API Ref digits_of(long long value);
QUOTE_API Ref digits_of(unsigned long long value);
/// The shortest digits that read back, with a dot or an exponent; or "nan", "inf", "-inf".
QUOTE_API Ref digits_of(double value);

namespace detail {

template <class T>
concept Stringy = std::is_convertible_v<const T&, std::string_view>;
template <class T>
concept Character = std::is_same_v<T, char> || std::is_same_v<T, char8_t> ||
    std::is_same_v<T, char16_t> || std::is_same_v<T, char32_t>;
template <class T>
concept Integer = std::is_integral_v<T> && !Character<T> && !std::is_same_v<T, bool>;
template <class T>
concept Range = !Stringy<T> && requires(T & range) {
    std::begin(range) != std::end(range);
};
template <class T>
concept Maybe = requires(T& value) {
    value.has_value(), *value;
};
template <class T>
using ContentOf = std::remove_cvref_t<decltype(*std::declval<T&>())>;
template <class T>
using ElementOf = std::remove_cvref_t<decltype(*std::begin(std::declval<T&>()))>;

enum class ValueType : std::uint8_t {
    tree,
    group,
    word,
    range,
    text,
    character,
    integer,
    real,
    flag,
    other
};

/// What a C++ type is to the language whose sorts are `Sort`.
template <class Sort, class T>
constexpr ValueType type_of() {
    using enum ValueType;
    if constexpr (TypedHandle<T>) {
        if (!std::is_same_v<typename T::Sort, Sort>) return other;
        if (T::field.shape == FieldInfo::list) return group;
        return std::is_base_of_v<Word<T::sort>, T> ? word : tree;
    } else if constexpr (Maybe<T>) {
        constexpr ValueType content = type_of<Sort, ContentOf<T>>();
        return content <= group ? group : content <= text ? range : other;
    } else if constexpr (Range<T>) {
        // An empty braced list has no type of its own.
        if (std::is_same_v<T, std::initializer_list<Ref>>) return range;
        constexpr ValueType element = type_of<Sort, ElementOf<T>>();
        return element <= text && element != range ? range : other;
    } else if constexpr (Stringy<T>) {
        return text;
    } else {
        if (std::is_same_v<T, bool> || std::is_same_v<T, Flag>) return flag;
        if (Character<T>) return character;
        if (Integer<T>) return integer;
        return std::is_floating_point_v<T> ? real : other;
    }
}

inline constexpr SortId no_sort = bare_text - 1;

/// The sort of the trees that a T is or holds.
template <class T>
constexpr SortId sort_of() {
    if constexpr (TypedHandle<T>) {
        return T::field.sort;
    } else if constexpr (Maybe<T>) {
        return sort_of<ContentOf<T>>();
    } else if constexpr (Range<T>) {
        return sort_of<ElementOf<T>>();
    } else {
        return Stringy<T> ? bare_text : no_sort;
    }
}

constexpr bool hole_takes(HoleId tag, ValueType type) {
    using enum ValueType;
    const bool is_text = type == text || type == word;
    switch (value_of(tag)) {
        case HoleValue::tree: return type == tree || type == group || is_text;
        case HoleValue::run: return type == range || type == group;
        case HoleValue::term: return type == tree;
        case HoleValue::path: return type == tree || is_text;
        case HoleValue::text:
        case HoleValue::comment: return is_text;
        case HoleValue::character: return type == character || type == integer || type == word;
        case HoleValue::integer: return type == integer || is_text;
        case HoleValue::real: return type == real || is_text;
        case HoleValue::flag: return type == flag;
    }
    return false;
}

QUOTE_API Ref character_of(long long code);
[[noreturn]] QUOTE_API void refuse_empty_handle();

/// What the slot of a hole holds for `value`.
template <class T>
Ref to_slot(T&& value, bool as_character = false) {
    using Plain = std::remove_cvref_t<T>;
    if constexpr (AnyHandle<Plain>) {
        if constexpr (Plain::field.shape == FieldInfo::one) {
            if (!value) refuse_empty_handle();
        }
        return Plain(std::forward<T>(value)).release();
    } else if constexpr (std::is_same_v<Plain, Ref>) {
        return value;
    } else if constexpr (Maybe<Plain>) {
        return value.has_value() ? to_slot(*value) : Ref();
    } else if constexpr (Range<T>) {
        std::vector<Ref> runs;
        if constexpr (requires { value.size(); }) runs.reserve(value.size());
        for (auto&& element : value)
            runs.push_back(to_slot(std::forward<decltype(element)>(element)));
        return Ref::of_runs(runs);
    } else if constexpr (Stringy<Plain>) {
        return Ref::of_text(value);
    } else if constexpr (std::is_same_v<Plain, bool>) {
        return Ref::of_flag(value);
    } else if constexpr (Character<Plain>) {
        return Ref::of_number(static_cast<std::make_unsigned_t<Plain>>(value));
    } else if constexpr (Integer<Plain>) {
        if (as_character) return character_of(static_cast<long long>(value));
        using Widest = std::conditional_t<std::is_signed_v<Plain>, long long, unsigned long long>;
        return digits_of(static_cast<Widest>(value));
    } else {
        return digits_of(static_cast<double>(value));
    }
}

/// What a hole bound, with what it takes to read that as a number.
struct Bound {
    const Language& language;
    SortId sort;
    const Ref& value;

    QUOTE_API bool read(long long& number) const;
    QUOTE_API bool read(unsigned long long& number) const;
    QUOTE_API bool read(double& number) const;
};

/// Sets `target` from what a hole bound, or returns false when that is no value of its type.
template <class T>
bool from_slot(const Bound& slot, T& target, bool as_character = false) {
    const Ref& bound = slot.value;
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, Flag>) {
        target = static_cast<bool>(bound);
        return true;
    } else if constexpr (TypedHandle<T>) {
        target = detail::unchecked<T>(bound);
        return holds<T>(bound);
    } else if constexpr (Maybe<T>) {
        return !bound || from_slot(slot, target.emplace());
    } else if constexpr (Range<T>) {
        for (const Ref& element : bound.elements()) {
            if (element.kind() == kinds::comment) continue;
            if (!from_slot({slot.language, slot.sort, element}, target.emplace_back()))
                return false;
        }
        return true;
    } else if constexpr (Stringy<T>) {
        static_assert(std::is_same_v<T, std::string>, "a match binds text to a std::string");
        target = bound.chars();
        return bound.is_text();
    } else if constexpr (std::is_floating_point_v<T>) {
        double value = 0;
        const bool read = slot.read(value);
        target = static_cast<T>(value);
        return read;
    } else {
        using Unsigned = std::conditional_t<Character<T>, std::make_unsigned_t<T>, T>;
        std::conditional_t<std::is_signed_v<Unsigned>, long long, unsigned long long> value = 0;
        if (as_character) {
            value = bound.number();
        } else if (!slot.read(value)) {
            return false;
        }
        target = static_cast<T>(value);
        return static_cast<Unsigned>(value) == value;
    }
}

} // namespace detail
} // namespace quote
