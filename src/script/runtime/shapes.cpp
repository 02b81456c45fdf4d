#include "script/runtime/shapes.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <tuple>
#include <unordered_map>

#include "quote/core/error.hpp"

namespace quote::script {
namespace {

struct Symbols {
    std::deque<std::string> names{""};
    std::unordered_map<std::string_view, Symbol> numbers{{"", Symbol{}}};
};

Symbols& symbols() {
    static Symbols table;
    return table;
}

Int hash_variant(std::string_view name) {
    std::uint32_t hash = 0;
    for (const char c : name) hash = hash * 223 + static_cast<unsigned char>(c);
    return static_cast<std::int32_t>(hash << 1) >> 1;
}

class Shapes {
public:
    Shapes() : shapes_(static_cast<std::size_t>(Key::Unit)) {
        // In the order of Key.
        for (const char* name : {"()", "false", "true", "[]", "None"}) {
            key(Family::Constructor, intern(name), 0);
        }
        key(Family::Constructor, intern("::"), 2);
        key(Family::Constructor, intern("Some"), 1);
        key(Family::Tuple, {}, 2);
        key(Family::Record, {}, 1, {intern("contents")});
    }

    Key key(Family family, Symbol name, std::size_t arity, const std::vector<Symbol>& fields = {}) {
        if (shapes_.size() == Tag::max_keys) throw Error("there are too many constructors");
        const auto [entry, is_new] =
            keys_.try_emplace({family, name, arity, fields}, static_cast<Key>(shapes_.size()));
        if (is_new) shapes_.push_back({family, name, arity, fields, hash_variant(name_of(name))});
        return entry->second;
    }

    Shape& operator[](Key key) { return shapes_[static_cast<std::size_t>(key)]; }

private:
    std::deque<Shape> shapes_;
    std::map<std::tuple<Family, Symbol, std::size_t, std::vector<Symbol>>, Key> keys_;
};

Shapes& shapes() {
    static Shapes table;
    return table;
}

} // namespace

Symbol intern(std::string_view name) {
    Symbols& table = symbols();
    if (const auto found = table.numbers.find(name); found != table.numbers.end()) {
        return found->second;
    }
    const auto symbol = static_cast<Symbol>(table.names.size());
    table.numbers.emplace(table.names.emplace_back(name), symbol);
    return symbol;
}

std::string_view name_of(Symbol symbol) {
    return symbols().names[static_cast<std::size_t>(symbol)];
}

std::optional<std::size_t> Shape::find(Symbol field) const {
    const auto found = std::find(fields.begin(), fields.end(), field);
    if (found == fields.end()) return std::nullopt;
    return found - fields.begin();
}

const Shape& shape_of(Key key) { return shapes()[key]; }

Key tuple_key(std::size_t arity) { return shapes().key(Family::Tuple, {}, arity); }

Key record_key(const std::vector<Symbol>& fields) {
    return shapes().key(Family::Record, {}, fields.size(), fields);
}

Key module_key(const std::vector<Symbol>& members) {
    return shapes().key(Family::Module, {}, members.size(), members);
}

Key constructor_key(Symbol name, std::size_t arity) {
    return shapes().key(Family::Constructor, name, arity);
}

std::uint32_t new_variant_type() {
    static std::uint32_t count = 0;
    return count++;
}

void declare_rank(Key constructor, std::uint32_t type, std::uint32_t rank) {
    shapes()[constructor].rankings.push_back({type, rank});
}

void note_ambiguous(Key constructor) { shapes()[constructor].is_ambiguous = true; }

std::pair<std::uint32_t, std::uint32_t> shared_ranks(Value a, Value b) {
    const std::pair own(a.rank(), b.rank());
    const Shape& first = shape_of(a.key());
    const Shape& second = shape_of(b.key());
    if (!first.is_ambiguous && !second.is_ambiguous) return own;
    auto result = own;
    for (const auto& [type, rank] : first.rankings) {
        const auto other = std::ranges::find(second.rankings, type, &Shape::Ranking::type);
        if (other == second.rankings.end()) continue;
        result = {rank, other->rank};
        if (result == own) break;
    }
    return result;
}

std::uint32_t rank_to_hash(Value value) {
    const Shape& shape = shape_of(value.key());
    return shape.is_ambiguous ? shape.rankings.front().rank : value.rank();
}

Key variant_key(Symbol name, bool has_argument) {
    return shapes().key(Family::Variant, name, has_argument ? 1 : 0);
}

} // namespace quote::script
