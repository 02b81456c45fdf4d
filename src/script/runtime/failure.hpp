// How native code stops a script. A quote::Error thrown while a script runs is a fault that the
// script cannot catch, and the machine adds the script's place to it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "script/runtime/value.hpp"

namespace quote::script {

/// The exceptions that native code and the compiler raise.
enum class Builtin : std::uint8_t {
    Failure,
    InvalidArgument,
    NotFound,
    EndOfFile,
    DivisionByZero,
    SysError,
    StackOverflow,
    OutOfMemory,
    MatchFailure,
    AssertFailure,
    Located,
};

/// Becomes an OCaml exception, which the script can catch.
struct Raised {
    Builtin exception;
    /// The argument, if the exception takes one.
    std::string text;
};

/// Thrown by `exit`.
struct Exited {
    int status = 0;
};

[[noreturn]] void fail_with(std::string message);
[[noreturn]] void invalid_argument(std::string message);
/// `expected` is a phrase such as "a string".
[[noreturn]] void wrong_kind(std::string_view expected, Value found);

} // namespace quote::script
