// `$term:`: a whole C++ value as a literal.
//
// A language's `Syntax<Sort>::Terms` has these static functions, which take what the slot of a
// hole would hold and return an expression:
//     integer(digits)  real(digits)  string(text)  character(code)  boolean(flag)
//     none()  some(value)  list(run)  tuple(run)  map(keys, values)
// and `using Result`, its type of expressions.
#pragma once

#include <boost/pfr/core.hpp>
#include <type_traits>
#include <utility>
#include <vector>

#include "quote/core/values.hpp"

namespace quote {

/// Specialise this to give a type of your own a literal. Its `operator()` returns an expression,
/// or any other value that `$term:` takes. `Expr` is the target's type of expressions.
template <class T, class Expr>
struct Term;

namespace detail {

template <class Sort, class T>
Ref to_term(T&& value) {
    using Terms = typename Syntax<Sort>::Terms;
    using Plain = std::remove_cvref_t<T>;
    constexpr ValueType type = type_of<Sort, Plain>();
    const auto tuple = [](const auto&... parts) {
        return Terms::tuple(run_of(Ref(), to_term<Sort>(parts)...));
    };
    if constexpr (requires { Term<Plain, typename Terms::Result>{}(value); }) {
        return to_term<Sort>(Term<Plain, typename Terms::Result>{}(value));
    } else if constexpr (type == ValueType::tree) {
        return to_slot(value);
    } else if constexpr (type == ValueType::text) {
        return Terms::string(to_slot(value));
    } else if constexpr (type == ValueType::character) {
        return Terms::character(to_slot(value));
    } else if constexpr (type == ValueType::integer) {
        return Terms::integer(to_slot(value));
    } else if constexpr (type == ValueType::real) {
        return Terms::real(to_slot(value));
    } else if constexpr (type == ValueType::flag) {
        return Terms::boolean(to_slot(value));
    } else if constexpr (std::is_enum_v<Plain>) {
        return to_term<Sort>(+static_cast<std::underlying_type_t<Plain>>(value));
    } else if constexpr (Maybe<Plain>) {
        return value.has_value() ? Terms::some(to_term<Sort>(*value)) : Terms::none();
    } else if constexpr (Range<T> && requires { typename Plain::mapped_type; }) {
        std::vector<Ref> keys;
        std::vector<Ref> values;
        for (const auto& [key, mapped] : value) {
            keys.push_back(to_term<Sort>(key));
            values.push_back(to_term<Sort>(mapped));
        }
        return Terms::map(Ref::of_runs(keys), Ref::of_runs(values));
    } else if constexpr (Range<T>) {
        using Element = std::iter_value_t<decltype(std::begin(value))>;
        std::vector<Ref> elements;
        for (const Element& element : value) elements.push_back(to_term<Sort>(element));
        return Terms::list(Ref::of_runs(elements));
    } else if constexpr (requires { std::tuple_size<Plain>::value; }) {
        return std::apply(tuple, value);
    } else {
        static_assert(std::is_aggregate_v<Plain>,
                      "$term: does not know this type; specialise quote::Term for it");
        return std::apply(tuple, boost::pfr::structure_tie(value));
    }
}

} // namespace detail
} // namespace quote
