#pragma once

#include "quote/detail/ocaml/grammar/declaration.hpp"

namespace quote::ocaml::detail::grammar {

// Functors

struct functor_parameter
    : rule<FunctorParameters::Element, "(",
           sor<tree_hole,
               node<FunctorParameter, token<"(">,
                    sor<if_must<to<&FunctorParameter::name, module_name_or_blank>, token<":">,
                                to<&FunctorParameter::type, module_type>, token<")">>,
                        token<")">>>>> {};

/// One Node for each parameter, with the last innermost.
template <class Node, auto result>
Ref curried(Input& input, const FunctorParameters& parameters, Ref body, std::uint32_t end) {
    for (std::size_t i = parameters.size(); i > 0; --i) {
        Node functor{};
        functor.parameter = parameters[i - 1];
        functor.*result = trust(std::move(body));
        const Span start = parameters[i - 1].span();
        body = input.make({start.source, start.begin, end}, std::move(functor));
    }
    return body;
}

template <class Node, auto result>
struct FunctorParts : Keyworded {
    using Value = Node;
    FunctorParameters parameters{};
    FieldType<result> body{};

    Ref finish(Input& input, Span span) const {
        const Ref whole = with_span(curried<Node, result>(input, parameters, body, span.end), span);
        return decorator_of<Node>()(whole, decoration, span);
    }
};

/// `functor (X : S) (Y : T) -> body`
template <class Parts, class Keyword, class Body>
struct functor_of
    : node<Parts, Keyword, infix_attributes, to<&Parts::parameters, plus<functor_parameter>>,
           token<"->">, to<&Parts::body, Body>> {};

// Modules

/// A hole that is the whole module or module type, and not the start of its path.
struct whole_hole : seq<lone_hole_ahead<".">, tree_hole> {};

struct unpack
    : keyword_node<Unpack, tokens<"(", "val">, to<&Unpack::value, expression>,
                   opt_must<token<":">, to<&Unpack::type, module_type>>,
                   opt_must<token<":>">, to<&Unpack::coercion, module_type>>, token<")">> {};
struct parenthesized_module
    : rule<ModuleExpr, "(",
           sor<unpack, if_must<token<"(">, module_expr,
                               closing_type<TypedModule, &TypedModule::module, module_type>>>> {};

struct primary_module
    : sor<whole_hole, only<&ModuleIdent::path, module_path>,
          keyword_node<Structure, token<"struct">, to<&Structure::items, structure>, token<"end">>,
          parenthesized_module, extension> {};
struct module_application
    : suffix<ModuleApply, &ModuleApply::functor,
             sor<tokens<"(", ")">, to<&ModuleApply::argument, parenthesized_module>>> {};

struct module_expr
    : rule<ModuleExpr, "a module",
           sor<functor_of<FunctorParts<Functor, &Functor::body>, token<"functor">, module_expr>,
               seq<primary_module,
                   star<sor<postfix_attributes<AttributedModule>, module_application>>>>> {};

// Module types

struct module_type_path
    : named<
          "a module type's name",
          sor<lowercase, seq<path<extended_modules, name>, opt<after<PathApply>, missing<".">>>>> {
};

template <Level lowest>
struct tight_module_type;

template <class Node>
struct substitution : seq<token<":=">, set<&Node::substitutes>> {};
template <class Node>
struct binder : sor<token<"=">, substitution<Node>> {};

struct with_type
    : sound<node<WithType, token<"type">, to<&WithType::parameters, type_parameters>,
                 to<&WithType::path, field_path>, binder<WithType>,
                 opt<to<&WithType::is_private, private_flag>>, to<&WithType::type, plain_type>,
                 to<&WithType::constraints, constraints>>> {};
struct with_module_type
    : node<WithModuleType, tokens<"module", "type">, to<&WithModuleType::path, module_type_path>,
           sor<if_must<token<"=">, to<&WithModuleType::type, tight_module_type<level::attribute>>>,
               if_must<substitution<WithModuleType>,
                       to<&WithModuleType::type, tight_module_type<level::arrow>>>>> {};
struct with_module : node<WithModule, token<"module">, to<&WithModule::path, module_path>,
                          binder<WithModule>, to<&WithModule::module, extended_module_path>> {};

struct with_constraint : rule<WithConstr::Element, "\"type\" or \"module\"",
                              sor<with_type, with_module_type, with_module, tree_hole>> {};
struct with_constraints : list_must<with_constraint, token<"and">> {};

struct functor_type_start
    : sor<token<"functor">, seq<at<token<"(">, sor<token<")">, seq<any_token, token<":">>>>,
                                since<5, 3, "a functor's type without \"functor\"">>> {};

struct primary_module_type
    : named<
          "a module type",
          sor<functor_of<FunctorParts<FunctorType, &FunctorType::result>, functor_type_start,
                         module_type>,
              whole_hole, only<&ModuleTypeIdent::path, module_type_path>,
              keyword_node<Signature, token<"sig">, to<&Signature::items, signature>, token<"end">>,
              keyword_node<TypeOf, tokens<"module", "type", "of">,
                           to<&TypeOf::module, module_expr>>,
              if_must<token<"(">, module_type, token<")">>, extension>> {};

/// `S -> T`, whose parameter has no name.
struct ModuleArrow {
    ModuleType argument;
    Hint arrow_end;
    ModuleType result;

