// The tags that holes may have, and how C++ finds the holes.
#pragma once

#include "quote/core/holes.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/lexical.hpp"

namespace quote::ocaml {

enum class HoleTag : HoleId {
    none = first_tag(HoleValue::tree),
    list = first_tag(HoleValue::run),
    tup,
    seq,
    /// A `$list:` in `[@@deriving ...]`, which takes names too. It has no spelling of its own.
    derivers,
    term = first_tag(HoleValue::term),
    id = first_tag(HoleValue::path),
    lid = first_tag(HoleValue::text),
    uid,
    str,
    chr = first_tag(HoleValue::character),
    integer = first_tag(HoleValue::integer),
    int32,
    int64,
    nativeint,
    flo = first_tag(HoleValue::real),
    comment = first_tag(HoleValue::comment),
    doc,
    boolean = first_tag(HoleValue::flag),
    rec,
    nonrec,
    mutable_flag,
    private_flag,
    virtual_flag,
    override_flag,
    to,
    open_row,
};

namespace detail {

inline constexpr HoleSpelling hole_tags[] = {
    {"list", HoleTag::list},
    {"tup", HoleTag::tup},
    {"seq", HoleTag::seq},
    {"term", HoleTag::term},
    {"id", HoleTag::id},
    {"lid", HoleTag::lid},
    {"uid", HoleTag::uid},
    {"str", HoleTag::str},
    {"chr", HoleTag::chr},
    {"int", HoleTag::integer},
    {"int32", HoleTag::int32},
    {"int64", HoleTag::int64},
    {"nativeint", HoleTag::nativeint},
    {"flo", HoleTag::flo},
    {"comment", HoleTag::comment},
    {"doc", HoleTag::doc},
    {"bool", HoleTag::boolean},
    {"rec", HoleTag::rec},
    {"nonrec", HoleTag::nonrec},
    {"mutable", HoleTag::mutable_flag},
    {"private", HoleTag::private_flag},
    {"virtual", HoleTag::virtual_flag},
    {"override", HoleTag::override_flag},
    {"!", HoleTag::override_flag},
    {"to", HoleTag::to},
    {"..", HoleTag::open_row},
};

/// `hole` must be a hole of this language's templates.
inline HoleTag tag_of(const Ref& hole) { return static_cast<HoleTag>(Hole(hole).tag); }

} // namespace detail
} // namespace quote::ocaml

template <>
struct quote::Notation<quote::ocaml::Sort> {
    static constexpr HoleTags hole_tags = ocaml::detail::hole_tags;
    static constexpr Stepper step = ocaml::lexical::step;
};
