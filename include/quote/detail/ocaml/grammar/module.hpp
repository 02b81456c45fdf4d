#pragma once

#include "quote/detail/ocaml/grammar/declaration.hpp"

namespace quote::ocaml::detail::grammar {

struct functor_parameter
    : node<FunctorParameter, token<"(">,
           one_of<sequence<module_name_or_blank, token<":">, module_type, token<")">>,
                  sequence<token<")">, nothing, nothing>>> {};

/// Reads functor parameters onto the stack, and returns how many.
inline std::size_t read_functor_parameters(Parser& parser) {
    const std::size_t base = parser.height();
    expect<repeat<functor_parameter>>(parser);
    return parser.height() - base;
}

/// Wraps the node on top in a Node for each parameter beneath it.
template <class Node>
void reduce_functors(Parser& parser, std::size_t count) {
    for (; count > 0; --count) parser.reduce<Node>(parser.top(1).span().begin);
}

/// `(X : S) (Y : T) -> body`, after any keyword.
template <class Node, class Wrapper, class Body>
void complete_functor(Parser& parser, std::uint32_t begin) {
    const Decoration decoration = read_decoration(parser, false);
    expect<ahead<"(">>(parser);
    const std::size_t count = read_functor_parameters(parser);
    expect<token<"->">, Body>(parser);
    reduce_functors<Node>(parser, count - 1);
    parser.reduce<Node>(begin);
    decorate<Wrapper>(parser, decoration, begin);
}

/// A hole that is the whole module or module type, and not the start of its path.
struct whole_hole : sequence<when<hole_stands_alone<".">>, tree_hole> {};

// Modules

inline bool read_parenthesized_module(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    using unpack =
        keyword_node<AttributedModule, Unpack, tokens<"(", "val">, expression,
                     maybe<token<":">, module_type>, maybe<token<":>">, module_type>, token<")">>;
    if (accept<unpack>(parser)) return true;
    if (!accept<sequence<token<"(">, module_expr>>(parser)) return false;
    if (parser.skip(":"_t)) {
        complete<TypedModule, module_type, token<")">>(parser, begin);
    } else {
        expect<token<")">>(parser);
    }
    return true;
}

struct parenthesized_module : call<read_parenthesized_module, "(", ModuleExpr> {};

inline bool read_module_expr(Parser& parser) {
    parser.check_depth();
    const std::uint32_t begin = parser.offset();
    if (parser.skip("functor"_t)) {
        complete_functor<Functor, AttributedModule, module_expr>(parser, begin);
        return true;
    }
    using primary =
        one_of<whole_hole, node<ModuleIdent, module_path>,
               keyword_node<AttributedModule, Structure, token<"struct">, structure, token<"end">>,
               parenthesized_module, extension>;
    if (!accept<primary>(parser)) return false;
    for (;;) {
        if (parser.peek() == "[@"_t) {
            read_postfix_attributes<AttributedModule>(parser, begin);
        } else if (accept<one_of<sequence<tokens<"(", ")">, nothing>, parenthesized_module>>(
                       parser)) {
            parser.reduce<ModuleApply>(begin);
        } else {
            return true;
        }
    }
}

// Module types

inline bool read_module_type_path(Parser& parser) {
    if (!accept<one_of<lowercase, call<read_module_path<name, true>, "a name", AnyValue>>>(
            parser)) {
        return false;
    }
    if (is_any<PathApply>(parser.top())) parser.expected_token(".");
    return true;
}

struct module_type_path : call<read_module_type_path, "a module type's name", AnyValue> {};

inline bool read_module_type_from(Parser& parser, Level lowest);

template <Level lowest>
bool read_tight_module_type(Parser& parser) {
    return read_module_type_from(parser, lowest);
}

template <Level lowest>
struct tight_module_type : call<read_tight_module_type<lowest>, "a module type", ModuleType> {};

struct binder : one_of<sequence<token<"=">, nothing>, sequence<token<":=">, yes>> {};

struct with_constraint
    : named<"\"type\" or \"module\"",
            one_of<sound<node<WithType, token<"type">, type_parameters, field_path, binder,
                              private_flag, plain_type, constraints>>,
                   node<WithModuleType, tokens<"module", "type">, module_type_path,
                        one_of<sequence<token<"=">, nothing, tight_module_type<level::attribute>>,
                               sequence<token<":=">, yes, tight_module_type<level::arrow>>>>,
                   node<WithModule, token<"module">, module_path, binder, extended_module_path>,
                   tree_hole>> {};

struct with_constraints : separated<with_constraint, token<"and">> {};

inline bool functor_parameter_ahead(const Parser& parser) {
    return parser.peek() == "("_t && (parser.peek(1) == ")"_t || parser.peek(2) == ":"_t);
}

struct ModuleTypeOperators {
    static constexpr std::string_view expected = "a module type";

