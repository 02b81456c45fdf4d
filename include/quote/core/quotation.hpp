// Quotations whose text is a template argument, so that C++ checks their holes.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/fixed_string.hpp"
#include "quote/core/template.hpp"
#include "quote/core/term.hpp"

namespace quote {

/// A template's text, and where in the C++ source it stands.
template <std::size_t size>
struct TemplateText : FixedString<size> {
    char file[256] = {};
    unsigned line;

    consteval TemplateText(const char (&literal)[size], const char* path = __builtin_FILE(),
                           unsigned first_line = __builtin_LINE())
        : FixedString<size>(literal), line(first_line) {
        for (std::size_t i = 0; i + 1 < sizeof file && path[i] != '\0'; ++i) file[i] = path[i];
    }
};

/// A hole's name with its value, or in a match with the variable that takes the value.
template <FixedString hole, class T>
struct NamedValue {
    using Value = std::remove_cvref_t<T>;
    static constexpr std::string_view name = hole.view();
    T&& value;
};

template <FixedString hole>
struct HoleName {
    template <class T>
    NamedValue<hole, T> operator=(T&& value) const { // NOLINT(misc-unconventional-assign-operator)
        return {std::forward<T>(value)};
    }
};

inline namespace literals {
template <FixedString hole>
constexpr HoleName<hole> operator""_h() {
    return {};
}
} // namespace literals

/// Parses every quotation in the program, used yet or not, and returns how many there are. Throws
/// an Error that lists those that do not parse.
QUOTE_API std::size_t check_templates();

namespace detail {

/// A quotation's text, which is parsed at its first use. It can be used before `main`.
struct LazyTemplate {
    const Language& (*language)();
    std::string_view tag;
    std::string_view text;
    const char* file;
    unsigned line;
    const Template* parsed = nullptr;
    LazyTemplate* next = nullptr;

    const Template& get() {
        const Template* known = __atomic_load_n(&parsed, __ATOMIC_ACQUIRE);
        return known != nullptr ? *known : parse();
    }
    QUOTE_API const Template& parse();
    /// Makes it known to check_templates.
    QUOTE_API bool enlist() noexcept;
};

/// Rethrows the current Error, at the hole of `slot` if it has no place.
[[noreturn]] QUOTE_API void blame_hole(const Template& pattern, std::size_t slot);
/// Throws when a variable of `sort` could never take what the hole binds.
QUOTE_API void require_bindable(const Template& pattern, std::size_t slot, SortId sort);

template <class T>
bool take(const Template& pattern, std::string_view name, std::span<const Ref> slots, T& target) {
    const std::size_t slot = pattern.slot_of(name);
    const HoleValue value = value_of(pattern.holes()[slot].tag);
    if (value == HoleValue::comment) return true;
    const Bound bound{pattern.language(), pattern.position(slot).sort, slots[slot]};
    if (from_slot(bound, target, value == HoleValue::character)) return true;
    if constexpr (TypedHandle<T>) require_bindable(pattern, slot, T::field.sort);
    return false;
}

/// Sets all the variables from what the holes bound, or none of them.
template <class... Variables>
bool assign([[maybe_unused]] const Template& pattern, [[maybe_unused]] std::span<const Ref> slots,
            Variables&... variables) {
    return [&](typename Variables::Value... values) {
        if (!(... && take(pattern, Variables::name, slots, values))) return false;
        (void(variables.value = std::move(values)), ...);
        return true;
    }(typename Variables::Value()...);
}

template <auto>
inline constexpr bool never = false;

// Each of these shows the hole's name in the compiler's message.
template <FixedString hole>
struct missing_argument_for_hole {
    static_assert(never<hole>, "this hole has no argument");
};
template <FixedString hole>
struct no_hole_for_argument {
    static_assert(never<hole>,
                  "the template has no hole of this name, or the argument is given twice");
};
template <FixedString hole, class Given>
struct wrong_type_for_hole {
    static_assert(never<hole>, "this hole does not take this type");
};
template <FixedString hole>
struct unknown_tag_in_hole {
    static_assert(never<hole>, "this language has no such hole tag");
};
template <FixedString hole>
struct unclosed_hole {
    static_assert(never<hole>,
                  "a hole does not close after its name; a literal dollar is written $$");
};

struct NamedHole {
    HoleId tag = untagged;
    std::size_t begin = 0;
    std::size_t size = 0;
    bool closed = true;
    /// The whole of `$tag:name$`.
    std::size_t outer_begin = 0;
    std::size_t outer_size = 0;
};

template <class Target, std::size_t count>
constexpr std::array<NamedHole, count> list_holes(std::string_view text) {
    std::array<NamedHole, count> holes{};
    std::size_t next = 0;
    find_named_holes(text, 0, Target::step, Target::hole_tags, [&](HoleSite site) {
        const bool closed = site.end != std::string_view::npos;
        if (!closed) site.end = site.body + 1;
        std::size_t begin = site.body;
        while (closed && is_blank(text[begin])) ++begin;
        holes[next++] = {site.tag,
                         begin,
                         site.name(text).size(),
                         closed,
                         site.begin,
                         text.substr(site.begin, closed ? site.end - site.begin : 12).size()};
    });
    return holes;
}

template <class Target>
constexpr std::size_t count_holes(std::string_view text) {
    std::size_t count = 0;
    find_named_holes(text, 0, Target::step, Target::hole_tags,
                     [&](const HoleSite& /*site*/) { ++count; });
    return count;
}

template <class... Arguments>
constexpr std::size_t argument_index([[maybe_unused]] std::string_view name) {
    std::size_t index = 0;
    static_cast<void>(((Arguments::name != name && ++index > 0) && ...));
    return index;
}

template <std::size_t index, class First, class... Rest>
constexpr auto& nth(First& first, Rest&... rest) {
    if constexpr (index == 0) {
        return first;
    } else {
        return nth<index - 1>(rest...);
    }
}

} // namespace detail

/// What each tag of a language is, given its text. Calling it builds a Result; `match` takes one
/// apart.
template <class Result, FixedString tag, TemplateText text>
class Quotation {
public:
    template <FixedString... names, class... Values>
    Result operator()(NamedValue<names, Values>... arguments) const {
        if constexpr (check<false, NamedValue<names, Values>...>(each_hole)) {
            return detail::unchecked<Result>(build(each_hole, arguments...));
        }
    }

