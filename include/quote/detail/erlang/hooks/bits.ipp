#pragma once

#include <bit>
#include <cmath>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

QUOTE_API std::optional<std::string> constant_number(const Ref& node) {
    const auto* prefix = node_cast<Prefix>(node);
    if (prefix != nullptr && !is_one_of(prefix->symbol.chars(), "-", "+")) return {};
    const Ref& number = prefix != nullptr ? prefix->operand : node;
    const std::string_view sign = prefix != nullptr && prefix->symbol.chars() == "-" ? "-" : "";
    if (is_any<Char>(number)) return formatted("{}{}", sign, fields_of<Char>(number).code.number());
    const auto spelled = [&](const Ref& digits) {
        return formatted("{}{}", sign, canonical_number(digits.chars()));
    };
    if (const auto* integer = node_cast<Integer>(number)) return spelled(integer->digits);
    if (const auto* real = node_cast<Float>(number)) return spelled(real->digits);
    return {};
}

class BitWriter {
public:
    bool segments(const Ref& run) {
        return !stack_is_low() && std::all_of(run.elements().begin(), run.elements().end(),
                                              [&](const Ref& one) { return segment(one); });
    }

    Bits bits;

private:
    static constexpr std::int64_t most_bits = std::int64_t{1} << 31;

    struct Format {
        std::string_view type = "integer";
        bool little = false;
        std::int64_t unit = 1;
        std::optional<std::int64_t> size;
    };

    static std::optional<std::int64_t> count(const Ref& node) {
        const auto digits = constant_number(node);
        if (!digits || digits->find_first_of("-.") != std::string::npos) return {};
        return std::min(small_integer(*digits), most_bits);
    }

    static std::optional<Format> format_of(const TypedSegment& typed) {
        Format format;
        std::optional<std::int64_t> unit;
        for (const auto& specifier : typed.types) {
            if (!is_any<BitType>(specifier)) return {};
            const Name& name = fields_of<BitType>(specifier).name;
            if (name.chars() == "unit") {
                if (unit = count(fields_of<BitType>(specifier).value);
                    !unit || *unit < 1 || *unit > 256)
                    return {};
            } else if (is_one_of(name.chars(), "little", "native", "big")) {
                format.little = name.chars() != "big";
            } else if (!is_one_of(name.chars(), "signed", "unsigned")) {
                format.type = name.chars();
            }
        }
        format.unit = unit.value_or(is_one_of(format.type, "binary", "bytes") ? 8 : 1);
        if (typed.size) {
            if (format.size = count(typed.size); !format.size) return {};
            *format.size *= format.unit;
        }
        return format;
    }

    bool segment(const Ref& node) {
        const auto* typed = node_cast<TypedSegment>(node);
        const Ref& value = typed != nullptr ? typed->value : node;
        const std::optional<Format> format = typed != nullptr ? format_of(*typed) : Format();
        if (!format) return false;
        if (is_one_of(format->type, "binary", "bytes", "bitstring", "bits")) {
            return is_any<Binary>(value) && nested(fields_of<Binary>(value).segments, *format);
        }
        if (!is_any<String>(value)) {
            const auto digits = constant_number(value);
            return digits && number(*digits, *format);
        }
        const std::string_view text = fields_of<String>(value).value.chars();
        for (std::size_t at = 0; at < text.size();) {
            const CodePoint c = decode_utf8(text, at);
            if (!number(formatted("{}", std::uint32_t{c.value}), *format)) return false;
            at += c.size;
        }
        return true;
    }

    bool nested(const Ref& run, const Format& format) {
        BitWriter inner;
        if (!inner.segments(run)) return false;
        const auto all = static_cast<std::int64_t>(inner.bits.size);
        const std::int64_t size = format.size.value_or(all);
        if (size > all || size % format.unit != 0 || !has_room(size)) return false;
        for (std::int64_t i = 0; i < size; ++i) {
            push((inner.bits.bytes[static_cast<std::size_t>(i / 8)] >> (7 - i % 8) & 1) != 0);
        }
        return true;
    }

