// Paths, literals, attributes and extensions: what several sorts share.
#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

/// `M.x`
struct Dot {
    static constexpr auto sorts = in(Sort::ident);
    Ident parent;
    Fragment<Ident> last;
};

/// `F(X)`
struct PathApply {
    static constexpr auto sorts = in(Sort::ident);
    Ident functor;
    Ident argument;
};

/// The digits are as written, with any sign. The suffix is `l`, `L`, `n` or a rewriter's letter.
struct Integer {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
    Word<Sort::integer> digits;
    Optional<Symbol> suffix{};
};

struct Float {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
    Word<Sort::real> digits;
    Optional<Symbol> suffix{};
};

struct Char {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
    Word<Sort::character> code;
};

/// The delimiter is the `id` of `{id|...|id}`.
struct String {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
    Word<Sort::string> value;
    Hint delimiter{};
};

struct Bool {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
    Flag value{};
};

struct Unit {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
};

/// A script's `<:tag< ... >>`. Its text is that of its span.
struct Quoted {
    static constexpr auto sorts = in(Sort::expr, Sort::patt);
};

struct Attribute {
    static constexpr auto sorts = in(Sort::attribute);
    AttributeName name;
    Payload payload;
};

/// Only in templates: `$x$ [@@name]`. Filling it gives each declaration the attributes.
struct AttributedHole {
    static constexpr auto sorts =
        in(Sort::str_item, Sort::sig_item, Sort::class_str_item, Sort::class_sig_item,
           Sort::binding, Sort::module_binding, Sort::constructor, Sort::field, Sort::type_decl,
           Sort::class_declaration, Sort::class_specification);
    List<Tree<Sort::declaration>> inner{};
    Attributes attributes{};
};

/// `[@@@name]`
struct FloatingAttribute {
    static constexpr auto sorts =
        in(Sort::str_item, Sort::sig_item, Sort::class_str_item, Sort::class_sig_item);
    AttributeName name;
    Payload payload;
};

/// `[%name ...]`; `infix` when it was written as in `match%name`.
struct Extension {
    static constexpr auto sorts = in(Sort::expr, Sort::patt, Sort::ctyp, Sort::module_expr,
                                     Sort::module_type, Sort::class_expr, Sort::class_type);
    AttributeName name;
    Payload payload;
    Hint infix{};
};

/// `[%%name ...]`; `infix` when it was written as in `let%name`.
struct ItemExtension {
    static constexpr auto sorts =
        in(Sort::str_item, Sort::sig_item, Sort::class_str_item, Sort::class_sig_item);
    AttributeName name;
    Payload payload;
    Attributes attributes{};
    Hint infix{};
};

struct ItemsPayload {
    static constexpr auto sorts = in(Sort::payload);
    StrItem items{};
};

struct SignaturePayload {
    static constexpr auto sorts = in(Sort::payload);
    SigItem items{};
};

struct TypePayload {
    static constexpr auto sorts = in(Sort::payload);
    Type type;
};

struct PatternPayload {
    static constexpr auto sorts = in(Sort::payload);
    Patt pattern;
    Optional<Expr> guard{};
};

} // namespace quote::ocaml
