// Where a name leads. Every binder has a Path of its own, so two uses mean the same variable
// exactly when their paths have the same address, or are the same member of the same module.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "script/program/primitives.hpp"
#include "script/program/symbols.hpp"

namespace quote::script {

enum class Space : std::uint8_t { Value, Constructor, Field, Type, Module, ModuleType };

/// As messages have it.
inline std::string_view name_of(Space space) {
    constexpr std::array names{"value", "constructor", "field", "type", "module", "module type"};
    return names[static_cast<std::size_t>(space)];
}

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
/// The library's module of the path's name, whose code need not have been read yet.
struct OfLibrary {};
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
    std::variant<origin::Declared, origin::Member, origin::Included, origin::File,
                 origin::OfLibrary, origin::Native, origin::Expanded>
        origin;
};

} // namespace quote::script
