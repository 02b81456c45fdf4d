// Checks the names, paths and literals that are spliced.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/values.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/nodes.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::ocaml::detail {

inline bool is_of(Sort sort, const Ref& value) {
    return has_sort(value, language(), static_cast<SortId>(sort));
}

[[noreturn]] inline void refuse(Sort sort, const Ref& value) {
    refuse_sort(language(), static_cast<SortId>(sort), value);
}

// Names

/// The kinds of name that a place takes.
struct NameKinds {
    bool lowercase = false;
    bool capitalized = false;
    bool operators = false;
    /// `()`, `[]`, `::`, `true` and `false`.
    bool builtins = false;
};

constexpr NameKinds names_in(Sort sort) {
    using enum Sort;
    const auto is_among = [&](auto... sorts) { return (bits(sorts...) & bits(sort)) != 0; };
    const bool is_constructor = is_among(constructor_path, constructor_name);
    const bool is_module = is_among(module_path, extended_module_path, module_name);
    const bool is_any_case = is_among(ident, value_path, module_type_path, any_name, type_variable);
    return {.lowercase = !is_constructor && !is_module,
            .capitalized = is_constructor || is_module || is_any_case,
            .operators = is_among(ident, value_path, value_name),
            .builtins = is_constructor || is_among(ident, value_path)};
}

constexpr bool is_builtin_name(std::string_view name) {
    return name == "()" || name == "[]" || name == "::" || name == "true" || name == "false";
}

[[noreturn]] inline void refuse_name(std::string_view text, NameKinds wanted) {
    const char* helper = wanted.lowercase ? "to_lid" : "to_uid";
    const char* kind = !wanted.lowercase ? "capitalized " : wanted.capitalized ? "" : "lowercase ";
    throw Error(formatted(
        "{}{}; {} makes a legal name of any text", quote::quoted(text),
        is_keyword(text) && text != "_" ? " is a keyword" : formatted(" is not a {}name", kind),
        helper));
}

/// `\#type` asks for a keyword as a raw identifier.
inline Ref admit_name(Ref name, Sort sort, HoleTag tag) {
    NameKinds wanted = names_in(sort);
    if (tag == HoleTag::lid) wanted.capitalized = wanted.builtins = false;
    if (tag == HoleTag::uid) wanted.lowercase = wanted.operators = false;
    if (!wanted.lowercase && !wanted.capitalized) {
        throw Error(formatted("${}: cannot give {}", name_of(hole_tags, static_cast<HoleId>(tag)),
                              language().sorts[SortId(sort)].name));
    }
    const std::string_view text = name.chars();
    if ((wanted.capitalized && is_uid(text)) || (wanted.lowercase && is_lid(text))) return name;
    // `mod` may be used by its name, but a generator that binds it never meant the operator.
    if (wanted.operators && is_operator(text) && (sort != Sort::value_name || !is_keyword(text))) {
        return name;
    }
    if (wanted.builtins && is_builtin_name(text) && (tag != HoleTag::uid || !is_keyword(text))) {
        return name;
    }
    if (wanted.lowercase && text.starts_with("\\#") && text != "\\#_" &&
        (is_lid(text.substr(2)) || is_keyword(text.substr(2)))) {
        return Ref::of_text(text.substr(2));
    }
    refuse_name(text, wanted);
}

/// The inverse of `admit_name`.
inline Ref spelled_name(Ref name, Sort sort) {
    const std::string_view text = name.chars();
    const NameKinds kinds = names_in(sort);
    const bool is_plain = !is_keyword(text) || sort == Sort::attribute_name ||
                          (kinds.operators && sort != Sort::value_name && is_operator(text)) ||
                          (kinds.builtins && !kinds.lowercase);
    return is_plain ? name : Ref::of_text(formatted("\\#{}", text));
}

