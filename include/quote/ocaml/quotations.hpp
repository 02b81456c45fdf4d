// OCaml's quotation tags, and the helpers that join and split their runs.
#pragma once

#include "quote/core/quotation.hpp"
#include "quote/core/runs.hpp"
#include "quote/ocaml/holes.hpp"
#include "quote/ocaml/term.hpp"

namespace quote::ocaml {

// clang-format off
template <TemplateText text> inline constexpr Quotation<Expr, "expr", text> expr{};
template <TemplateText text> inline constexpr Quotation<Patt, "patt", text> patt{};
template <TemplateText text> inline constexpr Quotation<Type, "ctyp", text> ctyp{};
template <TemplateText text> inline constexpr Quotation<Ident, "ident", text> ident{};
template <TemplateText text> inline constexpr Quotation<ModuleExpr, "module_expr", text> module_expr{};
template <TemplateText text> inline constexpr Quotation<ModuleType, "module_type", text> module_type{};
template <TemplateText text> inline constexpr Quotation<ClassExpr, "class_expr", text> class_expr{};
template <TemplateText text> inline constexpr Quotation<ClassType, "class_type", text> class_type{};
template <TemplateText text> inline constexpr Quotation<TypeBody, "type_body", text> type_body{};

template <TemplateText text> inline constexpr Quotation<StrItem, "str_item", text> str_item{};
template <TemplateText text> inline constexpr Quotation<SigItem, "sig_item", text> sig_item{};
template <TemplateText text> inline constexpr Quotation<MatchCase, "match_case", text> match_case{};
template <TemplateText text> inline constexpr Quotation<Binding, "binding", text> binding{};
template <TemplateText text> inline constexpr Quotation<RecBinding, "rec_binding", text> rec_binding{};
template <TemplateText text> inline constexpr Quotation<PattField, "patt_field", text> patt_field{};
template <TemplateText text> inline constexpr Quotation<ModuleBinding, "module_binding", text> module_binding{};
template <TemplateText text> inline constexpr Quotation<WithConstr, "with_constr", text> with_constr{};
template <TemplateText text> inline constexpr Quotation<ClassStrItem, "class_str_item", text> class_str_item{};
template <TemplateText text> inline constexpr Quotation<ClassSigItem, "class_sig_item", text> class_sig_item{};
template <TemplateText text> inline constexpr Quotation<Constructor, "constructor", text> constructor{};
template <TemplateText text> inline constexpr Quotation<Field, "field", text> field{};
template <TemplateText text> inline constexpr Quotation<TypeDecl, "type_decl", text> type_decl{};
template <TemplateText text> inline constexpr Quotation<List<Argument>, "argument", text> argument{};
template <TemplateText text> inline constexpr Quotation<List<Parameter>, "parameter", text> parameter{};
template <TemplateText text> inline constexpr Quotation<Attributes, "attribute", text> attribute{};
// clang-format on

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
