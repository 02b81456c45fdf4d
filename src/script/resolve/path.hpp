// Where a name leads. Every binder has a Path of its own, so two uses mean the same variable
// exactly when their paths have the same address, or are the same member of the same module.
#pragma once

#include <cstdint>
#include <variant>

#include "script/program/primitives.hpp"
#include "script/program/symbols.hpp"

namespace quote::script {

enum class Space : std::uint8_t { Value, Constructor, Field, Type, Module, ModuleType };

struct Name {
    Space space = Space::Value;
    Symbol symbol{};
};

struct Path;
struct Unit;

namespace origin {

/// By a pattern, an item or a functor's parameter. What `open` and `include` take has no name.
struct Declared {};
/// Written `M.x`, or `x` after `open M`.
struct Member {
    const Path* module;
    /// Set if the module's signature does not list its members: what the name means if it lacks it.
    const Path* otherwise = nullptr;
};
struct Included {
    const Path* module;
};
/// A whole file, as a module.
struct File {
    const Unit* file;
};
/// A permanent value that C++ provides.
struct Native {
    Value value;
};
struct Expanded {
    const Primitive* primitive;
};

} // namespace origin

struct Path {
    Name name;
    std::variant<origin::Declared, origin::Member, origin::Included, origin::File, origin::Native,
                 origin::Expanded>
        origin;
};

} // namespace quote::script