    ModuleType finish(Input& input, Span span) const {
        const Ref unnamed = input.make({span.source, span.begin, arrow_end.number()},
                                       FunctorParameter{.type = argument});
        return trust(input.make(span, FunctorType{.parameter = trust(unnamed), .result = result}));
    }
};

struct ModuleTypeOperators {
    using Value = ModuleType;
    using prefixes = failure;
    using operand = primary_module_type;
    using infixes =
        sor<infix<ModuleArrow, &ModuleArrow::argument, &ModuleArrow::result, level::with,
                  token<"->">, to<&ModuleArrow::arrow_end, computed<end_so_far>>>,
            suffix<With, &With::type, token<"with">, to<&With::constraints, with_constraints>>,
            postfix_attributes<AttributedModuleType>>;

    static int level(const Input& input) {
        switch (input.peek()) {
            case "with"_t: return level::with;
            case "->"_t: return level::arrow;
            case "[@"_t: return level::attribute;
            default: return level::none;
        }
    }
};

template <Level lowest>
struct tight_module_type : named<"a module type", climb<ModuleTypeOperators, lowest>> {};
struct module_type : tight_module_type<level::with> {};

// Bindings

/// `F (X : S) : T = M`, or in a signature `F (X : S) : T`, whose TypedModule has no module.
struct ModuleParts : ModuleDefinition {
    FunctorParameters parameters{};
    Hint body_end{};

    ModuleBinding::Element finish(Input& input, Span span) {
        const std::uint32_t end = body_end.number();
        const auto* typed = module.as<TypedModule>();
        if (typed == nullptr || typed->module) {
            module = trust(curried<Functor, &Functor::body>(input, parameters, module, end));
            return trust(input.make<ModuleDefinition>(span, std::move(*this)));
        }
        const Ref type =
            curried<FunctorType, &FunctorType::result>(input, parameters, typed->type, end);
        return trust(input.make(
            span, ModuleDeclaration{.name = name, .type = trust(type), .attributes = attributes}));
    }
};

struct module_body : sor<if_must<token<"=">, module_expr>,
                         node<TypedModule, token<":">, to<&TypedModule::type, module_type>,
                              opt_must<token<"=">, to<&TypedModule::module, module_expr>>>> {};

struct module_binding : rule<ModuleBinding::Element, "a module's name",
                             sor<group_hole<lone_hole_ahead<"=", ":", "(">, "[@@">,
                                 node<ModuleParts, to<&ModuleParts::name, module_name_or_blank>,
                                      to<&ModuleParts::parameters, star<functor_parameter>>,
                                      to<&ModuleParts::module, module_body>,
                                      to<&ModuleParts::body_end, computed<end_so_far>>,
                                      item_attributes<ModuleDefinition>>>> {};

} // namespace quote::ocaml::detail::grammar
