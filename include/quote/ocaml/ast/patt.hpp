#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct Any {
    static constexpr auto sorts = in(Sort::patt);
};

struct Var {
    static constexpr auto sorts = in(Sort::patt);
    ValueName name;
};

struct Alias {
    static constexpr auto sorts = in(Sort::patt);
    Patt pattern;
    ValueName name;
};

struct Interval {
    static constexpr auto sorts = in(Sort::patt);
    Patt low;
    Patt high;
};

/// `C (type a) argument`
struct ConstructPatt {
    static constexpr auto sorts = in(Sort::patt);
    ConstructorPath path;
    List<Name> existentials{};
    Optional<Patt> argument{};
};

struct TaggedPatt {
    static constexpr auto sorts = in(Sort::patt);
    AnyName tag;
    Optional<Patt> argument{};
};

/// Only in templates: `C $list:arguments$`.
struct SpreadPatt {
    static constexpr auto sorts = in(Sort::patt);
    /// With none, the arguments are the operands of `::`.
    Optional<Patt> constructor{};
    List<Patt> arguments{};
};

struct ConsPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt head;
    Patt tail;
};

struct ListPatt {
    static constexpr auto sorts = in(Sort::patt);
    List<Patt> elements{};
};

struct ArrayPatt {
    static constexpr auto sorts = in(Sort::patt);
    List<Patt> elements{};
};

struct TuplePatt {
    static constexpr auto sorts = in(Sort::patt);
    List<Patt> elements{};
};

/// `(~x:p, q, ..)`. With no label and no `..` it is a TuplePatt, except in a template.
struct LabelledTuplePatt {
    static constexpr auto sorts = in(Sort::patt);
    List<Parameter> elements{};
    Flag open{};
};

struct RecordPatt {
    static constexpr auto sorts = in(Sort::patt);
    PattField fields{};
    Flag open{};
};

struct FieldPatt {
    static constexpr auto sorts = in(Sort::patt_field);
    FieldPath field;
    Patt pattern;
};

struct Or {
    static constexpr auto sorts = in(Sort::patt);
    Patt left;
    Patt right;
};

/// Only in templates: a chain of alternatives with a `$list:` hole. Filling it gives Ors.
struct Alternatives {
    static constexpr auto sorts = in(Sort::patt);
    List<Patt> elements{};
};

struct TypedPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt pattern;
    Type type;
};

/// `#t`
struct TagsPatt {
    static constexpr auto sorts = in(Sort::patt);
    TypePath path;
};

struct LazyPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt pattern;
};

/// `(module M : S)`
struct UnpackPatt {
    static constexpr auto sorts = in(Sort::patt);
    Optional<ModuleName> name{};
    Optional<ModuleType> type{};
};

struct ExceptionPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt pattern;
};

struct EffectPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt pattern;
    Patt continuation;
};

struct OpenPatt {
    static constexpr auto sorts = in(Sort::patt);
    ModulePath module;
    Patt pattern;
};

struct AttributedPatt {
    static constexpr auto sorts = in(Sort::patt);
    Patt inner;
    Attributes attributes{};
};

} // namespace quote::ocaml
