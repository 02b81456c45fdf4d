// What the lexers of all languages share: faults, symbols, holes and the brackets of quotations.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>

#include "quote/core/language.hpp"
#include "quote/detail/syntax/scanning.hpp"

namespace quote::detail::scanning {

inline std::size_t line_size(std::string_view rest) {
    return std::min(rest.find('\n'), rest.size());
}
struct rest_of_line : opt<measured<line_size>> {};

/// Text that is wrong, and why.
template <FixedString why, class... Rules>
struct fault : seq<Rules...> {
    static constexpr std::string_view message = why.view();
};
template <class Rule>
concept FaultRule = requires {
    Rule::message;
};

/// A token that is known by its spelling.
template <FixedString text>
struct symbol : literal<text> {
    static constexpr std::string_view spelling = text.view();
};
template <class Rule>
concept SymbolRule = requires {
    Rule::spelling;
};

/// The first of these that matches.
template <FixedString... texts>
struct symbols : sor<symbol<texts>...> {};
/// As a case of `by_first_byte`. They all start alike.
template <FixedString first, FixedString... others>
using starting_symbols = starting<first.chars[0], symbols<first, others...>>;

/// The text that a lexer reads, from the start of its source.
struct Scanned {
    std::string_view text;
    const Source* source = nullptr;
    /// In a template a dollar opens a hole, or is doubled.
    bool is_template = false;
    std::span<const HoleSite> holes{};

    std::size_t begin_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text.data());
    }
    std::size_t end_of(std::string_view part) const { return begin_of(part) + part.size(); }
    Location location_of(std::string_view part) const {
        return {*source, begin_of(part), end_of(part)};
    }

    static bool is_short(std::string_view part) { return part.size() < sizeof(std::uint64_t); }
    /// A short part, `packed` by one load where the text is long enough.
    std::uint64_t bytes_of(std::string_view part) const {
        std::uint64_t bytes = 0;
        if (text.size() - begin_of(part) < sizeof bytes) [[unlikely]]
            return packed(part);
        std::memcpy(&bytes, part.data(), sizeof bytes);
        return bytes & ((std::uint64_t{1} << 8 * part.size()) - 1);
    }
    Ref ref_of(std::string_view part) const {
        return is_short(part) ? Ref::of_short_text(bytes_of(part), part.size())
                              : Ref::of_text(part);
    }

    /// The slot of the first hole that does not begin before `part`.
    std::size_t slot_at(std::string_view part) const {
        const auto is_before = [&](const HoleSite& site) { return site.begin < begin_of(part); };
        const auto found = std::partition_point(holes.begin(), holes.end(), is_before);
        return static_cast<std::size_t>(found - holes.begin());
    }
    /// The first hole within `part`.
    Ref hole_in(std::string_view part) const {
        const std::size_t slot = slot_at(part);
        const HoleSite& site = holes[slot];
        return Hole::make(slot, site.tag, Location(*source, site.begin, site.end));
    }
};

/// The holes were found beforehand, since a script's may hold any code.
inline std::size_t hole_size(std::string_view rest, const Scanned& scanned) {
    const std::size_t slot = scanned.slot_at(rest);
    if (slot == scanned.holes.size()) return 0;
    const HoleSite& site = scanned.holes[slot];
    return site.begin == scanned.begin_of(rest) ? site.end - site.begin : 0;
}

inline bool reads_template(const Scanned& scanned) { return scanned.is_template; }
struct in_template : when<reads_template> {};
struct lone_dollar : seq<one<'$'>, not_at<one<'$'>>> {};
/// A hole, or a name with holes in it.
struct antiquotation : seq<in_template, measured<hole_size>> {};
struct stray_dollar : fault<"a literal dollar is written $$", in_template, lone_dollar> {};
/// A dollar that stands for itself.
struct dollar : if_then_else<in_template, literal<"$$">, one<'$'>> {};

/// A `<<` or a `>>` that counts when the end of a script's quotation is looked for.
template <Step::Bracket kind, class... Rules>
struct bracket : seq<Rules...> {};

template <class Dialect>
struct UnitReader : Dialect {
    Step::Bracket found = Step::none;

    template <Step::Bracket kind, class... Rules>
    void on(Matched<bracket<kind, Rules...>> /*text*/) {
        found = kind;
    }
};

/// Steps over one Unit of a template in the newest Dialect.
template <class Unit, class Dialect>
Step step_over(std::string_view text, std::size_t offset) {
    UnitReader<Dialect> reader{{{.text = text, .is_template = true}}};
    const std::size_t size = scan<Unit>(text.substr(offset), reader);
    return {offset + size, reader.found};
}

} // namespace quote::detail::scanning
