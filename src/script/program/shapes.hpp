// What each Key stands for.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "script/program/symbols.hpp"
#include "script/program/value.hpp"

namespace quote::script {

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

    bool is_inline_record() const { return family == Family::Record && name != Symbol{}; }
    std::optional<std::size_t> find(Symbol field) const;
};

class Shapes {
public:
    explicit Shapes(Symbols& symbols);

    Symbols& symbols() { return symbols_; }
    const Symbols& symbols() const { return symbols_; }
    const Shape& operator[](Key key) const { return shapes_[static_cast<std::size_t>(key)]; }
    std::size_t size() const { return shapes_.size(); }
    Family family_of(Value value) const {
        return value.is_int() || value.is_char() ? Family::Builtin : (*this)[value.key()].family;
    }

    Key tuple_key(std::size_t arity);
    /// An inline record is the one argument of its constructor.
    Key record_key(const std::vector<Symbol>& fields, bool is_inline = false);
    Key module_key(const std::vector<Symbol>& members);
    Key constructor_key(std::string_view name, std::size_t arity);
    Key variant_key(std::string_view name, bool has_argument);

    std::uint32_t new_variant_type() { return variant_types_++; }
    void declare_rank(Key constructor, std::uint32_t type, std::uint32_t rank);
    void note_ambiguous(Key constructor);
    /// Of two constructors, in a type that has both.
    std::pair<std::uint32_t, std::uint32_t> shared_ranks(Value a, Value b) const;
    /// The same for all values that are equal.
    std::uint32_t rank_to_hash(Value value) const;

private:
    Key key_of(Family family, Symbol name, std::size_t arity,
               const std::vector<Symbol>& fields = {});

    Symbols& symbols_;
    std::deque<Shape> shapes_;
    std::map<std::tuple<Family, Symbol, std::size_t, std::vector<Symbol>>, Key> keys_;
    std::uint32_t variant_types_ = 0;
};

} // namespace quote::script
