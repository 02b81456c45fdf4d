// Quotations whose text is a template argument, so that C++ checks their holes.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "quote/core/arguments.hpp"
#include "quote/core/error.hpp"
#include "quote/core/misuse.hpp"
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

/// Parses every quotation in the program, used yet or not, and returns how many there are. Throws
/// an Error that lists those that do not parse, and the calls that give a hole the wrong sort.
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

/// A call of a quotation, as check_templates sees it.
struct LazyCall {
    LazyTemplate* pattern;
    Use use;
    /// For each slot, the sort of its argument, or `no_sort`.
    const SortId* sorts;
    LazyCall* next = nullptr;

    QUOTE_API bool enlist() noexcept;
};

/// Rethrows the current Error, at the hole of `slot` if it has no place.
[[noreturn]] QUOTE_API void blame_hole(const Template& pattern, std::size_t slot);
/// Throws when a variable of `sort` could never take what the hole binds.
QUOTE_API void require_bindable(const Template& pattern, std::size_t slot, SortId sort);

/// What a match bound. `paired` has the index of each slot's variable.
struct Bindings {
    const Template& pattern;
    std::span<const Ref> slots;
    std::span<const std::size_t> paired;

    /// Sets all the variables, or none of them.
    template <class... Values>
    bool assign(Values&... variables) const {
        return [&](Values... values) {
            [[maybe_unused]] std::size_t index = 0;
            if (!(... && take(index++, values))) return false;
            (void(variables = std::move(values)), ...);
            return true;
        }(Values()...);
    }

    template <class T>
    bool take(std::size_t index, T& target) const {
        std::size_t slot = 0;
        while (paired[slot] != index) ++slot;
        const HoleValue value = value_of(pattern.holes()[slot].tag);
        if (value == HoleValue::comment) return true;
        const Bound bound{pattern.language(), pattern.position(slot).sort, slots[slot]};
        if (from_slot(bound, target, value == HoleValue::character)) return true;
        if constexpr (TypedHandle<T>) require_bindable(pattern, slot, T::field.sort);
        return false;
    }
};

template <class Target, std::size_t count>
constexpr std::array<NamedHole, count> list_holes(std::string_view text) {
    constexpr std::size_t shown_of_unclosed = 12;
    std::array<NamedHole, count> holes{};
    std::size_t next = 0;
    find_named_holes(text, 0, Target::step, Target::hole_tags, [&](const HoleSite& site) {
        const bool is_closed = site.end != std::string_view::npos;
        holes[next++] = {
            site.tag, is_closed ? site.name(text) : "",
            text.substr(site.begin, is_closed ? site.end - site.begin : shown_of_unclosed),
            is_closed};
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

template <std::size_t count>
struct Pairing {
    /// Each has one element to spare, so that it is never empty.
    std::size_t paired[count + 1] = {};
    SortId sorts[count + 1] = {};
    Verdict verdict;

    constexpr Pairing(std::span<const NamedHole> holes, std::span<const GivenValue> given, Use use)
        : verdict(pair_arguments(holes, given, use, paired)) {
        for (std::size_t slot = 0; slot < count; ++slot) {
            const HoleValue value = value_of(holes[slot].tag);
            const bool takes_trees = value <= HoleValue::path && value != HoleValue::term;
            sorts[slot] =
                takes_trees && paired[slot] < given.size() ? given[paired[slot]].sort : no_sort;
        }
    }
};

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
/// apart. Arguments go by name, or by position in the order in which the names first appear.
template <class Result, FixedString tag, TemplateText text>
class Quotation {
public:
    template <class... Arguments>
    Result operator()(Arguments&&... arguments) const {
        using This = Call<detail::Use::building, Arguments...>;
        if constexpr (This::is_sound) {
            static_cast<void>(This::enlisted);
            return detail::unchecked<Result>(build<This>(std::make_index_sequence<holes.size()>(),
                                                         detail::value_in(arguments)...));
        } else {
            return static_cast<void>(sizeof(typename decltype(This::misuse())::type)), Result();
        }
    }

    /// On success sets the variables, and otherwise leaves them as they were.
    template <class... Variables>
    bool match(const Ref& subject, Variables&&... variables) const {
        using This = Call<detail::Use::matching, Variables...>;
        if constexpr (This::is_sound) {
            static_cast<void>(This::enlisted);
            const Template& pattern = parsed();
            std::array<Ref, holes.size()> slots;
            return pattern.match(subject, slots) &&
                   detail::Bindings{pattern, slots, This::pairing.paired}.assign(
                       detail::value_in(variables)...);
        } else {
            return sizeof(typename decltype(This::misuse())::type) == 0;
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
    static inline constinit detail::LazyTemplate lazy{Syntax<Sort>::language, tag.view(), source,
                                                      text.file, text.line};
    static inline const bool enlisted = lazy.enlist();

    template <detail::Use use, class... Arguments>
    struct Call {
        static constexpr std::array<detail::GivenValue, sizeof...(Arguments)> given{
            detail::describe_argument<Sort, Arguments>()...};
        static constexpr detail::Pairing<holes.size()> pairing{holes, given, use};
        static constexpr bool is_sound = pairing.verdict.misuse == detail::Misuse::none;
        static inline constinit detail::LazyCall record{&lazy, use, pairing.sorts};
        static inline const bool enlisted = record.enlist();

        /// Names the struct whose message says what is wrong.
        static auto misuse() {
            using namespace detail;
            using std::type_identity;
            constexpr Verdict found = pairing.verdict;
            constexpr NamedHole hole = holes.empty() ? NamedHole() : holes.data()[found.slot];
            constexpr FixedString<hole.written.size() + 1> shown(hole.written);
            if constexpr (found.misuse == Misuse::unclosed_hole) {
                return type_identity<unclosed_hole<shown>>();
            } else if constexpr (found.misuse == Misuse::unknown_tag) {
                return type_identity<unknown_tag_in_hole<shown>>();
            } else if constexpr (found.misuse == Misuse::missing_argument) {
                return type_identity<missing_argument_for_hole<shown>>();
            } else {
                using Given =
                    ValueIn<std::tuple_element_t<found.argument, std::tuple<Arguments...>>>;
                constexpr std::string_view name = given[found.argument].name;
                if constexpr (found.misuse == Misuse::wrong_type) {
                    return type_identity<wrong_type_for_hole<shown, Given, value_of(hole.tag)>>();
                } else if constexpr (found.misuse == Misuse::no_variable) {
                    return type_identity<no_variable<Given>>();
                } else if constexpr (found.misuse == Misuse::mixed_arguments) {
                    return type_identity<mixed_arguments<found.argument>>();
                } else if constexpr (name.empty()) {
                    return type_identity<too_many_arguments<given.size()>>();
                } else {
                    return type_identity<
                        no_hole_for_argument<FixedString<name.size() + 1>(name)>>();
                }
            }
        }
    };

    template <class This, std::size_t... slots, class... Values>
    static Ref build(std::index_sequence<slots...> /*each*/, Values&... given) {
        const Template& pattern = parsed();
        std::array<Ref, holes.size()> values;
        std::size_t current = 0;
        try {
            (void(values[current = slots] =
                      convert<slots>(values, detail::nth<This::pairing.paired[slots]>(given...))),
             ...);
        } catch (const Error&) {
            detail::blame_hole(pattern, current);
        }
        return pattern.fill(values);
    }

    template <std::size_t slot, class Value>
    static Ref convert(const std::array<Ref, holes.size()>& earlier, Value& value) {
        constexpr std::size_t first = detail::first_namesake(holes, slot);
        constexpr HoleValue wanted = value_of(holes[slot].tag);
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
