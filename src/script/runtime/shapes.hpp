// Interned names, and what each Key stands for. Both tables belong to the process, so scripts are
// loaded and run by one thread at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "script/runtime/value.hpp"

namespace quote::script {

/// Zero is the empty name.
enum class Symbol : std::uint32_t {};

Symbol intern(std::string_view name);
std::string_view name_of(Symbol symbol);

enum class Family : std::uint8_t { Builtin, Tuple, Record, Constructor, Variant, Module };

/// Constructors of one name and arity share a key, whatever their type. That is how a match finds
/// the constructor that OCaml would pick by its type.
struct Shape {
    Family family = Family::Builtin;
    Symbol name{};
    std::size_t arity = 0;
    std::vector<Symbol> fields;
    /// OCaml's number for a polymorphic variant, by which it is compared and hashed.
    Int variant_hash = 0;
    /// A constructor's rank in each type that has it, by ascending type.
    struct Ranking {
        std::uint32_t type;
        std::uint32_t rank;
    };
    std::vector<Ranking> rankings = {};
    /// It is written where it hides one of another rank, so a value's own rank may be wrong.
    bool is_ambiguous = false;

    std::optional<std::size_t> find(Symbol field) const;
};

const Shape& shape_of(Key key);
Key tuple_key(std::size_t arity);
Key record_key(const std::vector<Symbol>& fields);
Key module_key(const std::vector<Symbol>& members);
Key constructor_key(Symbol name, std::size_t arity);
Key variant_key(Symbol name, bool has_argument);

std::uint32_t new_variant_type();
void declare_rank(Key constructor, std::uint32_t type, std::uint32_t rank);
void note_ambiguous(Key constructor);
/// Of two constructors, in a type that has both.
std::pair<std::uint32_t, std::uint32_t> shared_ranks(Value a, Value b);
/// The same for all values that are equal.
std::uint32_t rank_to_hash(Value value);

inline Family family_of(Value value) {
    return value.is_int() || value.is_char() ? Family::Builtin : shape_of(value.key()).family;
}

} // namespace quote::script