    /// On success sets the variables, and otherwise leaves them as they were.
    template <FixedString... names, class... Values>
    bool match(const Ref& subject, NamedValue<names, Values>... variables) const {
        static_assert((... && (std::is_lvalue_reference_v<Values> &&
                               !std::is_const_v<std::remove_reference_t<Values>>)),
                      "a match binds its holes to variables that it can assign");
        if constexpr (check<true, NamedValue<names, Values>...>(each_hole)) {
            const Template& pattern = parsed();
            std::array<Ref, holes.size()> slots;
            return pattern.match(subject, slots) && detail::assign(pattern, slots, variables...);
        }
    }

    static const Template& parsed() {
        static_cast<void>(enlisted);
        return lazy.get();
    }

private:
    using Sort = typename Result::Sort;

    static constexpr std::string_view source = text.view();
    static constexpr auto holes =
        detail::list_holes<Notation<Sort>, detail::count_holes<Notation<Sort>>(source)>(source);
    static constexpr std::make_index_sequence<holes.size()> each_hole{};
    static inline constinit detail::LazyTemplate lazy{Syntax<Sort>::language, tag.view(), source,
                                                      text.file, text.line};
    static inline const bool enlisted = lazy.enlist();

    static constexpr std::string_view name_at(std::size_t slot) {
        return source.substr(holes[slot].begin, holes[slot].size);
    }
    static constexpr std::size_t first_slot(std::string_view name) {
        std::size_t slot = 0;
        while (slot < holes.size() && name_at(slot) != name) ++slot;
        return slot;
    }

    template <bool matching, class... Arguments, std::size_t... slots>
    static constexpr bool check(std::index_sequence<slots...> /*each*/) {
        return (... && check_hole<matching, slots, Arguments...>()) &&
               (... && check_argument<Arguments, Arguments...>());
    }

    template <bool matching, std::size_t slot, class... Arguments>
    static constexpr bool check_hole() {
        constexpr detail::NamedHole hole = holes[slot];
        constexpr FixedString<hole.outer_size + 1> shown(source.substr(hole.outer_begin));
        constexpr std::size_t index = detail::argument_index<Arguments...>(name_at(slot));
        if constexpr (!hole.closed) {
            return sizeof(detail::unclosed_hole<shown>) == 0;
        } else if constexpr (hole.tag == unknown_tag) {
            return sizeof(detail::unknown_tag_in_hole<shown>) == 0;
        } else if constexpr (matching && name_at(slot) == "_") {
            return true;
        } else if constexpr (index == sizeof...(Arguments)) {
            return sizeof(detail::missing_argument_for_hole<shown>) == 0;
        } else {
            using Given = typename std::tuple_element_t<index, std::tuple<Arguments...>>::Value;
            constexpr bool takes =
                value_of(hole.tag) == HoleValue::term
                    ? !matching
                    : detail::hole_takes(hole.tag, detail::type_of<Sort, Given>());
            if constexpr (!takes) return sizeof(detail::wrong_type_for_hole<shown, Given>) == 0;
            return true;
        }
    }

    template <class Argument, class... All>
    static constexpr bool check_argument() {
        if constexpr (first_slot(Argument::name) == holes.size() ||
                      (... + (All::name == Argument::name ? 1 : 0)) > 1) {
            constexpr FixedString<Argument::name.size() + 1> shown(Argument::name);
            return sizeof(detail::no_hole_for_argument<shown>) == 0;
        }
        return true;
    }

    template <std::size_t... slots, class... Arguments>
    static Ref build(std::index_sequence<slots...> /*each*/, Arguments&... arguments) {
        const Template& pattern = parsed();
        std::array<Ref, holes.size()> values;
        std::size_t current = 0;
        try {
            (void(values[current = slots] = convert<slots>(values, arguments...)), ...);
        } catch (const Error&) {
            detail::blame_hole(pattern, current);
        }
        return pattern.fill(values);
    }

    template <std::size_t slot, class... Arguments>
    static Ref convert(const std::array<Ref, holes.size()>& earlier, Arguments&... arguments) {
        constexpr std::size_t first = first_slot(name_at(slot));
        constexpr HoleValue wanted = value_of(holes[slot].tag);
        auto& value =
            detail::nth<detail::argument_index<Arguments...>(name_at(slot))>(arguments...).value;
        if constexpr (first < slot && value_of(holes[first].tag) == wanted) {
            return earlier[first]; // A range may allow only one pass.
        } else if constexpr (wanted == HoleValue::term) {
            return detail::to_term<Sort>(value);
        } else {
            return detail::to_slot(value, wanted == HoleValue::character);
        }
    }
};

} // namespace quote
