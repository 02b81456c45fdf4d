#include "script/program/shapes.hpp"

#include <algorithm>

#include "quote/core/error.hpp"

namespace quote::script {
namespace {

Int hash_variant(std::string_view name) {
    std::uint32_t hash = 0;
    for (const char c : name) hash = hash * 223 + static_cast<unsigned char>(c);
    return static_cast<std::int32_t>(hash << 1) >> 1;
}

} // namespace

std::optional<std::size_t> Shape::find(Symbol field) const {
    const auto found = std::find(fields.begin(), fields.end(), field);
    if (found == fields.end()) return std::nullopt;
    return found - fields.begin();
}

Shapes::Shapes(Symbols& symbols) : symbols_(symbols), shapes_(static_cast<std::size_t>(Key::Unit)) {
    // In the order of Key.
    for (const char* name : {"()", "false", "true", "[]", "None"}) constructor_key(name, 0);
    constructor_key("::", 2);
    constructor_key("Some", 1);
    tuple_key(2);
    record_key({symbols.intern("contents")});
}

Key Shapes::key_of(Family family, Symbol name, std::size_t arity,
                   const std::vector<Symbol>& fields) {
    if (shapes_.size() == Tag::max_keys) throw Error("there are too many constructors");
    const auto [entry, is_new] =
        keys_.try_emplace({family, name, arity, fields}, static_cast<Key>(shapes_.size()));
    if (is_new) shapes_.push_back({family, name, arity, fields, hash_variant(symbols_[name])});
    return entry->second;
}

Key Shapes::tuple_key(std::size_t arity, Symbol labels) {
    return key_of(Family::Tuple, labels, arity);
}

Key Shapes::record_key(const std::vector<Symbol>& fields, bool is_inline) {
    const Symbol mark = is_inline ? symbols_.intern("inline") : Symbol{};
    return key_of(Family::Record, mark, fields.size(), fields);
}

Key Shapes::module_key(const std::vector<Symbol>& members) {
    return key_of(Family::Module, {}, members.size(), members);
}

Key Shapes::constructor_key(std::string_view name, std::size_t arity) {
    return key_of(Family::Constructor, symbols_.intern(name), arity);
}

Key Shapes::declare_constructor(std::string_view name, std::size_t arity, std::uint32_t rank) {
    const Key key = constructor_key(name, arity);
    shapes_[static_cast<std::size_t>(key)].last_rank = rank;
    return key;
}

Key Shapes::variant_key(std::string_view name, bool has_argument) {
    return key_of(Family::Variant, symbols_.intern(name), has_argument ? 1 : 0);
}

} // namespace quote::script
