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

/// Constructors of one name and arity share a key, whatever their type. A value also has its
/// rank in its own type, by which it is compared and hashed.
struct Shape {
    Family family = Family::Builtin;
    Symbol name{};
    std::size_t arity = 0;
    std::vector<Symbol> fields;
    /// OCaml's number for a polymorphic variant, by which it is compared and hashed.
    Int variant_hash = 0;
    /// Of a constructor, in the last type that has it: for `Tree.value`, which knows no types.
    std::uint32_t last_rank = 0;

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

    /// `labels` has each label and a comma after it, unless there is none.
    Key tuple_key(std::size_t arity, Symbol labels = {});
    /// An inline record is the one argument of its constructor.
    Key record_key(const std::vector<Symbol>& fields, bool is_inline = false);
    Key module_key(const std::vector<Symbol>& members);
    Key constructor_key(std::string_view name, std::size_t arity);
    /// The same, for one that a type declares.
    Key declare_constructor(std::string_view name, std::size_t arity, std::uint32_t rank);
    Key variant_key(std::string_view name, bool has_argument);

private:
    Key key_of(Family family, Symbol name, std::size_t arity,
               const std::vector<Symbol>& fields = {});

    Symbols& symbols_;
    std::deque<Shape> shapes_;
    std::map<std::tuple<Family, Symbol, std::size_t, std::vector<Symbol>>, Key> keys_;
};

} // namespace quote::script
