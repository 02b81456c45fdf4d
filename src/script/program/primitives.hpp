// The library's functions that are an instruction or two, and so are expanded where they are
// applied.
#pragma once

#include <span>
#include <string_view>

#include "script/program/bytecode.hpp"

namespace quote::script {

enum class Whereabouts : std::uint8_t { File, Line, Position, Text, Module, Function };

struct Primitive {
    enum Form : std::uint8_t {
        Operation,
        /// The operation with `number` as its second operand.
        WithNumber,
        Negate,
        Compare,
        Swapped,
        Negated,
        /// The lesser operand or, if `number` is set, the greater.
        Choose,
        Not,
        And,
        Or,
        NewReference,
        Read,
        Write,
        /// Of a list that the library is still building.
        SetTail,
        /// Adds `number` to a reference.
        Step,
        /// Takes part `number` of a pair.
        Part,
        Ignore,
        ApplyTo,
        PipeInto,
        /// The Whereabouts `number` of its own place; with an operand, a pair of both.
        Place,
    };

    std::string_view module;
    std::string_view name;
    std::size_t arity;
    Form form;
    Op op = Op::Halt;
    int number = 0;

    bool short_circuits() const { return form == And || form == Or; }
};

std::span<const Primitive> primitives();

} // namespace quote::script
