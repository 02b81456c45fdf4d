// Expressions that can be arguments.
#pragma once

#include "quote/detail/ocaml/grammar/binding.hpp"

namespace quote::ocaml::detail::grammar {

/// An expression, perhaps with a type, a coercion or both.
struct Constrained {
    Expr value{};
    Optional<Type> type{};
    Optional<Type> coercion{};

    Expr finish(Input& input, Span span) {
        if (coercion) {
            return trust(input.make(span, Coerce{.value = value, .from = type, .to = coercion}));
        }
        if (type) return trust(input.make(span, Typed{.value = value, .type = type}));
        return std::move(value);
    }
};
struct value_constraint : type_constraint<&Constrained::type, &Constrained::coercion> {};

/// The rest of `(e : t)` or `(e)`.
struct closing_constraint
    : sor<token<")">, suffix<Constrained, &Constrained::value, value_constraint, token<")">>> {};

// Records

/// `M.x : t = e`, where the type and the value may each be absent.
struct FieldValueParts : Constrained {
    FieldPath field{};

    RecBinding::Element finish(Input& input, Span span) {
        if (!value) value = trust(input.make(span, Variable{.path = trust(last_name(field))}));
        return trust(input.make(span, FieldValue{.field = std::move(field),
                                                 .value = Constrained::finish(input, span)}));
    }
};

struct field_value
    : rule<RecBinding::Element, "a field",
           sor<seq<lone_hole_ahead<"=", ":", ":>", ".">, tree_hole>,
               node<FieldValueParts, to<&FieldValueParts::field, field_path>, opt<value_constraint>,
                    opt_must<token<"=">, to<&Constrained::value, expression>>>>> {};
struct field_values : rule<RecBinding, "a field", terminated<field_value>> {};

/// In `{ x with` and `{ x = `, only what follows the name tells a record from a field.
struct fields_ahead
    : at<star<module_name, token<".">>,
         sor<seq<sor<name, list_hole>, one_of<"=", ";", "}", ":", ":>">>, token<"}">>> {};

struct record
    : sound<node<Record, token<"{">,
                 opt_must<not_at<fields_ahead>, to<&Record::base, named<"a field", simple_expr>>,
                          token<"with">>,
                 to<&Record::fields, field_values>, token<"}">>> {};

// Atoms

struct expressions : rule<List<Expr>, "an expression", terminated<expression>> {};

struct pack : keyword_node<Pack, tokens<"(", "module">, to<&Pack::module, module_expr>,
                           opt_must<token<":">, to<&Pack::type, module_type>>, token<")">> {};

template <class Node>
struct object_of
    : keyword_node<Node, token<"object">,
                   opt_must<token<"(">, to<&Node::self, pattern, opt<pattern_type>>, token<")">>,
                   to<&Node::items, class_fields>, token<"end">> {};
struct object : rule<Expr, "an object", object_of<Object>> {};

struct delimited_expr
    : rule<Expr, "an expression",
           sor<unit, only<&ListExpr::elements, token<"[">, expressions, token<"]">>, record,
               only<&ArrayExpr::elements, token<"[|">, expressions, token<"|]">>,
               sound<only<&Override::fields, token<"{<">, field_values, token<">}">>>, pack,
               only<&Tuple::elements, seq<token<"(">, list_hole, token<")">>>,
               listed_elements<LabelledTuple>>> {};

struct Enclosed : Keyworded {
    Expr inner{};

