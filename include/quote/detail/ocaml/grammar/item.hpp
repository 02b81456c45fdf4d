// The items of structures and signatures, and the payloads that hold them.
#pragma once

#include "quote/detail/ocaml/grammar/class.hpp"

namespace quote::ocaml::detail::grammar {

/// An item with attributes at its end.
template <class Node, class Keyword, class... Rules>
using item = keyword_node<Node, Keyword, Rules..., item_attributes<Node>>;

/// A keyword and its decoration, then the rest of one of several items.
template <class Keyword, class... Forms>
using item_of = node<KeywordItem, Keyword, decoration, to<&KeywordItem::item, sor<Forms...>>>;

// Items of both structures and signatures

template <class Node>
struct typed_name : if_must<to<&Node::name, value_name>, token<":">,
                            opt<binders_ahead, since<4, 14, "naming a value's type variables">>,
                            to<&Node::type, scheme>> {};

template <FixedString... others>
using item_start =
    before<"val", "external", "type", "exception", "module", "open", "include", "class", "let",
           "[%%", "[@@@", "a quoted item extension", ";;", "]", "$list:", others...>;

/// A hole before anything else starts an expression.
struct item_hole
    : group_hole<at<sor<seq<list_hole, not_at<token<";">>>,
                        seq<hole, item_start<"a hole", "end", "[@@", "the end of the input">>>>,
                 "[@@"> {};

struct shared_item
    : rule<
          Ref, "an item",
          sor<item<Val, token<"val">, typed_name<Val>>,
              item<External, token<"external">, typed_name<External>, token<"=">,
                   to<&External::primitives, plus<sor<string_token, tree_hole>>>>,
              item<ExceptionItem, token<"exception">, to<&ExceptionItem::constructor, constructor>>,
              keyword_node<
                  ClassTypeItem, tokens<"class", "type">,
                  to<&ClassTypeItem::specifications, class_specifications<"=", class_signature>>>,
              floating_attribute, item_extension, item_hole>> {};

struct type_extension
    : node<TypeExtension,
           seq<to<&TypeExtension::parameters, type_parameters>, to<&TypeExtension::path, type_path>,
               sor<token<"+=">, seq<after<Dot>, missing<"+=">>>>,
           opt<to<&TypeExtension::is_private, private_flag>>,
           to<&TypeExtension::constructors, constructors>, item_attributes<TypeExtension>> {};
struct type_item
    : rule<
          Ref, "a type's name",
          sor<type_extension, node<TypeItem, opt<to<&TypeItem::nonrec, flag<"nonrec", "$nonrec:">>>,
                                   to<&TypeItem::declarations, type_declarations>>>> {};

struct module_type_item : node<ModuleTypeItem, to<&ModuleTypeItem::name, any_name>,
                               opt_must<token<"=">, to<&ModuleTypeItem::type, module_type>>,
                               item_attributes<ModuleTypeItem>> {};

template <class Node, auto field>
struct module_bindings
    : if_then_else<to<&Node::recursive, rec_flag>, must<to<field, joined<module_binding>>>,
                   must<to<field, module_binding>>> {};

template <class Node, class Module>
struct open_item : item<Node, seq<token<"open">, opt<to<&Node::overrides, override_flag>>>,
                        to<&Node::module, Module>> {};

// Structures

struct definition
    : rule<StrItem::Element, "an item",
           sor<item_of<token<"type">, type_item>, open_item<Open, module_expr>,
               item_of<tokens<"module", "type">, module_type_item>,
               keyword_node<ModuleItem, token<"module">,
                            module_bindings<ModuleItem, &ModuleItem::bindings>>,
               item<Include, token<"include">, to<&Include::module, module_expr>>, shared_item,
               keyword_node<ClassItem, token<"class">,
                            to<&ClassItem::declarations, class_declarations>>,
               node<Directive, seq<in_script, token<"#">>, to<&Directive::name, name>,
                    opt<to<&Directive::argument, simple_expr>>>,
               added<Sort::str_item>>> {};

/// An item, unless `in` follows the bindings.
template <class In>
struct top_let
    : rule<Ref, "let", seq<before<"let">, not_at<local_item_ahead>>,
           node<LetParts<Let>, let_head, opt_must<before<"in">, In, to<&Let::body, sequence_expr>>>,
           opt<suffix<Eval, &Eval::value, not_at<after<LetItem, ItemExtension>>,
                      item_attributes<Eval>>>> {};

/// At the start, after `;;` or after a hole, an expression is an item too.
struct first_item : rule<StrItem::Element, "an item",
                         sor<top_let<token<"in">>, definition,
                             node<Eval, expression_start, to<&Eval::value, sequence_expr>,
                                  item_attributes<Eval>>>> {};
struct later_item
    : sor<seq<lenient, before<"let">, first_item>,
          top_let<refuse<"a \"let ... in\" after an item needs \";;\" before it">>, definition,
          seq<expression_start, refuse<"an expression after an item needs \";;\" before it">>> {};

inline bool top_is_no_hole(const Input& input) { return !input.top().is_hole(); }
struct phrase : seq<first_item, star<when<top_is_no_hole>, later_item>> {};

struct structure : rule<StrItem, "an item", star<sor<token<";;">, phrase>>> {};

// Signatures

struct type_substitution
    : only<&TypeSubstitution::declarations, at<type_parameters, name, token<":=">>,
           joined<type_declaration<":=">>> {};

struct module_type_substitution
    : node<ModuleTypeSubstitution, seq<to<&ModuleTypeSubstitution::name, any_name>, token<":=">>,
           to<&ModuleTypeSubstitution::type, module_type>,
           item_attributes<ModuleTypeSubstitution>> {};

struct module_alias
    : node<ModuleAlias, at<any_token, one_of<"=", ":=">>,
           to<&ModuleAlias::name, module_name_or_blank>, binder<ModuleAlias>,
           to<&ModuleAlias::module, extended_module_path>, item_attributes<ModuleAlias>> {};

/// The item of `val%name ...` becomes a signature's payload, and not a structure's.
inline void retype_payload(Input& input) {
    const auto* it = node_cast<ItemExtension>(input.top());
    if (it == nullptr || !it->infix) return;
    const Ref& inner = fields_of<ItemsPayload>(it->payload).items;
    input.top() = with(input.top(), &ItemExtension::payload,
                       make(it->payload.span(), SignaturePayload{.items = trust(inner)}));
}

struct signature_item
    : sor<shared_item, item_of<token<"type">, type_substitution, type_item>,
          open_item<OpenSpec, extended_module_path>,
          item_of<tokens<"module", "type">, module_type_substitution, module_type_item>,
          item_of<token<"module">, module_alias,
                  node<ModuleSpec, module_bindings<ModuleSpec, &ModuleSpec::declarations>>>,
          item<IncludeSpec, token<"include">, to<&IncludeSpec::type, module_type>>,
          keyword_node<ClassSpec, token<"class">,
                       to<&ClassSpec::specifications, class_specifications<":", class_type>>>,
          added<Sort::sig_item>> {};

struct signature
    : rule<SigItem, "an item", star<sor<token<";;">, seq<signature_item, act<retype_payload>>>>> {};

// Payloads

struct payload
    : rule<Payload, "a payload",
           sor<sound<only<&SignaturePayload::items, seq<token<":">, item_start<>>, signature>>,
               only<&TypePayload::type, token<":">, core_type>,
               node<PatternPayload, token<"?">, to<&PatternPayload::pattern, pattern>,
                    opt_must<token<"when">, to<&PatternPayload::guard, sequence_expr>>>,
               only<&ItemsPayload::items, structure>>> {};

} // namespace quote::ocaml::detail::grammar