inline Ref admit_attribute_name(Ref name) {
    for (std::string_view rest = name.chars();;) {
        const std::string_view part = rest.substr(0, rest.find('.'));
        const bool is_word =
            is_keyword(part) && part != "_" && (part == "or" || !is_operator(part));
        if (!is_word && !is_lid(part) && !is_uid(part)) {
            refuse_name(name.chars(), {.lowercase = true, .capitalized = true});
        }
        if (part.size() == rest.size()) return name;
        rest.remove_prefix(part.size() + 1);
    }
}

// Paths

/// `parent.last`
inline Ref qualified(const Ref& parent, const Ref& last, Span span = {}) {
    return make(span, Dot{.parent = trust(parent), .last = trust(last)});
}

inline bool names_module(const Ref& path, bool may_apply) {
    if (stack_is_low()) throw Error(too_deep);
    for (const Ref* part = &path;;) {
        if (const auto* dot = node_cast<Dot>(*part)) {
            if (!names_module(dot->last, true)) return false;
            part = &dot->parent.ref();
        } else if (const auto* applied = node_cast<PathApply>(*part)) {
            if (!may_apply || !names_module(applied->argument, true)) return false;
            part = &applied->functor.ref();
        } else {
            return lexical::is_capitalized(part->chars());
        }
    }
}

/// A path whose parts were each admitted as some name.
inline Ref admit_path_node(Ref path, Sort sort) {
    const bool may_apply = sort == Sort::ident || sort == Sort::type_path ||
                           sort == Sort::extended_module_path || sort == Sort::module_type_path;
    const auto* dot = node_cast<Dot>(path);
    bool fits = (sort == Sort::ident || sort == Sort::extended_module_path);
    if (dot != nullptr) {
        const NameKinds wanted = names_in(sort);
        const std::string_view last = dot->last.chars();
        const bool is_symbol = is_operator(last) && !is_keyword(last);
        fits = lexical::is_capitalized(last) ? wanted.capitalized
               : is_symbol                   ? wanted.operators
               : is_word(byte_at(last, 0)) || lexical::is_high(byte_at(last, 0))
                   ? wanted.lowercase
                   : wanted.builtins && last == "::";
    }
    if (!fits || !names_module(dot != nullptr ? Ref(dot->parent) : path, may_apply)) {
        throw Error(formatted("this path is not {}", language().sorts[SortId(sort)].name));
    }
    return path;
}

/// `List.map` as a text.
inline Ref admit_dotted(Ref name, Sort sort, HoleTag tag) {
    std::string_view rest = name.chars();
    Ref parent;
    while (tag != HoleTag::lid && tag != HoleTag::uid && is_uid(rest.substr(0, rest.find('.'))) &&
           rest.find('.') != lexical::npos) {
        Ref part = Ref::of_text(rest.substr(0, rest.find('.')));
        parent = parent ? qualified(parent, part) : part;
        rest.remove_prefix(rest.find('.') + 1);
    }
    if (!parent) return admit_name(std::move(name), sort, tag);
    return admit_path_node(qualified(parent, admit_name(Ref::of_text(rest), sort, tag)), sort);
}

/// The path that a tree consists of, or nothing.
inline Ref path_within(const Ref& tree) {
    if (const auto* it = node_cast<Variable>(tree)) return it->path;
    if (const auto* it = node_cast<Var>(tree)) return it->name;
    if (const auto* it = node_cast<ModuleIdent>(tree)) return it->path;
    if (const auto* it = node_cast<ModuleTypeIdent>(tree)) return it->path;
    if (const auto* it = node_cast<Construct>(tree); it && !it->argument) return it->path;
    if (const auto* it = node_cast<ConstructPatt>(tree); it && !it->argument) return it->path;
    if (const auto* it = node_cast<NamedType>(tree); it && !it->arguments) return it->path;
    return {};
}

// Numbers

struct Digits {
    bool negative = false;
    std::string_view body;
    lexical::Number number;
};

inline std::optional<Digits> read_digits(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (!is_digit(byte_at(text, 0))) return std::nullopt;
    const lexical::Number number = lexical::scan_number(text, 0);
    if (number.end != text.size()) return std::nullopt;
    return Digits{negative, text.substr(number.base == 10 ? 0 : 2), number};
}

