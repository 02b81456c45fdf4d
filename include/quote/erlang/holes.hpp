// The tags that holes may have, and how C++ finds the holes.
#pragma once

#include "quote/core/holes.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/lexical.hpp"

namespace quote::erlang {

enum class HoleTag : HoleId {
    none = first_tag(HoleValue::tree),
    list = first_tag(HoleValue::run),
    term = first_tag(HoleValue::term),
    atom = first_tag(HoleValue::text),
    var,
    str,
    bin,
    chr = first_tag(HoleValue::character),
    integer = first_tag(HoleValue::integer),
    flo = first_tag(HoleValue::real),
    comment = first_tag(HoleValue::comment),
    doc,
    boolean = first_tag(HoleValue::flag),
};

namespace detail {

inline constexpr HoleSpelling hole_tags[] = {
    {"list", HoleTag::list},       {"term", HoleTag::term},   {"atom", HoleTag::atom},
    {"var", HoleTag::var},         {"str", HoleTag::str},     {"bin", HoleTag::bin},
    {"chr", HoleTag::chr},         {"int", HoleTag::integer}, {"flo", HoleTag::flo},
    {"comment", HoleTag::comment}, {"doc", HoleTag::doc},     {"bool", HoleTag::boolean},
};

/// `hole` must be a hole of this language's templates.
inline HoleTag tag_of(const Ref& hole) { return static_cast<HoleTag>(Hole(hole).tag); }

} // namespace detail
} // namespace quote::erlang

template <>
struct quote::Notation<quote::erlang::Sort> {
    static constexpr HoleTags hole_tags = erlang::detail::hole_tags;
    static constexpr Stepper step = erlang::lexical::step;
};
