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

/// For each slot, the index of its argument; for `$_$` in a match, the number of arguments.
QUOTE_API std::vector<std::size_t> pair_arguments(const Template& pattern,
                                                  std::span<const GivenValue> given, Use use);
QUOTE_API Ref character_of_digits(const Template& pattern, std::size_t slot, const Ref& digits);

} // namespace detail

/// A quotation whose text is known only at run time. What C++ would refuse in a Quotation, this
/// refuses with an Error.
template <class Result>
class RuntimeQuotation {
public:
    using Sort = typename Result::Sort;
    using Argument = RuntimeArgument<Sort>;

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
        for (const std::size_t index :
             detail::pair_arguments(pattern_, given, detail::Use::building_at_run_time)) {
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

    template <class... Arguments>
    Result operator()(Arguments&&... arguments) const {
        return fill({Argument(detail::describe_argument<Sort, Arguments>().name,
                              detail::value_in(arguments))...});
    }

    template <class... Variables>
    bool match(const Ref& subject, Variables&&... variables) const {
        static_assert((... && detail::describe_argument<Sort, Variables>().is_variable),
                      "a match binds its holes to variables that it can assign");
        const std::vector<detail::GivenValue> given{
            detail::describe_argument<Sort, Variables>()...};
        const auto paired = detail::pair_arguments(pattern_, given, detail::Use::matching);
        std::vector<Ref> slots(pattern_.holes().size());
        return pattern_.match(subject, slots) &&
               detail::Bindings{pattern_, slots, paired}.assign(detail::value_in(variables)...);
    }

    const Template& parsed() const { return pattern_; }

private:
    Template pattern_;
};

} // namespace quote
