#pragma once

#include "quote/detail/ocaml/grammar/expr.hpp"
#include "quote/detail/ocaml/grammar/module.hpp"

namespace quote::ocaml::detail::grammar {

struct class_expr;
struct class_type;
/// A class type that takes no argument.
struct class_signature;

template <class Element>
struct class_parameters : if_must<token<"[">, list_must<Element, token<",">>, token<"]">> {};

template <class Node, class Path>
struct class_name : node<Node, sor<to<&Node::arguments, class_parameters<core_type>>, path_start>,
                         to<&Node::path, Path>> {};

// Members

/// The flag Other and `virtual`, in either order, then a name and its type.
template <class Node, auto other, class Other, class TypeRule>
struct specification
    : node<Node,
           sor<seq<to<other, Other>, opt<to<&Node::is_virtual, virtual_flag>>>,
               opt<to<&Node::is_virtual, virtual_flag>, opt<to<other, Other>>>>,
           to<&Node::name, name>, token<":">, to<&Node::type, TypeRule>, item_attributes<Node>> {};
struct variable_spec
    : rule<Ref, "a member",
           specification<VariableSpec, &VariableSpec::is_mutable, mutable_flag, core_type>> {};
struct method_spec
    : rule<Ref, "a member",
           specification<MethodSpec, &MethodSpec::is_private, private_flag, scheme>> {};

struct variable_definition
    : node<InstanceVariable, opt<to<&InstanceVariable::is_mutable, mutable_flag>>,
           to<&InstanceVariable::name, name>,
           to<&InstanceVariable::value, node<Constrained, opt<value_constraint>, token<"=">,
                                             to<&Constrained::value, sequence_expr>>>,
           item_attributes<InstanceVariable>> {};

struct method_definition
    : node<Method, opt<to<&Method::is_private, private_flag>>, to<&Method::name, name>,
           sor<seq<to<&Method::value, sugared_function>, set<&Method::sugared>>,
               must<opt_must<token<":">, to<&Method::type, sound<annotation>>>, token<"=">,
                    to<&Method::value, sequence_expr>>>,
           item_attributes<Method>> {};

/// A variable or a method, whose `!` comes before it is known to be a definition.
struct Member : KeywordItem {
    Flag overrides{};

