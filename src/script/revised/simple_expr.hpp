// Expressions that can be arguments.
#pragma once

#include "script/revised/binding.hpp"

namespace quote::ocaml::detail::grammar::revised {

struct value_constraint : type_constraint<&Constrained::type, &Constrained::coercion> {};
struct rest_of_tuple_expr : rest_of_tuple<Tuple, Expr, ",", expression> {};

/// `; b; c` after the first statement.
struct rest_of_sequence
    : sor<suffix<Chained, &Sequence::first, seq<token<";">, to<&Sequence::rest, sequence_expr>>>,
          token<";">> {};

// Records and lists

struct field_value
    : rule<RecBinding::Element, "a field",
           sor<binding_hole,
               node<FieldValueParts, to<&FieldValueParts::field, field_path>,
                    sor<to<&Constrained::value, sugared_function>,
                        seq<opt<value_constraint>,
                            opt_must<token<"=">, to<&Constrained::value, expression>>>>>>> {};
struct field_values : rule<RecBinding, "a field", terminated<field_value>> {};

struct record
    : sound<node<Record, token<"{">,
                 opt_must<token<"(">, to<&Record::base, expression>, token<")">, token<"with">>,
                 to<&Record::fields, field_values>, token<"}">>> {};

struct ListParts {
    List<Expr> elements;
    Optional<Expr> rest;

    Expr finish(Input& input, Span span) const {
        if (!rest) return trust(input.make(span, ListExpr{.elements = elements}));
        const Ref operands = run_of(elements, rest);
        return trust(has_run_hole(operands) ? written_chain("::", operands, span)
                                            : linked<Cons>(input, elements, rest, span));
    }
};

// Atoms

struct pack : sound<node<Pack, tokens<"(", "module">, to<&Pack::module, module_expr>,
                         opt_must<token<":">, to<&Pack::type, module_type>>, token<")">>> {};

struct parenthesized_expr
    : if_must<token<"(">, expression,
              opt<sor<suffix<Constrained, &Constrained::value, value_constraint>, rest_of_sequence,
                      rest_of_tuple_expr>>,
              token<")">> {};

struct delimited_expr
    : rule<Expr, "a name",
           sor<unit, pack, parenthesized_expr, no_streams, list_of<ListParts, expression>, record,
               only<&ArrayExpr::elements, token<"[|">, terminated<expression>, token<"|]">>,
               no_objects<"{<", "object", "new">>> {};

/// `M.x`, `M.C`, `M.(e)`, `M.[e]` and the like.
struct qualified_expr : group<Ref, qualifier_ahead, modules,
                              sor<seq<not_at<token<".">>, suffix<Construct, &Construct::path>>,
                                  seq<dot_with<value_name>, suffix<Variable, &Variable::path>>,
                                  suffix<LocalOpen, &LocalOpen::module, token<".">,
                                         to<&LocalOpen::body, delimited_expr>>>> {};

/// Statements up to the Closer, which may be none.
template <class Closer>
struct statements_before
    : named<"an expression", sor<node<Unit, Closer>, if_must<sequence_expr, Closer>>> {};

struct atom
    : rule<Expr, "an expression",
           sor<variable<lowercase>, qualified_expr, constant, variable<operator_name>,
               delimited_expr, boolean,
               node<Apply, to<&Apply::function, variable<sor<terminal<"!">, prefix_operator>>>,
                    to<&Apply::arguments, atom>>,
               if_must<token<"begin">, statements_before<token<"end">>>,
               only<&Tagged::tag, tag_name>, tree_hole, variable<path_hole>,
               only<&Tuple::elements, terminal<"$tup:">>,
               only<&Statements::elements, terminal<"$seq:">>>> {};

// Suffixes

/// `cell.val` is `!cell`.
struct Contents {
    Expr cell;

    Expr finish(Input& input, Span span) const {
        const Ref bang = input.make({span.source, span.begin, span.begin},
                                    Variable{.path = trust(Ref::of_text("!"))});
        return trust(input.make(span, Apply{.function = trust(bang), .arguments = cell}));
    }
};

struct builtin_index
    : suffix<Index, &Index::target,
             to<&Index::opener, concatenated<spelled<".">, next_bracket<"a field">>>,
             in_any_brackets<to<&Index::index, expression, opt<rest_of_tuple_expr>>>> {};

struct selection : sor<suffix<Contents, &Contents::cell, tokens<".", "val">>, field_access<name>,
                       field_access<field_path>, builtin_index, no_objects<"#">> {};

struct simple_expr : rule<Expr, "an expression", atom, star<selection>> {};

} // namespace quote::ocaml::detail::grammar::revised
