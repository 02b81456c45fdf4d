#include "script/run/compare.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>
#include <tuple>
#include <vector>

#include "script/program/bytecode.hpp"
#include "script/program/failure.hpp"
#include "script/program/show.hpp"
#include "script/program/tree.hpp"

namespace quote::script {
namespace {

template <class T>
Order order_of(const T& a, const T& b) {
    return static_cast<Order>(int{b < a} - int{a < b});
}

/// A number that orders strings which have only `common` bytes to compare: those bytes, and then
/// whether there are more. Any string has a whole word to read.
std::uint64_t short_key(Value string, std::size_t common) {
    std::uint64_t word = 0;
    std::memcpy(&word, string->bytes(), sizeof word);
    if constexpr (std::endian::native == std::endian::little) word = __builtin_bswap64(word);
    return (word & ~(UINT64_MAX >> (8 * common))) | (string->size > common ? 1 : 0);
}

Order compare_strings(Value a, Value b) {
    const std::string_view first = a->text();
    const std::string_view second = b->text();
    const std::size_t common = std::min(first.size(), second.size());
    if (common >= sizeof(Value)) return order_of(first.compare(second), 0);
    // For short keys, the call of memcmp would cost more than the comparing.
    return order_of(short_key(a, common), short_key(b, common));
}

Order compare_floats(double a, double b, bool total) {
    if (!std::isunordered(a, b)) return order_of(a, b);
    return total ? order_of(!std::isnan(a), !std::isnan(b)) : Order::Unordered;
}

/// The number by which OCaml orders it. Values of two types meet only under an existential.
Int number_of(const Shapes& shapes, Value value) {
    if (value.is_int()) return value.as_int();
    if (value.is_char()) return value.as_char();
    const Shape& shape = shapes[value.key()];
    return shape.family == Family::Variant ? shape.variant_hash : value.rank();
}

/// Orders values that do not have the same key.
Order compare_unlike(const Shapes& shapes, Value a, Value b) {
    if (is_function(a) && is_function(b)) invalid_argument("compare: functional value");
    if (is_exception(a) && is_exception(b)) return order_of(b.key(), a.key());
    if (a.is_block() != b.is_block()) return order_of(a.is_block(), b.is_block());
    const Order order = order_of(number_of(shapes, a), number_of(shapes, b));
    return order == Order::Equal && a.is_block() ? order_of(a.key(), b.key()) : order;
}

enum class Asked : std::uint8_t { Equality, PartialOrder, TotalOrder };

class Comparison {
public:
    Comparison(const Shapes& shapes, Asked asked) : shapes_(shapes), asked_(asked) {}

    Order run(Value a, Value b) {
        Order order = compare_heads(a, b);
        while (order == Order::Equal) {
            if (current_.left.empty()) {
                if (waiting_.empty()) break;
                current_ = waiting_.back();
                waiting_.pop_back();
            }
            a = current_.left.front();
            b = *current_.right++;
            current_.left = current_.left.subspan(1);
            order = compare_heads(a, b);
        }
        return order;
    }

private:
    struct Fields {
        std::span<const Value> left;
        const Value* right = nullptr;
    };

    /// Compares what can be seen without looking at fields, and makes those the next to compare.
    Order compare_heads(Value a, Value b) {
        if (a == b && (asked_ == Asked::TotalOrder || !a.is_block())) return Order::Equal;
        if (a.is_int() && b.is_int()) return order_of(a.as_int(), b.as_int());
        if (a.is_char() && b.is_char()) return order_of(a.as_char(), b.as_char());
        const bool have_keys = !a.is_int() && !b.is_int() && !a.is_char() && !b.is_char();
        if (!have_keys || a.key() != b.key()) return compare_unlike(shapes_, a, b);
        if (!a.is_block()) return Order::Equal;
        switch (a.key()) {
            case Key::String: return compare_strings(a, b);
            case Key::Float:
                return compare_floats(a->real(), b->real(), asked_ == Asked::TotalOrder);
            case Key::Int32:
            case Key::Int64:
            case Key::Nativeint: return order_of(a->boxed(), b->boxed());
            case Key::Foreign: return compare_foreign(a, b);
            case Key::Tree:
                if (equal_trees(a, b)) return Order::Equal;
                return asked_ == Asked::Equality || tree_precedes(a, b) ? Order::Less
                                                                        : Order::Greater;
            case Key::Closure:
            case Key::Partial:
            case Key::LabelledPartial: invalid_argument("compare: functional value");
            case Key::ExceptionName: return order_of(a[1].as_int(), b[1].as_int());
            default: return descend(a, b);
        }
    }

    static Order compare_foreign(Value a, Value b) {
        const auto* first = foreign_cast<Place>(a);
        const auto* second = foreign_cast<Place>(b);
        if (first == nullptr || second == nullptr) return order_of(a[0].bits(), b[0].bits());
        const auto parts = [](const Location& at) {
            return std::tuple(at ? at.file() : "", at.begin, at.end);
        };
        return order_of(parts(first->location), parts(second->location));
    }

    Order descend(Value a, Value b) {
        constexpr std::size_t deepest = std::size_t{1} << 24;
        if (a->size != b->size) return order_of(a->size, b->size);
        if (!current_.left.empty()) waiting_.push_back(current_);
        // Only a cycle goes so deep, or on for so long.
        if (waiting_.size() > deepest || ++blocks_ > 32 * deepest) {
            throw Raised{Builtin::OutOfMemory, {}};
        }
        current_ = {a->fields(), b->begin()};
        return Order::Equal;
    }

    const Shapes& shapes_;
    Asked asked_;
    std::size_t blocks_ = 0;
    Fields current_;
    std::vector<Fields> waiting_;
};

} // namespace

Order compare_partially(const Shapes& shapes, Value a, Value b) {
    return Comparison(shapes, Asked::PartialOrder).run(a, b);
}

Order compare_totally(const Shapes& shapes, Value a, Value b) {
    if (a.is_int() && b.is_int()) return order_of(a.as_int(), b.as_int());
    if (a.is_block(Key::String) && b.is_block(Key::String)) return compare_strings(a, b);
    return Comparison(shapes, Asked::TotalOrder).run(a, b);
}

bool equal(const Shapes& shapes, Value a, Value b) {
    if (a.is_block(Key::String) && b.is_block(Key::String)) return a->text() == b->text();
    if (a.is_constant() && b.is_constant()) return a.identity() == b.identity();
    return Comparison(shapes, Asked::Equality).run(a, b) == Order::Equal;
}

} // namespace quote::script