inline std::string without_underscores(std::string_view digits) {
    std::string kept(digits);
    std::erase(kept, '_');
    return kept;
}

inline std::optional<std::uint64_t> magnitude(const Digits& digits) {
    const std::string plain = without_underscores(digits.body);
    std::uint64_t value = 0;
    const auto result = std::from_chars(plain.data(), plain.data() + plain.size(), value,
                                        static_cast<int>(digits.number.base));
    return result.ec == std::errc() ? std::optional(value) : std::nullopt;
}

/// A literal that is not decimal may use the sign bit too.
inline void check_range(const Digits& digits, std::string_view text, HoleTag tag) {
    const int bits = tag == HoleTag::int32 ? 32 : tag == HoleTag::integer ? 63 : 64;
    const std::uint64_t half = std::uint64_t{1} << (bits - 1);
    const std::uint64_t most =
        digits.number.base != 10 ? half - 1 + half : half - (digits.negative ? 0 : 1);
    const std::optional<std::uint64_t> value = magnitude(digits);
    if (!value || *value > most) {
        throw Error(formatted("{} does not fit in OCaml's {}", quote::quoted(text),
                              name_of(hole_tags, static_cast<HoleId>(tag))));
    }
}

inline Ref admit_integer(Ref value, HoleTag tag) {
    const std::optional<Digits> digits = read_digits(value.chars());
    if (!digits || digits->number.is_float) {
        throw Error(formatted("{} is not an integer", quote::quoted(value.chars())));
    }
    if (tag != HoleTag::none) check_range(*digits, value.chars(), tag);
    return value;
}

inline Ref admit_real(Ref value) {
    const std::string_view text = value.chars();
    if (text == "nan" || text == "inf" || text == "-inf") return value;
    const std::optional<Digits> digits = read_digits(text);
    if (!digits || digits->number.base < 10)
        throw Error(formatted("{} is not a float", quote::quoted(text)));
    return digits->number.is_float ? value : Ref::of_text(formatted("{}.", text));
}

inline Ref admit_character(Ref value) {
    const std::string_view text = value.chars();
    if (text.size() == 1) return Ref::of_number(static_cast<unsigned char>(text[0]));
    if (text.size() == sizeof value.number() && value.number() <= 255) return value;
    throw Error("an OCaml character is one byte");
}

inline std::string canonical(SortId sort, std::string_view text) {
    const std::optional<Digits> digits = read_digits(text);
    if (!digits) return std::string(text);
    if (sort == static_cast<SortId>(Sort::integer)) {
        const std::optional<std::uint64_t> value = magnitude(*digits);
        if (!value) return without_underscores(text);
        return formatted("{}{}", digits->negative && *value != 0 ? "-" : "", *value);
    }
    const Ref shortest = digits_of(read_double(without_underscores(text)).value_or(0));
    return std::string(shortest.chars());
}

// Any word

inline Ref admit_word(HoleTag tag, Sort sort, Ref value) {
    const bool is_path = sort >= Sort::ident && sort <= Sort::module_type_path;
    if (sort <= Sort::any_name) {
        // A name that was read is legal, keyword or not.
        if (Ref path = path_within(value)) {
            value =
                path.is_text() && !is_builtin_name(path.chars()) ? spelled_name(path, sort) : path;
        }
    }
    if (is_path && is_any<Dot, PathApply>(value)) return admit_path_node(std::move(value), sort);
    if (!value.is_text()) refuse(sort, value);
    if (is_path) return admit_dotted(std::move(value), sort, tag);
    if (sort == Sort::string || sort == Sort::symbol) return value;
    if (sort == Sort::character) return admit_character(std::move(value));
    if (sort == Sort::integer) return admit_integer(std::move(value), tag);
    if (sort == Sort::real) return admit_real(std::move(value));
    if (sort == Sort::attribute_name) return admit_attribute_name(std::move(value));
    return admit_name(std::move(value), sort, tag);
}

} // namespace quote::ocaml::detail
