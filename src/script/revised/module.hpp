#pragma once

#include "script/revised/declaration.hpp"

namespace quote::ocaml::detail::grammar::revised {

// Functors

struct functor_parameter
    : rule<FunctorParameters::Element, "(",
           sor<tree_hole,
               node<FunctorParameter, token<"(">,
                    sor<if_must<to<&FunctorParameter::name, module_name_or_blank>, token<":">,
                                to<&FunctorParameter::type, module_type>, token<")">>,
                        token<")">>>>> {};

template <class Parts, class Body>
struct functor_of : node<Parts, token<"functor">, to<&Parts::parameters, plus<functor_parameter>>,
                         token<"->">, to<&Parts::body, Body>> {};

// Modules

struct unpack : sound<node<Unpack, tokens<"(", "value">, to<&Unpack::value, expression>,
                           opt_must<token<":">, to<&Unpack::type, module_type>>, token<")">>> {};

struct simple_module
    : rule<ModuleExpr, "a module",
           sor<whole_hole, only<&ModuleIdent::path, module_path>,
               only<&Structure::items, token<"struct">, structure, token<"end">>, unpack,
               if_must<token<"(">, module_expr,
                       closing_type<TypedModule, &TypedModule::module, module_type>>>> {};

struct module_expr
    : rule<ModuleExpr, "a module",
           sor<functor_of<FunctorParts<Functor, &Functor::body>, module_expr>,
               seq<simple_module, star<suffix<ModuleApply, &ModuleApply::functor,
                                              sor<tokens<"(", ")">,
                                                  to<&ModuleApply::argument, simple_module>>>>>>> {
};

// Module types

struct module_type_path
    : sor<lowercase, seq<sor<not_at<token<"(">>, application_ahead>, path<extended_modules, name>,
                         opt<after<PathApply>, missing<".">>>> {};

struct with_type
    : sound<node<WithType, token<"type">, to<&WithType::path, grammar::field_path>,
                 to<&WithType::parameters, type_parameters>, binder<WithType>,
                 opt<to<&WithType::is_private, private_flag>>, to<&WithType::type, core_type>>> {};
struct with_module : node<WithModule, token<"module">, to<&WithModule::path, module_path>,
                          binder<WithModule>, to<&WithModule::module, applied_modules>> {};
struct with_constraint
    : rule<WithConstr::Element, "\"type\" or \"module\"", sor<with_type, with_module, tree_hole>> {
};

struct module_type
    : rule<ModuleType, "a module type",
           sor<functor_of<FunctorParts<FunctorType, &FunctorType::result>, module_type>, whole_hole,
               only<&ModuleTypeIdent::path, module_type_path>,
               sound<only<&Signature::items, token<"sig">, signature, token<"end">>>,
               only<&TypeOf::module, tokens<"module", "type", "of">, module_expr>,
               if_must<token<"(">, module_type, token<")">>>,
           star<suffix<With, &With::type, token<"with">,
                       to<&With::constraints, joined<with_constraint>>>>> {};

// Bindings

struct module_body : sor<if_must<token<"=">, module_expr>,
                         node<TypedModule, token<":">, to<&TypedModule::type, module_type>,
                              opt_must<token<"=">, to<&TypedModule::module, module_expr>>>> {};

struct module_binding : rule<ModuleBinding::Element, "a module's name",
                             sor<seq<lone_hole_ahead<"=", ":", "(">, tree_hole>,
                                 node<ModuleParts, to<&ModuleParts::name, module_name>,
                                      to<&ModuleParts::parameters, star<functor_parameter>>,
                                      to<&ModuleParts::module, module_body>,
                                      to<&ModuleParts::body_end, computed<end_so_far>>>>> {};

} // namespace quote::ocaml::detail::grammar::revised
