// OCaml hashes with the 32-bit MurmurHash3 steps, breadth first over its own representation of a
// value. This feeds the same words in the same order.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "script/program/shapes.hpp"
#include "script/program/tree.hpp"
#include "script/run/compare.hpp"

namespace quote::script {
namespace {

class Hasher {
public:
    Hasher(const Shapes& shapes, Int meaningful, Int total, Int seed)
        : shapes_(shapes),
          state_(static_cast<std::uint32_t>(seed)),
          meaningful_(meaningful),
          capacity_(total < 0 || total > longest_queue ? longest_queue : total) {}

    Int run(Value value) {
        queue_[length_++] = value.bits();
        for (Int i = 0; i < length_ && meaningful_ > 0; ++i) visit(Value::from_bits(queue_[i]));
        state_ = (state_ ^ state_ >> 16) * 0x85ebca6b;
        state_ = (state_ ^ state_ >> 13) * 0xc2b2ae35;
        return (state_ ^ state_ >> 16) & 0x3FFFFFFF;
    }

private:
    static constexpr Int longest_queue = 256;

    void mix(std::uint32_t word) {
        state_ ^= std::rotl(word * 0xcc9e2d51, 15) * 0x1b873593;
        state_ = std::rotl(state_, 13) * 5 + 0xe6546b64;
    }
    void mix_leaf(std::uint32_t word) {
        mix(word);
        --meaningful_;
    }
    void mix_wide(Int n) { mix_leaf(static_cast<std::uint32_t>((n >> 32) ^ (n >> 63) ^ n)); }
    void mix_integer(Int n) { mix_wide(static_cast<Int>(Value::integer(n).bits())); }

    void mix_float(double x) {
        constexpr std::uint64_t any_nan = 0x7FF0000000000001;
        const auto bits = std::isnan(x) ? any_nan : std::bit_cast<std::uint64_t>(x == 0 ? 0.0 : x);
        mix(static_cast<std::uint32_t>(bits));
        mix_leaf(static_cast<std::uint32_t>(bits >> 32));
    }

    void mix_string(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); at += 4) {
            std::uint32_t word = 0;
            for (std::size_t i = std::min(at + 4, text.size()); i-- > at;) {
                word = word << 8 | static_cast<unsigned char>(text[i]);
            }
            mix(word);
        }
        state_ ^= static_cast<std::uint32_t>(text.size());
        --meaningful_;
    }

    void mix_block(std::uint32_t rank, std::span<const Value> fields) {
        mix(static_cast<std::uint32_t>(fields.size() << 10) | rank);
        for (const Value field : fields) {
            if (length_ >= capacity_) return;
            queue_[length_++] = field.bits();
        }
    }

    /// OCaml stores an array or a record of nothing but floats flat, and hashes no header for it.
    void mix_flattenable(Value value) {
        const auto is_float = [](Value field) { return field.is_block(Key::Float); };
        const auto seen = value->fields().first(std::min<std::size_t>(value->size, longest_queue));
        if (seen.empty() || !std::all_of(seen.begin(), seen.end(), is_float)) {
            return mix_block(0, value->fields());
        }
        for (std::size_t i = 0; i < seen.size() && meaningful_ > 0; ++i) mix_float(seen[i]->real());
    }

    /// In OCaml the fields of an inline record are the constructor's own.
    std::span<const Value> arguments_of(Value block) const {
        const bool is_inline =
            block->size == 1 && block[0].is_block() && shapes_[block[0].key()].is_inline_record();
        return (is_inline ? block[0] : block)->fields();
    }

    void visit_declared(Value value) {
        const Shape& shape = shapes_[value.key()];
        if (!value.is_block()) {
            return mix_integer(shape.family == Family::Variant ? shape.variant_hash : value.rank());
        }
        if (shape.family == Family::Variant) {
            return mix_block(0, std::array{Value::integer(shape.variant_hash), value[0]});
        }
        if (shape.family == Family::Record && value.key() != Key::Reference) {
            return mix_flattenable(value);
        }
        mix_block(value.rank(), arguments_of(value));
    }

    void visit(Value value) {
        if (value.is_int()) return mix_integer(value.as_int());
        if (value.is_char()) return mix_integer(value.as_char());
        switch (value.key()) {
            case Key::String: return mix_string(value->text());
            case Key::Float: return mix_float(value->real());
            case Key::Int32: return mix_leaf(static_cast<std::uint32_t>(value->boxed()));
            case Key::Int64:
                return mix_leaf(static_cast<std::uint32_t>(value->boxed() ^ value->boxed() >> 32));
            case Key::Nativeint: return mix_wide(value->boxed());
            case Key::Tree: return mix_wide(static_cast<Int>(hash_tree(value)));
            // These may bear the literal mark, which is no part of the value.
            case Key::Nil:
            case Key::Unit: return mix_integer(0);
            case Key::Cons: return mix_block(0, value->fields());
            case Key::Array: return mix_flattenable(value);
            case Key::ExceptionName: return mix_wide(value[1].as_int());
            case Key::Foreign:
            case Key::Closure:
            case Key::Partial:
            case Key::LabelledPartial: return;
            default: return visit_declared(value);
        }
    }

    const Shapes& shapes_;
    std::uint32_t state_;
    Int meaningful_;
    Int capacity_;
    Int length_ = 0;
    /// Raw words, since clearing them would cost more than most hashes.
    std::uint64_t queue_[longest_queue]; // NOLINT(*-avoid-c-arrays,*-member-init)
};

} // namespace

Int hash_value(const Shapes& shapes, Value value, Int meaningful, Int total, Int seed) {
    return Hasher(shapes, meaningful, total, seed).run(value);
}

} // namespace quote::script
