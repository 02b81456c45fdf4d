// Values as text, for the script's own conversions and for error messages.
#pragma once

#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>

#include "quote/core/source.hpp"
#include "script/program/shapes.hpp"

namespace quote::script {

/// A value of `Loc.t`.
struct Place final : Foreign {
    static constexpr std::string_view kind = "a location";

    explicit Place(Location at) : location(std::move(at)) {}
    std::string_view description() const override { return kind; }

    Location location;
};

/// Null when the value is something else.
template <class T>
T* foreign_cast(Value value) {
    if (!value.is_block(Key::Foreign)) return nullptr;
    auto* object = value[0].as_address<Foreign>();
    return typeid(*object) == typeid(T) ? static_cast<T*>(object) : nullptr;
}

inline bool is_exception(Value value) {
    return value.is_block(Key::Exception) || value.is_block(Key::ExceptionName);
}

/// `String.escaped` when `delimiter` is a double quote, and `Char.escaped` when it is a single one.
std::string escaped(std::string_view text, char delimiter);
/// As OCaml source, cut short if it is long.
std::string show(const Shapes& shapes, Value value);
/// Its kind and then itself: `the string "a"`.
std::string describe(const Shapes& shapes, Value value);
/// `Printexc.to_string`.
std::string exception_text(const Shapes& shapes, Value exception);
/// The text of an exception that holds only a string, and otherwise the whole exception.
std::string exception_message(const Shapes& shapes, Value exception);

} // namespace quote::script