    static bool prefix(Climb& /*climb*/) { return false; }

    static bool operand(Parser& parser) {
        const std::uint32_t begin = parser.offset();
        const bool is_short = functor_parameter_ahead(parser);
        if (is_short) require(parser, {5, 3}, "a functor's type without \"functor\"");
        if (is_short || parser.skip("functor"_t)) {
            complete_functor<FunctorType, AttributedModuleType, module_type>(parser, begin);
            return true;
        }
        return accept<one_of<
            whole_hole, node<ModuleTypeIdent, module_type_path>,
            keyword_node<AttributedModuleType, Signature, token<"sig">, signature, token<"end">>,
            keyword_node<AttributedModuleType, TypeOf, tokens<"module", "type", "of">, module_expr>,
            sequence<token<"(">, module_type, token<")">>, extension>>(parser);
    }

    static int level(const Parser& parser) {
        switch (parser.peek()) {
            case "with"_t: return level::with;
            case "->"_t: return level::arrow;
            case "[@"_t: return level::attribute;
            default: return level::none;
        }
    }

    static Climb::Next infix(Climb& climb) {
        Parser& parser = climb.parser;
        if (parser.skip("->"_t)) {
            parser.push_nothing();
            std::swap(parser.top(), parser.top(1));
            parser.reduce<FunctorParameter>(climb.begin);
            return climb.wait<FunctorType>(level::with);
        }
        if (parser.skip("with"_t)) {
            complete<With, with_constraints>(parser, climb.begin);
        } else {
            read_postfix_attributes<AttributedModuleType>(parser, climb.begin);
        }
        return Climb::Next::an_operator;
    }
};

inline bool read_module_type_from(Parser& parser, Level lowest) {
    return Climb::read<ModuleTypeOperators>(parser, lowest);
}

inline bool read_module_type(Parser& parser) { return read_module_type_from(parser, level::with); }

/// `F (X : S) : T = M`, or in a signature `F (X : S) : T`.
inline bool read_module_binding(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (accept<group_hole<item_attributes, hole_stands_alone<"=", ":", "(">>>(parser)) return true;
    if (!accept<module_name_or_blank>(parser)) return false;
    const std::size_t count = read_functor_parameters(parser);
    const std::uint32_t type_begin = parser.offset();
    const bool has_type = accept<sequence<token<":">, module_type>>(parser);
    if (has_type && parser.peek() != "="_t) {
        reduce_functors<FunctorType>(parser, count);
        complete<ModuleDeclaration, item_attributes>(parser, begin);
        return true;
    }
    expect<token<"=">, module_expr>(parser);
    if (has_type) {
        std::swap(parser.top(), parser.top(1));
        parser.reduce<TypedModule>(type_begin);
    }
    reduce_functors<Functor>(parser, count);
    complete<ModuleDefinition, item_attributes>(parser, begin);
    return true;
}

} // namespace quote::ocaml::detail::grammar