    bool number(std::string_view digits, const Format& format) {
        const bool negative = digits.starts_with('-');
        digits.remove_prefix(negative ? 1 : 0);
        if (format.type == "float") {
            return real(negative ? -float_value(digits) : float_value(digits), format);
        }
        if (digits.find('.') != std::string_view::npos) return false;
        if (format.type != "integer") {
            const std::int64_t code = small_integer(digits);
            return !negative && !format.size && code < 0x110000 &&
                   character(static_cast<char32_t>(code), format);
        }
        std::vector<std::uint32_t> bytes = integer_limbs(digits, 256);
        if (!negative || bytes.empty()) return write(bytes, 0, format.size.value_or(8), format);
        std::uint32_t carry = 1;
        for (std::uint32_t& byte : bytes) {
            carry += 0xFF - byte;
            byte = carry & 0xFF;
            carry >>= 8;
        }
        return write(bytes, 0xFF, format.size.value_or(8), format);
    }

    bool real(double value, const Format& format) {
        switch (format.size.value_or(64)) {
            case 64: return word(std::bit_cast<std::uint64_t>(value), 64, format);
            case 32:
                return word(std::bit_cast<std::uint32_t>(static_cast<float>(value)), 32, format);
            case 16: return word(half_float(value), 16, format);
            default: return false;
        }
    }

    static std::uint64_t half_float(double value) {
        const double size = std::min(std::abs(value), 65536.0);
        const int exponent = size == 0 ? -14 : std::max(std::ilogb(size), -14);
        const auto steps = static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent)));
        const int bits = (std::signbit(value) ? 0x8000 : 0) + ((exponent + 14) << 10) + steps;
        return static_cast<std::uint64_t>(bits);
    }

    bool character(char32_t code, const Format& format) {
        if (!is_scalar_value(code)) return false;
        if (format.type == "utf32") return word(code, 32, format);
        if (format.type == "utf16") {
            if (code < 0x10000) return word(code, 16, format);
            return word(0xD800 + ((code - 0x10000) >> 10), 16, format) &&
                   word(0xDC00 + (code & 0x3FF), 16, format);
        }
        std::string encoded;
        append_utf8(encoded, code);
        return format.type == "utf8" && std::all_of(encoded.begin(), encoded.end(), [&](char byte) {
                   return word(static_cast<unsigned char>(byte), 8, format);
               });
    }

    bool word(std::uint64_t value, std::int64_t size, const Format& format) {
        std::vector<std::uint32_t> bytes;
        for (; value > 0; value >>= 8) bytes.push_back(value & 0xFF);
        return write(bytes, 0, size, format);
    }

    /// `bytes` has the lowest first, and `fill` stands for all that are higher.
    bool write(const std::vector<std::uint32_t>& bytes, std::uint32_t fill, std::int64_t size,
               const Format& format) {
        if (!has_room(size)) return false;
        const auto count = static_cast<std::size_t>((size + 7) / 8);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t index = format.little ? i : count - 1 - i;
            const std::uint32_t byte = index < bytes.size() ? bytes[index] : fill;
            const auto width =
                std::min<std::int64_t>(8, size - 8 * static_cast<std::int64_t>(index));
            if (width == 8 && bits.size % 8 == 0) {
                bits.bytes += static_cast<char>(byte);
                bits.size += 8;
                continue;
            }
            for (auto bit = width; bit > 0; --bit) push((byte >> (bit - 1) & 1) != 0);
        }
        return true;
    }

    bool has_room(std::int64_t more) const {
        return static_cast<std::int64_t>(bits.size) + more < most_bits;
    }

    void push(bool bit) {
        if (bits.size % 8 == 0) bits.bytes += '\0';
        if (bit) bits.bytes.back() = static_cast<char>(bits.bytes.back() | 0x80 >> bits.size % 8);
        ++bits.size;
    }
};

QUOTE_API std::optional<Bits> constant_bits(const Ref& segments) {
    BitWriter writer;
    if (!writer.segments(segments)) return {};
    return std::move(writer.bits);
}

} // namespace quote::erlang::detail
