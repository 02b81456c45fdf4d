// How the arguments of a quotation are paired with its holes, by name or by position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "quote/core/fixed_string.hpp"
#include "quote/core/values.hpp"

namespace quote {

/// A hole's name with its value, or in a match with the variable that takes the value.
template <FixedString hole, class T>
struct NamedValue {
    using Given = T;
    static constexpr std::string_view hole_name = hole.view();
    T&& value;
};

template <FixedString hole>
struct HoleName {
    // NOLINTBEGIN(misc-unconventional-assign-operator)
    template <class T>
    NamedValue<hole, T> operator=(T&& value) const {
        return {std::forward<T>(value)};
    }
    template <class Element = Ref>
    NamedValue<hole, std::initializer_list<Element>> operator=(
        std::initializer_list<Element>&& elements) const {
        return {std::move(elements)};
    }
    // NOLINTEND(misc-unconventional-assign-operator)
};

inline namespace literals {
/// It is const, or `= {}` could mean to assign another HoleName.
template <FixedString hole>
constexpr const HoleName<hole> operator""_h() { // NOLINT(readability-const-return-type)
    return {};
}
} // namespace literals

namespace detail {

template <class Argument>
concept Named = requires {
    std::remove_cvref_t<Argument>::hole_name;
};

template <class Argument>
constexpr auto& value_in(Argument& argument) {
    if constexpr (Named<Argument>) {
        return argument.value;
    } else {
        return argument;
    }
}

template <class Argument>
using ValueIn = std::remove_cvref_t<decltype(value_in(std::declval<Argument&>()))>;

struct NamedHole {
    HoleId tag = untagged;
    std::string_view name{};
    /// The whole of `$tag:name$`.
    std::string_view written{};
    bool is_closed = true;
};

struct GivenValue {
    /// Empty for one that is given by position.
    std::string_view name{};
    ValueType type = ValueType::other;
    SortId sort = no_sort;
    bool is_variable = false;
};

/// `Argument` is as a forwarding reference deduces it.
template <class Sort, class Argument>
constexpr GivenValue describe_argument() {
    if constexpr (Named<Argument>) {
        using Pair = std::remove_cvref_t<Argument>;
        GivenValue given = describe_argument<Sort, typename Pair::Given>();
        given.name = Pair::hole_name;
        return given;
    } else {
        using Value = std::remove_cvref_t<Argument>;
        return {.type = type_of<Sort, Value>(),
                .sort = sort_of<Value>(),
                .is_variable = std::is_same_v<Argument, Value&>};
    }
}

enum class Use : std::uint8_t {
    building,
    /// `$term:` then takes only what is an expression already.
    building_at_run_time,
    matching,
};

enum class Misuse : std::uint8_t {
    none,
    unclosed_hole,
    unknown_tag,
    mixed_arguments,
    missing_argument,
    spare_argument,
    wrong_type,
    no_variable,
};

struct Verdict {
    Misuse misuse = Misuse::none;
    std::size_t slot = 0;
    std::size_t argument = 0;
};

/// The first hole that has the name of the one at `slot`.
constexpr std::size_t first_namesake(std::span<const NamedHole> holes, std::size_t slot) {
    std::size_t first = 0;
    while (holes[first].name != holes[slot].name) ++first;
    return first;
}

constexpr bool hole_takes(HoleId tag, const GivenValue& given, Use use) {
    const bool is_term = value_of(tag) == HoleValue::term;
    if (is_term && use != Use::building_at_run_time) return use == Use::building;
    return hole_takes(tag, given.type);
}

/// Sets `paired[slot]` to the index of each hole's argument; for `$_$` in a match, to their number.
constexpr Verdict pair_arguments(std::span<const NamedHole> holes,
                                 std::span<const GivenValue> given, Use use,
                                 std::span<std::size_t> paired) {
    const bool by_position = !given.empty() && given[0].name.empty();
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (given[index].name.empty() != by_position) return {Misuse::mixed_arguments, 0, index};
        if (use == Use::matching && !given[index].is_variable)
            return {Misuse::no_variable, 0, index};
    }
    std::size_t next = 0;
    for (std::size_t slot = 0; slot < holes.size(); ++slot) {
        const NamedHole& hole = holes[slot];
        if (!hole.is_closed) return {Misuse::unclosed_hole, slot};
        if (hole.tag == unknown_tag) return {Misuse::unknown_tag, slot};
        std::size_t& index = paired[slot] = given.size();
        if (use == Use::matching && hole.name == "_") continue;
        if (by_position) {
            const std::size_t first = first_namesake(holes, slot);
            index = first < slot ? paired[first] : next++;
        } else {
            for (index = 0; index < given.size() && given[index].name != hole.name;) ++index;
        }
        if (index == given.size()) return {Misuse::missing_argument, slot};
        if (!hole_takes(hole.tag, given[index], use)) return {Misuse::wrong_type, slot, index};
    }
    for (std::size_t index = 0; index < given.size(); ++index) {
        std::size_t slot = 0;
        while (slot < holes.size() && paired[slot] != index) ++slot;
        if (slot == holes.size()) return {Misuse::spare_argument, 0, index};
    }
    return {};
}

} // namespace detail
} // namespace quote
