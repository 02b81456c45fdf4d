// Lets a test of a template be one line. Templates here are read at run time, to compile quickly.
#pragma once

#include <string>
#include <vector>

#include "quote/ocaml.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace ml = quote::ocaml;
using namespace quote::literals;
using quote::Ref;

inline quote::Location text_of(std::string text) {
    return quote::Location(quote::Source("test.ml", std::move(text)));
}

inline Ref read(std::string_view tag, std::string text, ml::Version version = {}) {
    return ml::parse(tag, text_of(std::move(text)), {version});
}

inline std::string show(const Ref& tree, std::size_t width = 200) {
    return std::string(quote::trim(ml::to_string(tree, {.width = width, .reformat = true})));
}

/// A run of trees, each read from a text.
template <class... Texts>
Ref all(std::string_view tag, const Texts&... texts) {
    return quote::run_of(Ref(), read(tag, texts)...);
}

inline Ref word(std::string_view text) { return Ref::of_text(text); }

/// The printed result of filling the holes in order, which must read back; or "error: ...".
template <class... Values>
std::string fill(std::string_view tag, std::string text, const Values&... values) {
    Ref tree;
    try {
        const quote::Template pattern(ml::language(), tag, text_of(std::move(text)));
        const std::vector<Ref> slots{Ref(values)...};
        REQUIRE(slots.size() == pattern.holes().size());
        tree = pattern.fill(slots);
    } catch (const quote::Error& error) {
        return "error: " + error.message();
    }
    CHECK(read(tag, show(tree)) == tree);
    return show(tree);
}

/// What the holes bind, in order and with " / " between; or "no".
inline std::string match(std::string_view tag, std::string text, std::string subject) {
    const quote::Template pattern(ml::language(), tag, text_of(std::move(text)));
    std::vector<Ref> slots(pattern.holes().size());
    if (!pattern.match(read(tag, std::move(subject)), slots)) return "no";
    std::string bound;
    for (const Ref& slot : slots) {
        const bool is_set = slot.identical(Ref::of_flag(true));
        bound += (&slot == slots.data() ? "" : " / ") + (is_set ? "set" : show(slot));
    }
    return bound;
}
