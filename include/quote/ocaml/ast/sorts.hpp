// OCaml's sum types. The tree tells apart all that the compiler's own does, and keeps a little
// more of how the code was written: `[a]` is not `a :: []`, and `a.(i)` is not `Array.get a i`.
// Parentheses leave no node. Names are stored bare: `+`, not `( + )`, and `type`, not `\#type`.
#pragma once

#include <cstdint>

#include "quote/core/tree.hpp"

namespace quote::ocaml {

enum class Sort : std::uint8_t {
    expr,
    patt,
    ctyp,
    module_expr,
    module_type,
    class_expr,
    class_type,
    str_item,
    sig_item,
    class_str_item,
    class_sig_item,
    match_case,
    binding,
    rec_binding,
    patt_field,
    module_binding,
    with_constr,
    constructor,
    field,
    type_decl,

    // Wider sorts
    argument,
    parameter,
    scheme,
    annotation,
    constructor_argument,
    arrow_argument,
    type_body,
    declaration,

    // Parts of one construct
    type_parameter,
    type_constraint,
    operator_binding,
    functor_parameter,
    class_declaration,
    class_specification,
    attribute,
    payload,

    // Paths: a text, or a Dot or PathApply node
    ident,
    value_path,
    constructor_path,
    field_path,
    type_path,
    module_path,
    extended_module_path,
    module_type_path,

    // Texts
    value_name,
    lowercase_name,
    constructor_name,
    module_name,
    any_name,
    type_variable,
    attribute_name,
    symbol,
    string,
    character,
    integer,
    real,
};

QUOTE_API const Language& language();

namespace detail {
using namespace quote::detail;
} // namespace detail

} // namespace quote::ocaml

template <>
struct quote::Syntax<quote::ocaml::Sort> {
    using Sort = ocaml::Sort;
    struct Nodes;
    struct Terms;

    static constexpr std::uint8_t id = 1;

    static const Language& language() { return ocaml::language(); }

    static constexpr std::uint64_t wider(Sort sort) {
        using enum ocaml::Sort;
        switch (sort) {
            case expr: return bits(argument);
            case patt: return bits(parameter);
            case ctyp:
                return bits(scheme, annotation, constructor_argument, arrow_argument, type_body);
            case scheme: return bits(annotation);
            case str_item:
            case sig_item:
            case class_str_item:
            case class_sig_item:
            case binding:
            case module_binding:
            case constructor:
            case field:
            case type_decl:
            case class_declaration:
            case class_specification: return bits(declaration);
            default: return 0;
        }
    }
};

namespace quote::ocaml {

using Expr = Tree<Sort::expr>;
using Patt = Tree<Sort::patt>;
using Type = Tree<Sort::ctyp>;
using Ident = Word<Sort::ident>;
using ModuleExpr = Tree<Sort::module_expr>;
using ModuleType = Tree<Sort::module_type>;
using ClassExpr = Tree<Sort::class_expr>;
using ClassType = Tree<Sort::class_type>;

/// An expression, with a label or without.
using Argument = Tree<Sort::argument>;
/// A pattern, with a label or without, or `(type a)`.
using Parameter = Tree<Sort::parameter>;
/// A type, or `'a. t`.
using Scheme = Tree<Sort::scheme>;
/// A scheme, or `type a. t`.
using Annotation = Tree<Sort::annotation>;
/// A type before an arrow or in a tuple, with a label or without.
using ArrowArgument = Tree<Sort::arrow_argument>;
/// What follows the `=` of a type declaration: a type, constructors, fields, `..` or `external`.
using TypeBody = Tree<Sort::type_body>;
using TypeParameter = Tree<Sort::type_parameter>;
using Payload = Tree<Sort::payload>;

// Groups: each value is a run of zero or more.
using StrItem = List<Tree<Sort::str_item>>;
using SigItem = List<Tree<Sort::sig_item>>;
using ClassStrItem = List<Tree<Sort::class_str_item>>;
using ClassSigItem = List<Tree<Sort::class_sig_item>>;
using MatchCase = List<Tree<Sort::match_case>>;
using Binding = List<Tree<Sort::binding>>;
using RecBinding = List<Tree<Sort::rec_binding>>;
using PattField = List<Tree<Sort::patt_field>>;
using ModuleBinding = List<Tree<Sort::module_binding>>;
using WithConstr = List<Tree<Sort::with_constr>>;
using Constructor = List<Tree<Sort::constructor>>;
using Field = List<Tree<Sort::field>>;
using TypeDecl = List<Tree<Sort::type_decl>>;
using FunctorParameters = List<Tree<Sort::functor_parameter>>;
using Attributes = List<Tree<Sort::attribute>>;

using ValuePath = Word<Sort::value_path>;
using ConstructorPath = Word<Sort::constructor_path>;
/// Of a field or a class.
using FieldPath = Word<Sort::field_path>;
using TypePath = Word<Sort::type_path>;
using ModulePath = Word<Sort::module_path>;
/// It may apply functors: `Set.Make(Int)`.
using ExtendedModulePath = Word<Sort::extended_module_path>;
using ModuleTypePath = Word<Sort::module_type_path>;

/// A lowercase name or an operator.
using ValueName = Word<Sort::value_name>;
using Name = Word<Sort::lowercase_name>;
using ConstructorName = Word<Sort::constructor_name>;
using ModuleName = Word<Sort::module_name>;
/// Of either case: a module type or a variant's tag.
using AnyName = Word<Sort::any_name>;
/// Without its quote.
using TypeVariableName = Word<Sort::type_variable>;
using AttributeName = Word<Sort::attribute_name>;
/// Punctuation that picks one form of a construct.
using Symbol = Word<Sort::symbol>;

} // namespace quote::ocaml
