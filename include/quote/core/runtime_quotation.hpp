#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/quotation.hpp"

namespace quote {

/// A value for a hole whose name is known only at run time. For `$term:`, pass an expression.
template <class Sort>
struct RuntimeArgument {
    std::string name;
    detail::ValueType type;
    Ref value;

    template <class T>
    RuntimeArgument(std::string_view hole, T&& given)
        : name(hole),
          type(detail::type_of<Sort, std::remove_cvref_t<T>>()),
          value(detail::to_slot(std::forward<T>(given))) {}
    template <FixedString hole, class T>
    RuntimeArgument(NamedValue<hole, T> named) : RuntimeArgument(hole.view(), named.value) {}
};

namespace detail {

struct GivenValue {
    std::string_view name;
    ValueType type;
};

/// For each slot, the index of its argument; for `$_$` in a match, the number of arguments.
QUOTE_API std::vector<std::size_t> pair_arguments(const Template& pattern,
                                                  std::span<const GivenValue> given, bool matching);
QUOTE_API Ref character_of_digits(const Template& pattern, std::size_t slot, const Ref& digits);

} // namespace detail

/// A quotation whose text is known only at run time. What C++ would refuse in a Quotation, this
/// refuses with an Error.
template <class Result>
class RuntimeQuotation {
public:
    using Argument = RuntimeArgument<typename Result::Sort>;

    RuntimeQuotation(std::string_view tag, const Source& text)
        : pattern_(Result::language(), tag, Location(text)) {
        if (pattern_.tag().root.sort != Result::field.sort) {
            throw Error(formatted("the tag {} does not give {}", tag,
                                  Result::language().sorts[Result::field.sort].name));
        }
    }
    RuntimeQuotation(std::string_view tag, std::string text)
        : RuntimeQuotation(tag, Source("<template>", std::move(text))) {}

    Result fill(const std::vector<Argument>& arguments) const {
        std::vector<detail::GivenValue> given;
        given.reserve(arguments.size());
        for (const Argument& argument : arguments) given.push_back({argument.name, argument.type});
        std::vector<Ref> slots;
        for (const std::size_t index : detail::pair_arguments(pattern_, given, false)) {
            const Argument& argument = arguments[index];
            const bool is_code =
                value_of(pattern_.holes()[slots.size()].tag) == HoleValue::character &&
                argument.type == detail::ValueType::integer;
            slots.push_back(
                is_code ? detail::character_of_digits(pattern_, slots.size(), argument.value)
                        : argument.value);
        }
        return detail::unchecked<Result>(pattern_.fill(slots));
    }

    template <FixedString... names, class... Values>
    Result operator()(NamedValue<names, Values>... arguments) const {
        return fill({Argument(std::move(arguments))...});
    }

    template <FixedString... names, class... Values>
    bool match(const Ref& subject, NamedValue<names, Values&>... variables) const {
        const std::vector<detail::GivenValue> given{
            detail::GivenValue{names.view(), detail::type_of<typename Result::Sort, Values>()}...};
        detail::pair_arguments(pattern_, given, true);
        std::vector<Ref> slots(pattern_.holes().size());
        return pattern_.match(subject, slots) && detail::assign(pattern_, slots, variables...);
    }

    const Template& parsed() const { return pattern_; }

private:
    Template pattern_;
};

} // namespace quote
