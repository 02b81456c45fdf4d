// How native code stops a script. A quote::Error thrown while a script runs is a fault that the
// script cannot catch, and the machine adds the script's place to it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "script/program/shapes.hpp"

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
    UndefinedModule,
    Located,
};

struct BuiltinException {
    Builtin exception;
    std::string_view module;
    std::string_view name;
    std::size_t arity;
    /// The number by which OCaml hashes and orders it.
    Int serial;
};

/// In the order of Builtin.
inline constexpr std::array<BuiltinException, 12> builtin_exceptions{{
    {Builtin::Failure, "Stdlib", "Failure", 1, -3},
    {Builtin::InvalidArgument, "Stdlib", "Invalid_argument", 1, -4},
    {Builtin::NotFound, "Stdlib", "Not_found", 0, -7},
    {Builtin::EndOfFile, "Stdlib", "End_of_file", 0, -5},
    {Builtin::DivisionByZero, "Stdlib", "Division_by_zero", 0, -6},
    {Builtin::SysError, "Stdlib", "Sys_error", 1, -2},
    {Builtin::StackOverflow, "Stdlib", "Stack_overflow", 0, -9},
    {Builtin::OutOfMemory, "Stdlib", "Out_of_memory", 0, -1},
    {Builtin::MatchFailure, "Stdlib", "Match_failure", 1, -8},
    {Builtin::AssertFailure, "Stdlib", "Assert_failure", 1, -11},
    {Builtin::UndefinedModule, "Stdlib", "Undefined_recursive_module", 1, -12},
    {Builtin::Located, "Loc", "Exc_located", 2, -13},
}};

/// Becomes an OCaml exception, which the script can catch.
struct Raised {
    Builtin exception;
    /// The argument, if the exception takes one.
    std::string text;
};

/// A fault that is worded where it is caught, since showing a value takes its program's shapes. It
/// must be caught before the next collection.
struct WrongKind {
    std::string expected;
    Value found;
    std::string_view advice = {};

    std::string message(const Shapes& shapes) const;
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
