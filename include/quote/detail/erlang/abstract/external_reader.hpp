#pragma once

#include "quote/core/values.hpp"
#include "quote/detail/erlang/abstract/external.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"

namespace quote::erlang::detail {

class ExternalReader {
public:
    explicit ExternalReader(const Source& source) : name_(source.name()), bytes_(source.text()) {}

    Ref read() {
        try {
            do {
                read_next();
                while (!open_.empty() && values_.size() == open_.back().base + open_.back().size) {
                    close();
                }
            } while (!open_.empty());
            if (at_ < bytes_.size()) throw Error("more bytes follow the term");
        } catch (const Error& error) {
            throw Error(formatted("{}, at byte {}: {}", name_, at_, error.message()));
        }
        return std::move(values_.back());
    }

private:
    /// A term whose `size` parts are being read.
    struct Open {
        External tag;
        std::size_t base;
        std::size_t size;
    };

    std::string_view take(std::size_t size) {
        if (size > bytes_.size() - at_) throw Error("the term is cut short");
        return bytes_.substr(std::exchange(at_, at_ + size), size);
    }

    std::uint64_t number(std::size_t size) {
        std::uint64_t value = 0;
        for (const char byte : take(size)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    void open(External tag, std::size_t size) { open_.push_back({tag, values_.size(), size}); }

    void close() {
        const auto [tag, base, size] = open_.back();
        const std::span<Ref> parts = std::span(values_).subspan(base);
        Ref term;
        if (tag == External::list) {
            term = make_checked({}, ListExpr{.elements = trust(Ref::of_runs(parts.first(size - 1))),
                                             .tail = trust(std::move(parts.back()))});
        } else if (tag == External::map) {
            std::vector<Ref> fields;
            for (std::size_t i = 0; i < size; i += 2) {
                fields.push_back(term_field(parts[i], parts[i + 1]));
            }
            term = make({}, Map{.fields = trust(Ref::of_runs(fields))});
        } else if (tag == External::fun) {
            term = make_checked({}, RemoteFun{.module = trust(parts[0]),
                                              .name = trust(parts[1]),
                                              .arity = trust(parts[2])});
        } else {
            term = make({}, Tuple{.elements = trust(Ref::of_runs(parts))});
        }
        values_.resize(base);
        values_.push_back(std::move(term));
        open_.pop_back();
    }

    static Ref literal(HoleTag tag, Ref value) {
        return admit(language(), Expr::field, std::move(value), static_cast<HoleId>(tag));
    }
    static Ref literal(HoleTag tag, std::string_view text) {
        return literal(tag, Ref::of_text(text));
    }

    Ref big(std::size_t size) {
        const bool negative = number(1) != 0;
        const std::string_view limbs = take(size);
        std::string digits = "16#0";
        for (auto limb = limbs.rbegin(); limb != limbs.rend(); ++limb) {
            digits += formatted("{:02X}", static_cast<unsigned char>(*limb));
        }
        if (digits.size() > longest_number) throw Error("this number is too long");
        return literal(HoleTag::integer,
                       formatted("{}{}", negative ? "-" : "", decimal_digits(digits)));
    }

    Ref bits() {
        const std::size_t size = number(4);
        const std::uint64_t used = number(1);
        if (size == 0 || used == 0 || used > 8) throw Error("this is not a bitstring");
        const Ref whole = literal(HoleTag::bin, take(size - 1));
        const auto integer = [](std::uint64_t value) {
            return literal(HoleTag::integer, formatted("{}", value));
        };
        const Ref rest = make({}, TypedSegment{.value = trust(integer(number(1) >> (8 - used))),
                                               .size = trust(integer(used))});
        return make({}, Binary{.segments = trust(run_of(fields_of<Binary>(whole).segments, rest))});
    }

    Ref leaf(External tag) {
        using enum External;
        switch (tag) {
            case byte: return literal(HoleTag::integer, formatted("{}", number(1)));
            case integer:
                return literal(HoleTag::integer,
                               formatted("{}", static_cast<std::int32_t>(number(4))));
            case small_big: return this->big(number(1));
            case External::big: return this->big(number(4));
            case real: return literal(HoleTag::flo, digits_of(std::bit_cast<double>(number(8))));
            case real_as_text: {
                const std::string_view padded = take(31);
                return literal(HoleTag::flo, padded.substr(0, padded.find('\0')));
            }
            case small_atom: return literal(HoleTag::atom, take(number(1)));
            case atom: return literal(HoleTag::atom, take(number(2)));
            case small_latin1_atom: return literal(HoleTag::atom, latin1_to_utf8(take(number(1))));
            case latin1_atom: return literal(HoleTag::atom, latin1_to_utf8(take(number(2))));
            case nil: return make({}, ListExpr{.elements = {}});
            case string: return literal(HoleTag::str, latin1_to_utf8(take(number(2))));
            case binary: return literal(HoleTag::bin, take(number(4)));
            case External::bits: return this->bits();
            case compressed: throw Error("this term is compressed; write it without that option");
            default:
                throw Error(formatted("a term with the tag {} cannot be written as code",
                                      static_cast<int>(tag)));
        }
    }

    void read_next() {
        switch (const auto tag = static_cast<External>(number(1))) {
            case External::small_tuple: return open(tag, number(1));
            case External::tuple: return open(tag, number(4));
            case External::list: return open(tag, number(4) + 1);
            case External::map: return open(tag, 2 * number(4));
            case External::fun: return open(tag, 3);
            default: values_.push_back(leaf(tag));
        }
    }

    std::string_view name_;
    std::string_view bytes_;
    /// Past the byte that gives the format's version.
    std::size_t at_ = 1;
    std::vector<Ref> values_;
    std::vector<Open> open_;
};

} // namespace quote::erlang::detail
