#include "gen/variant/names.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>

#include "gen/lines.hpp"
#include "quote/core/names.hpp"

namespace quote::gen::variant {
namespace {

/// What a line says: the text, and the word that its constructor comes from.
struct Entry {
    std::string_view word;
    std::string_view text;
};

/// `word = text` and `Word=text` set both. `a=b`, `x == y` and `1 + 1 = 2` are plain names.
Entry split_entry(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || equals == 0) return {line, line};
    const std::string_view word = trim_entry(line.substr(0, equals));
    const bool space_before = word.size() < equals;
    const char next = byte_at(line, equals + 1);
    const bool spaced =
        space_before && (next == '\0' || is_blank(next)) && std::ranges::none_of(word, is_blank);
    const bool capitalised = is_upper(word.front()) && std::ranges::all_of(word, is_word) &&
                             !(space_before && next == '=');
    if (!spaced && !capitalised) return {line, line};
    return {word, trim_entry(line.substr(equals + 1))};
}

bool yields_a_name(std::string_view word) {
    const auto is_alphanumeric = [](char c) { return is_letter(c) || is_digit(c); };
    return std::ranges::any_of(word, is_alphanumeric) ||
           std::ranges::any_of(name_stem(word), is_alphanumeric);
}

struct Clash {
    const Name& first;
    const Name& second;
};

/// The first name whose key an earlier one has. The table is flat because std::unordered_map
/// would take longer than all the rest of the generator.
template <class Key>
std::optional<Clash> find_clash(const std::vector<Name>& names, Key Name::*key) {
    struct Slot {
        std::uint32_t hash;
        /// The name's index plus one; 0 in a free slot.
        std::uint32_t number;
    };
    std::vector<Slot> table(std::bit_ceil(names.size() * 2));
    const std::size_t mask = table.size() - 1;
    std::vector<std::uint32_t> hashes;
    hashes.reserve(names.size());
    for (const Name& name : names) {
        hashes.push_back(static_cast<std::uint32_t>(std::hash<std::string_view>()(name.*key)));
    }
    for (std::uint32_t i = 0; i < names.size(); ++i) {
        std::size_t at = hashes[i] & mask;
        for (; table[at].number != 0; at = (at + 1) & mask) {
            const Name& earlier = names[table[at].number - 1];
            if (table[at].hash == hashes[i] && earlier.*key == names[i].*key) {
                return Clash{earlier, names[i]};
            }
        }
        table[at] = {hashes[i], i + 1};
    }
    return std::nullopt;
}

[[noreturn]] void refuse(const Source& source, const Clash& clash) {
    const Location first = locate(source, clash.first.text);
    const Location second = locate(source, clash.second.text);
    const std::string lines = formatted("lines {} and {}", first.line(), second.line());
    const std::string message =
        clash.first.text == clash.second.text
            ? formatted("duplicate name {} on {}", quote::quoted(clash.first.text), lines)
            : formatted(
                  "{} and {} on {} both give the constructor {}; choose another for one of them "
                  "with `Name = text`",
                  quote::quoted(clash.first.text), quote::quoted(clash.second.text), lines,
                  quote::quoted(clash.first.constructor));
    throw Error(second, message).note(first, "the first is here");
}

} // namespace

std::vector<Name> read_names(const Source& source, ToConstructor to_constructor) {
    std::vector<Name> names;
    names.reserve(static_cast<std::size_t>(std::ranges::count(source.text(), '\n')) + 1);
    bool all_derived = true;
    for_each_entry(source, [&](std::string_view line) {
        const auto [word, text] = split_entry(line);
        if (!yields_a_name(word)) {
            const Location where = locate(source, line);
            throw Error(where, formatted("{} on line {} has no letter or digit to make a "
                                         "constructor from; give it one with `Name = text`",
                                         quote::quoted(word), where.line()));
        }
        all_derived = all_derived && word == text;
        names.push_back({to_constructor(word), text});
    });
    if (names.empty()) {
        throw Error(Location(source), "the input is empty; expected names, one a line");
    }
    if (const auto clash = find_clash(names, &Name::constructor)) refuse(source, *clash);
    // Where constructors come from texts, distinct constructors mean distinct texts.
    if (all_derived) return names;
    if (const auto clash = find_clash(names, &Name::text)) refuse(source, *clash);
    return names;
}

} // namespace quote::gen::variant
