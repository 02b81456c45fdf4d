// Erlang's external term format, written and read. Lists and tuples take no recursion, since each
// element of a list in the abstract format is one level deeper.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/abstract/term.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

enum class External : std::uint8_t {
    real = 70,
    bits = 77,
    compressed = 80,
    byte = 97,
    integer = 98,
    real_as_text = 99,
    latin1_atom = 100,
    small_tuple = 104,
    tuple = 105,
    nil = 106,
    string = 107,
    list = 108,
    binary = 109,
    small_big = 110,
    big = 111,
    fun = 113,
    small_latin1_atom = 115,
    map = 116,
    atom = 118,
    small_atom = 119,
    version = 131,
};

/// As every line number is. Its digits need no conversion.
inline bool is_short_decimal(const Ref& term) {
    if (!is_any<Integer>(term)) return false;
    const std::string_view digits = fields_of<Integer>(term).digits.chars();
    return digits.size() < 10 && std::all_of(digits.begin(), digits.end(), is_digit);
}

class ExternalWriter {
public:
    /// With `is_key`, equal terms give equal bytes.
    explicit ExternalWriter(bool is_key = false) : is_key_(is_key) {}

    void write(const Ref& whole) {
        static const Ref empty;
        if (stack_is_low()) throw Error(whole.location(), too_deep);
        for (std::vector<const Ref*> waiting{&whole}; !waiting.empty();) {
            const Ref& term = *waiting.back();
            waiting.pop_back();
            if (!is_any<Tuple, ListExpr>(term)) {
                leaf(term);
                continue;
            }
            const auto elements = term_elements(term);
            if (is_any<Tuple>(term)) {
                sized(External::small_tuple, External::tuple, elements.size(), 4);
            } else {
                if (!elements.empty()) tagged(External::list, elements.size(), 4);
                waiting.push_back(elements.empty() ? &empty
                                                   : &fields_of<ListExpr>(term).tail.ref());
            }
            for (auto next = elements.rbegin(); next != elements.rend(); ++next) {
                waiting.push_back(&*next);
            }
        }
    }

    /// Makes one list of the `size` terms that were written.
    void enclose_in_list(std::size_t size) {
        ExternalWriter head;
        if (size > 0) head.tagged(External::list, size, 4);
        bytes.insert(0, head.bytes);
        tagged(External::nil);
    }

    std::string bytes;

private:
    void tagged(External tag, std::uint64_t number = 0, int size = 0) {
        bytes += static_cast<char>(tag);
        for (; size > 0; --size) bytes += static_cast<char>(number >> 8 * (size - 1));
    }
    void sized(External small, External large, std::size_t number, int large_size) {
        number < 256 ? tagged(small, number, 1) : tagged(large, number, large_size);
    }

    void atom(std::string_view name) {
        sized(External::small_atom, External::atom, name.size(), 2);
        bytes += name;
    }

    void number(std::string_view digits) {
        const bool negative = digits.starts_with('-');
        digits.remove_prefix(negative ? 1 : 0);
        if (digits.find('.') != std::string_view::npos) {
            return tagged(External::real,
                          std::bit_cast<std::uint64_t>(float_value(digits) * (negative ? -1 : 1)),
                          8);
        }
        if (digits.size() < 10) {
            const auto value =
                static_cast<std::uint32_t>(small_integer(digits) * (negative ? -1 : 1));
            return sized(External::byte, External::integer, value, 4);
        }
        const std::vector<std::uint32_t> limbs = integer_limbs(digits, 256);
        sized(External::small_big, External::big, limbs.size(), 4);
        bytes += static_cast<char>(negative);
        for (const std::uint32_t limb : limbs) bytes += static_cast<char>(limb);
    }

    void string(std::string_view text) {
        const std::size_t length = count_code_points(text);
        if (length > 0 && length == text.size() && length < 0x10000 && !is_key_) {
            tagged(External::string, length, 2);
            bytes += text;
            return;
        }
        if (length > 0) tagged(External::list, length, 4);
        for (std::size_t at = 0; at < text.size(); at += decode_utf8(text, at).size) {
            sized(External::byte, External::integer, decode_utf8(text, at).value, 4);
        }
        tagged(External::nil);
    }

    /// Of two fields with one key the last holds, and `binary_to_term` refuses to see both.
    void map(const Field& fields) {
        std::map<std::string, const Ref*> values;
        for (const Ref& field : fields) {
            ExternalWriter key(true);
            key.write(fields_of<MapField>(field).key);
            values[key.bytes] = &fields_of<MapField>(field).value.ref();
        }
        tagged(External::map, values.size(), 4);
        for (const auto& [key, value] : values) {
            bytes += key;
            write(*value);
        }
    }

    void leaf(const Ref& term) {
        if (!term) return tagged(External::nil);
        if (is_any<Atom>(term)) return atom(fields_of<Atom>(term).name.chars());
        if (is_any<String>(term)) return string(fields_of<String>(term).value.chars());
        if (is_any<Map>(term)) return map(fields_of<Map>(term).fields);
        if (is_short_decimal(term)) return number(fields_of<Integer>(term).digits.chars());
        if (const auto digits = constant_number(term)) return number(*digits);
        if (const auto* fun = node_cast<RemoteFun>(term);
            fun != nullptr && fun->module.is_text() && fun->name.is_text()) {
            tagged(External::fun);
            atom(fun->module.chars());
            atom(fun->name.chars());
            return leaf(fun->arity);
        }
        const auto bits =
            is_any<Binary>(term) ? constant_bits(fields_of<Binary>(term).segments) : std::nullopt;
        if (!bits) throw Error(term.location(), "this is not a literal term");
        tagged(bits->size % 8 == 0 ? External::binary : External::bits, bits->bytes.size(), 4);
        if (bits->size % 8 != 0) bytes += static_cast<char>(bits->size % 8);
        bytes += bits->bytes;
    }

    bool is_key_;
};

} // namespace quote::erlang::detail
