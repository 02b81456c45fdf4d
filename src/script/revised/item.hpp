// The items of structures and signatures, each of which ends with a semicolon.
#pragma once

#include "script/revised/expr.hpp"
#include "script/revised/module.hpp"

namespace quote::ocaml::detail::grammar::revised {

/// The last item needs no semicolon.
struct item_end : sor<token<";">, before<"end", "]", "the end of the input">> {};

template <class Node>
struct typed_name : if_must<to<&Node::name, value_name>, token<":">, to<&Node::type, scheme>> {};

template <class Node, auto field>
struct module_item
    : sound<
          node<Node, token<"module">,
               if_then_else<to<&Node::recursive, rec_flag>, must<to<field, joined<module_binding>>>,
                            must<to<field, module_binding>>>>> {};

template <class Node, class Module>
struct open_item : node<Node, token<"open">, opt<to<&Node::overrides, override_flag>>,
                        to<&Node::module, Module>> {};

struct type_item
    : node<KeywordItem, token<"type">,
           to<&KeywordItem::item,
              sor<type_extension,
                  node<TypeItem, opt<to<&TypeItem::nonrec, flag<"nonrec", "$nonrec:">>>,
                       to<&TypeItem::declarations, joined<type_declaration>>>>>> {};

struct shared_item
    : rule<Ref, "an item",
           sor<type_item,
               node<External, token<"external">, typed_name<External>, token<"=">,
                    to<&External::primitives, plus<sor<string_token, tree_hole>>>>,
               sound<only<&ExceptionItem::constructor, token<"exception">, constructor>>,
               node<ModuleTypeItem, tokens<"module", "type">, to<&ModuleTypeItem::name, any_name>,
                    opt_must<token<"=">, to<&ModuleTypeItem::type, module_type>>>,
               seq<at<tree_hole, item_end>, tree_hole>, no_objects<"class">>> {};

struct structure_item : rule<StrItem::Element, "an item",
                             sor<node<LetItem, token<"value">, let_bindings<LetItem>>, shared_item,
                                 module_item<ModuleItem, &ModuleItem::bindings>,
                                 open_item<Open, only<&ModuleIdent::path, module_path>>,
                                 only<&Include::module, token<"include">, module_expr>,
                                 only<&Eval::value, expression>>> {};
struct structure : rule<StrItem, "an item", star_must<structure_item, item_end>> {};

struct module_alias : sound<node<ModuleAlias, seq<token<"module">, at<module_name, token<"=">>>,
                                 to<&ModuleAlias::name, module_name>, token<"=">,
                                 to<&ModuleAlias::module, applied_modules>>> {};

struct signature_item
    : rule<SigItem::Element, "an item",
           sor<node<Val, token<"value">, typed_name<Val>>, shared_item, module_alias,
               module_item<ModuleSpec, &ModuleSpec::declarations>, open_item<OpenSpec, module_path>,
               only<&IncludeSpec::type, token<"include">, module_type>>> {};
struct signature : rule<SigItem, "an item", star_must<signature_item, item_end>> {};

} // namespace quote::ocaml::detail::grammar::revised
