// The quotation tags, with what each yields.
#pragma once

#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

inline constexpr QuotationTag quotation_tags[] = {
    {"expr", Expr::field},
    {"patt", Patt::field},
    {"ctyp", Type::field},
    {"ident", Ident::field},
    {"module_expr", ModuleExpr::field},
    {"module_type", ModuleType::field},
    {"class_expr", ClassExpr::field},
    {"class_type", ClassType::field},
    {"type_body", TypeBody::field},
    {"argument", List<Argument>::field},
    {"parameter", List<Parameter>::field},
    {"attribute", Attributes::field},
    {"str_item", StrItem::field},
    {"sig_item", SigItem::field},
    {"match_case", MatchCase::field},
    {"binding", Binding::field},
    {"rec_binding", RecBinding::field},
    {"patt_field", PattField::field},
    {"module_binding", ModuleBinding::field},
    {"with_constr", WithConstr::field},
    {"class_str_item", ClassStrItem::field},
    {"class_sig_item", ClassSigItem::field},
    {"constructor", Constructor::field},
    {"field", Field::field},
    {"type_decl", TypeDecl::field},
};

QUOTE_API Ref parse_template(const Location& text, const QuotationTag& tag,
                             std::span<const HoleSite> holes);

} // namespace quote::ocaml::detail