    Ref finish(Input& input, Span span) {
        if (is_any<Method>(item)) item = with(item, &Method::overrides, overrides);
        if (is_any<InstanceVariable>(item)) {
            item = with(item, &InstanceVariable::overrides, overrides);
        }
        return KeywordItem::finish(input, span);
    }
};

template <class Other>
struct virtual_flags : sor<seq<Other, virtual_flag>, seq<virtual_flag, opt<Other>>> {};

template <FixedString keyword, class Other, class Specification, class Definition>
struct member
    : node<Member, token<keyword>,
           if_then_else<to<&Member::overrides, override_flag>,
                        seq<infix_attributes, refuse_if<pegtl::disable<virtual_flags<Other>>,
                                                        "a virtual member overrides nothing">>,
                        infix_attributes>,
           to<&Member::item, if_then_else<at<virtual_flags<Other>>, Specification, Definition>>> {};

template <FixedString keyword, class Specification>
struct member_spec
    : node<KeywordItem, token<keyword>, infix_attributes, to<&KeywordItem::item, Specification>> {};

/// What classes and their types both hold.
struct shared_member : rule<Ref, "a member",
                            sor<keyword_node<ClassConstraint, token<"constraint">,
                                             to<&ClassConstraint::left, core_type>, token<"=">,
                                             to<&ClassConstraint::right, core_type>,
                                             item_attributes<ClassConstraint>>,
                                item_extension, floating_attribute, group_hole<success, "[@@">>> {};

struct class_field
    : sor<member<"method", private_flag, method_spec, method_definition>,
          member<"val", mutable_flag, variable_spec, variable_definition>,
          keyword_node<Inherit, seq<token<"inherit">, opt<to<&Inherit::overrides, override_flag>>>,
                       to<&Inherit::parent, class_expr>,
                       opt_must<token<"as">, to<&Inherit::name, name>>, item_attributes<Inherit>>,
          keyword_node<Initializer, token<"initializer">, to<&Initializer::body, sequence_expr>,
                       item_attributes<Initializer>>,
          shared_member> {};

struct class_type_field
    : sor<member_spec<"method", method_spec>, member_spec<"val", variable_spec>,
          keyword_node<InheritSpec, token<"inherit">, to<&InheritSpec::parent, class_signature>,
                       item_attributes<InheritSpec>>,
          shared_member> {};

/// In a template, `;;` ends a member that a hole follows, as it ends an item.
template <class Members, class Rule>
struct members : rule<Members, "a member", star<Rule, opt<lenient, token<";;">>>> {};
struct class_fields : members<ClassStrItem, class_field> {};
struct class_type_fields : members<ClassSigItem, class_type_field> {};

// Classes

struct ClassFunParts : ClassFun, Keyworded {
    ClassExpr finish(Input& /*input*/, Span span) const {
        const Ref whole = class_function(parameters, body, span);
        validate(whole);
        return trust(decorate<AttributedClass>(whole, decoration, span));
    }
};

template <class Node, class Body>
struct class_open
    : keyword_node<Node, seq<tokens<"let", "open">, opt<to<&Node::overrides, override_flag>>>,
                   to<&Node::module, module_path>, token<"in">, to<&Node::body, Body>> {};

struct simple_class
    : sor<if_must<token<"(">, class_expr, closing_type<TypedClass, &TypedClass::value, class_type>>,
          whole_hole, class_name<ClassIdent, field_path>, object_of<ClassStructure>> {};

struct class_expr
    : rule<ClassExpr, "a class",
           sor<class_open<ClassOpen, class_expr>,
               node<LetParts<ClassLet>, token<"let">, let_bindings<ClassLet>, token<"in">,
                    to<&ClassLet::body, class_expr>>,
               node<ClassFunParts, token<"fun">, infix_attributes,
                    to<&ClassFun::parameters, plus<parameter>>, token<"->">,
                    to<&ClassFun::body, class_expr>>,
               seq<simple_class, opt<suffix<ClassApply, &ClassApply::function,
                                            to<&ClassApply::arguments, plus<argument>>>>>,
               extension>,
           opt<postfix_attributes<AttributedClass>>> {};

// Class types

struct class_signature
    : rule<ClassType, "a class type",
           sor<whole_hole, class_name<ClassTypeIdent, type_path>,
               keyword_node<ClassSignature, token<"object">,
                            opt_must<token<"(">, to<&ClassSignature::self, core_type>, token<")">>,
                            to<&ClassSignature::items, class_type_fields>, token<"end">>,
               class_open<ClassTypeOpen, class_signature>, extension>,
           opt<postfix_attributes<AttributedClassType>>> {};

/// `[a] c` and `[a] -> c` start alike, so this looks for the arrow.
inline bool is_at_class_arrow(const Input& input) {
    std::size_t depth = 0;
    for (std::size_t distance = 0;; ++distance) {
        const TokenKind kind = input.peek(distance);
        if (kind == end_of_input) return false;
        if (is_one_of<"(", "[", "[<", "[>", "[%">(kind)) {
            ++depth;
        } else if (depth > 0) {
            if (is_one_of<")", "]", "|]">(kind)) --depth;
            if (is_one_of<"[|", "[%%", "[@", "[@@", "[@@@">(kind)) ++depth;
        } else if (!is_one_of<"a lowercase name", "a capitalized name", ".", "a hole",
                              "$id:", "a quoted extension">(kind)) {
            return is_one_of<"->", "<", "'", "_", "*", "#", ":", "?", "$tup:", "an optional label">(
                kind);
        }
    }
}

struct class_type : rule<ClassType, "a class type",
                         sor<node<ClassArrow, when<is_at_class_arrow>, opt<arrow_label<ClassArrow>>,
                                  to<&ClassArrow::argument, tuple_type>, token<"->">,
                                  to<&ClassArrow::result, class_type>>,
                             class_signature>> {};

// Declarations

struct class_hole
    : group_hole<seq<lone_hole_ahead<"=", ":">, not_at<tree_hole, parameter_start>>, "[@@"> {};

template <class Node, class... Rules>
struct class_bindings
    : joined<rule<Node, "a class",
                  sor<class_hole, node<Node, opt<to<&Node::is_virtual, virtual_flag>>,
                                       opt<to<&Node::parameters, class_parameters<type_parameter>>>,
                                       to<&Node::name, name>, Rules..., item_attributes<Node>>>>> {
};

/// `x y : t = body`
struct class_definition
    : node<ClassFunParts, to<&ClassFun::parameters, star<parameter>>,
           to<&ClassFun::body, sor<if_must<token<"=">, class_expr>,
                                   node<TypedClass, token<":">, to<&TypedClass::type, class_type>,
                                        token<"=">, to<&TypedClass::value, class_expr>>>>> {};

struct class_declarations
    : class_bindings<ClassDeclaration, to<&ClassDeclaration::value, class_definition>> {};
template <FixedString separator, class Body>
struct class_specifications
    : class_bindings<ClassSpecification, token<separator>, to<&ClassSpecification::type, Body>> {};

} // namespace quote::ocaml::detail::grammar