    Expr finish(Input& /*input*/, Span span) {
        return trust(decorate<AttributedExpr>(std::move(inner).release(), decoration, span));
    }
};
struct begin_end
    : node<Enclosed, token<"begin">, decoration,
           to<&Enclosed::inner,
              named<"an expression",
                    sor<node<Unit, token<"end">>, if_must<sequence_expr, token<"end">>>>>> {};

inline void require_package_type(const Input& input) {
    const auto* package = node_cast<Pack>(input.top());
    if (package == nullptr || package->type) return;
    input.fail(input.previous_end() - 1, "after a module's name, a package needs its type");
}

struct opened_expr
    : named<"a name",
            seq<not_at<tokens<"{<", ">}">>, sor<seq<delimited_expr, act<require_package_type>>,
                                                if_must<token<"(">, sequence_expr, token<")">>>>> {
};

/// Here a hole before a dot is most often a record.
struct qualifier_ahead : at<sor<capitalized, seq<name_hole, token<".">, operator_name>,
                                seq<path_hole, token<".">, capitalized>>> {};

/// `M.x`, `M.C`, `M.(e)`, `M.[e]` and the like.
struct qualified_expr : group<Ref, qualifier_ahead, modules,
                              sor<seq<sor<not_at<token<".">>, dot_with<cons_name>>,
                                      suffix<Construct, &Construct::path>>,
                                  seq<dot_with<value_name>, suffix<Variable, &Variable::path>>,
                                  suffix<LocalOpen, &LocalOpen::module, token<".">,
                                         to<&LocalOpen::body, opened_expr>>>> {};

template <class Name>
struct variable : only<&Variable::path, Name> {};

struct atom
    : rule<Expr, "an expression",
           sor<qualified_expr, constant, delimited_expr, variable<operator_name>,
               only<&Construct::path, cons_name>,
               if_must<token<"(">, sequence_expr, closing_constraint>, variable<lowercase>, boolean,
               node<Apply, to<&Apply::function, variable<sor<terminal<"!">, prefix_operator>>>,
                    to<&Apply::arguments, atom>>,
               begin_end, only<&Tagged::tag, tag_name>, extension,
               keyword_node<New, token<"new">, to<&New::path, field_path>>,
               seq<before<"object">, since<4, 14, "an object as a bare argument">, object>,
               quotation, tree_hole, variable<path_hole>, only<&Tuple::elements, terminal<"$tup:">>,
               only<&Statements::elements, terminal<"$seq:">>, added<Sort::expr, true>>> {};

// Suffixes

template <class Rule>
struct in_any_brackets
    : sor<if_must<token<"(">, Rule, token<")">>, if_must<token<"[">, Rule, token<"]">>,
          if_must<token<"{">, Rule, token<"}">>> {};

/// Yields the bracket that is next, and leaves it to be read.
template <FixedString what>
struct next_bracket : seq<named<what, before<"(", "[", "{">>, computed<token_spelling>> {};

/// `.M.%(i; j)`
struct user_index
    : sound<suffix<UserIndex, &UserIndex::target,
                   seq<opt<token<".">, to<&UserIndex::qualifier, modules>>, at<dot_operator>>,
                   to<&UserIndex::opener, concatenated<dot_operator, next_bracket<"a bracket">>>,
                   in_any_brackets<to<&UserIndex::indices, expressions>>>> {};

struct builtin_index
    : suffix<Index, &Index::target,
             to<&Index::opener, concatenated<spelled<".">, next_bracket<"a field">>>,
             in_any_brackets<to<&Index::index, sequence_expr>>> {};

template <class Path>
struct field_access
    : suffix<FieldAccess, &FieldAccess::record, seq<token<".">, to<&FieldAccess::field, Path>>> {};

struct selections
    : star<before<".", "an indexing operator">,
           sor<field_access<name>, user_index, field_access<field_path>, builtin_index>> {};

/// `a :: b`, which with a `$list:` in it is a chain like that of any other operator.
struct Consed : Cons {
    Expr finish(Input& input, Span span) {
        if (!input.is_lenient || !makes_chain(head, "::", tail)) {
            return trust(input.make<Cons>(span, std::move(*this)));
        }
        return trust(written_chain("::", chained_operands(head, "::", tail), span));
    }
};

struct Binary {
    Expr left;
    Expr function;
    Expr right;

    Expr finish(Input& input, Span span) {
        Ref operands =
            input.is_lenient
                ? chained_operands(left, fields_of<Variable>(function).path.chars(), right)
                : run_of(std::move(left).release(), std::move(right).release());
        return trust(input.make(
            span, Apply{.function = std::move(function), .arguments = trust(std::move(operands))}));
    }
};

inline bool is_at_use(const Input& input) { return input.token().value.chars() == "use"; }
/// A script's `#use "file"` is no method call.
struct use_ahead : at<lenient, when<is_at_use>, any_token, string_token> {};

struct hash_suffix
    : sor<suffix<Send, &Send::object, seq<token<"#">, not_at<use_ahead>>, to<&Send::method, name>>,
          suffix<Binary, &Binary::left, to<&Binary::function, variable<hash_operator>>,
                 to<&Binary::right, rule<Expr, "an expression", atom, selections>>>> {};

struct simple_expr
    : rule<Expr, "an expression", sor<variable<lowercase>, atom>, list<selections, hash_suffix>> {};

} // namespace quote::ocaml::detail::grammar
