// What a schema declares. README.md describes the language and its bytes.
#pragma once

#include <cstdint>
#include <quote/core.hpp>
#include <string>
#include <variant>
#include <vector>

namespace idl {

struct Type {
    enum class Kind { primitive, list, optional, declared };

    Kind kind = Kind::primitive;
    /// For a primitive: bool, i32, i64, f64 or string.
    std::string name;
    /// The one element type of a list or an optional.
    std::vector<Type> argument;
    quote::Location where;
};

/// A struct's field, a union's alternative, or an enum's value.
struct Member {
    std::string name;
    Type type;
    /// What stands for it on the wire, in an enum or a union.
    std::int32_t number = 0;
};

struct Declaration {
    enum class Kind { enumeration, structure, choice };

    Kind kind;
    std::string name;
    std::vector<Member> members;
};

struct Constant {
    std::string name;
    std::variant<bool, std::int32_t, std::int64_t, double, std::string> value;
};

struct Schema {
    std::vector<Constant> constants;
    std::vector<Declaration> declarations;
};

} // namespace idl
