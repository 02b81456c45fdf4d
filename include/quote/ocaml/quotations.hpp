// OCaml's quotation tags, and the helpers that join and split their runs.
#pragma once

#include "quote/core/quotation.hpp"
#include "quote/core/runs.hpp"
#include "quote/ocaml/holes.hpp"
#include "quote/ocaml/term.hpp"

namespace quote::ocaml {

// Each tag, and what it yields. This one list gives C++ its `expr<"...">` and the registry its
// table.
#define QUOTE_OCAML_TAGS(TAG)                 \
    TAG(expr, Expr)                           \
    TAG(patt, Patt)                           \
    TAG(ctyp, Type)                           \
    TAG(ident, Ident)                         \
    TAG(module_expr, ModuleExpr)              \
    TAG(module_type, ModuleType)              \
    TAG(class_expr, ClassExpr)                \
    TAG(class_type, ClassType)                \
    TAG(type_body, TypeBody)                  \
    TAG(argument, List<Argument>)             \
    TAG(parameter, List<Parameter>)           \
    TAG(arrow_argument, List<ArrowArgument>)  \
    TAG(functor_parameter, FunctorParameters) \
    TAG(attribute, Attributes)                \
    TAG(str_item, StrItem)                    \
    TAG(sig_item, SigItem)                    \
    TAG(match_case, MatchCase)                \
    TAG(binding, Binding)                     \
    TAG(rec_binding, RecBinding)              \
    TAG(patt_field, PattField)                \
    TAG(module_binding, ModuleBinding)        \
    TAG(with_constr, WithConstr)              \
    TAG(class_str_item, ClassStrItem)         \
    TAG(class_sig_item, ClassSigItem)         \
    TAG(constructor, Constructor)             \
    TAG(field, Field)                         \
    TAG(type_decl, TypeDecl)

#define QUOTE_DECLARE_TAG(name, Result) \
    template <TemplateText text>        \
    inline constexpr Quotation<Result, #name, text> name{};
#define QUOTE_DESCRIBE_TAG(name, Result) {#name, Result::field, language},

QUOTE_OCAML_TAGS(QUOTE_DECLARE_TAG)

namespace detail {
inline constexpr QuotationTag quotation_tags[] = {QUOTE_OCAML_TAGS(QUOTE_DESCRIBE_TAG)};
} // namespace detail

#undef QUOTE_DESCRIBE_TAG
#undef QUOTE_DECLARE_TAG
#undef QUOTE_OCAML_TAGS

// Under Camlp4's names. Those of expressions, patterns and types give runs for `$list:`, `$tup:`
// and `$seq:`.
inline constexpr Joiner<StrItem> stSem_of_list;
inline constexpr Joiner<SigItem> sgSem_of_list;
inline constexpr Joiner<MatchCase> mcOr_of_list;
inline constexpr Joiner<Binding> biAnd_of_list;
inline constexpr Joiner<RecBinding> rbSem_of_list;
inline constexpr Joiner<ModuleBinding> mbAnd_of_list;
inline constexpr Joiner<WithConstr> wcAnd_of_list;
inline constexpr Joiner<ClassStrItem> crSem_of_list;
inline constexpr Joiner<ClassSigItem> cgSem_of_list;
inline constexpr Joiner<Constructor> tyOr_of_list;
inline constexpr Joiner<Field> tySem_of_list;
inline constexpr Joiner<TypeDecl> tyAnd_of_list;
inline constexpr Joiner<List<Type>> tySta_of_list;
inline constexpr Joiner<List<Type>> tyCom_of_list;
inline constexpr Joiner<List<Type>> tyAmp_of_list;
inline constexpr Joiner<List<Expr>> exSem_of_list;
inline constexpr Joiner<List<Expr>> exCom_of_list;
inline constexpr Joiner<List<Patt>> paSem_of_list;
inline constexpr Joiner<List<Patt>> paCom_of_list;

inline constexpr Splitter<StrItem> list_of_str_item;
inline constexpr Splitter<SigItem> list_of_sig_item;
inline constexpr Splitter<MatchCase> list_of_match_case;
inline constexpr Splitter<Binding> list_of_binding;
inline constexpr Splitter<RecBinding> list_of_rec_binding;
inline constexpr Splitter<PattField> list_of_patt_field;
inline constexpr Splitter<ModuleBinding> list_of_module_binding;
inline constexpr Splitter<WithConstr> list_of_with_constr;
inline constexpr Splitter<ClassStrItem> list_of_class_str_item;
inline constexpr Splitter<ClassSigItem> list_of_class_sig_item;
inline constexpr Splitter<Constructor> list_of_constructor;
inline constexpr Splitter<Field> list_of_field;
inline constexpr Splitter<TypeDecl> list_of_type_decl;

} // namespace quote::ocaml
