// Types, whose constructors come before their arguments.
#pragma once

#include "script/revised/common.hpp"

namespace quote::ocaml::detail::grammar::revised {

/// `! 'a 'b . t`
struct scheme : rule<Scheme, "a type",
                     sor<node<Polymorphic, token<"!">,
                              to<&Polymorphic::variables, plus<sor<type_variable_name, tree_hole>>>,
                              token<".">, to<&Polymorphic::type, core_type>>,
                         core_type>> {};
struct annotation
    : rule<Annotation, "a type",
           sor<node<LocallyAbstract, token<"type">, to<&LocallyAbstract::names, names>, token<".">,
                    to<&LocallyAbstract::type, core_type>>,
               scheme>> {};

/// `: t`, `:> u` or both.
template <auto type, auto coercion, class TypeRule = core_type>
struct type_constraint : seq<before<":", ":>">, opt_must<token<":">, to<type, TypeRule>>,
                             opt_must<token<":>">, to<coercion, core_type>>> {};

// Polymorphic variants

struct tag_row : node<TagRow, to<&TagRow::tag, tag_name>,
                      opt_must<token<"of">, opt<token<"&">, set<&TagRow::also_constant>>,
                               to<&TagRow::types, list_must<core_type, token<"&">>>>> {};
struct row : rule<Constructor::Element, "a tag or a type",
                  sor<tag_row, seq<hole_before<"|", "]", ">">, tree_hole>,
                      only<&InheritedRow::type, core_type>>> {};
struct rows : to<&TagsType::rows, list_must<row, token<"|">>> {};

/// `[ >` or `[>`, which is stored as the ordinary syntax spells it.
template <FixedString mark, FixedString opener>
struct tags_opener : to<&TagsType::opener, sor<token<opener>, tokens<"[", mark>>, text<opener>> {};

struct tags_type : rule<Type, "[",
                        node<TagsType,
                             sor<if_must<to<&TagsType::opener, tokens<"[", "=">, text<"[">>, rows>,
                                 seq<tags_opener<">", "[>">, opt<rows>>,
                                 if_must<tags_opener<"<", "[<">, rows, present_tags>>,
                             token<"]">>> {};

// Types

struct rest_of_product : rest_of_tuple<TupleType, Type, "*", core_type> {};

struct primary_type
    : sor<seq<lone_hole_ahead<".">, tree_hole>, only<&NamedType::path, type_path>, type_variable,
          any_type, sound<only<&PackageType::type, tokens<"(", "module">, module_type, token<")">>>,
          if_must<token<"(">, core_type, opt<rest_of_product>, token<")">>, tags_type,
          only<&TupleType::elements, terminal<"$tup:">>, no_objects<"<", "#">> {};

struct atomic_type : rule<Type, "a type", primary_type, opt<postfix_attributes<AttributedType>>> {};

/// `t a b`. What was read as the type `t`, or as a hole, is the constructor's name.
struct AppliedType {
    Type head;
    List<Type> arguments;

    Type finish(Input& input, Span span) const {
        const auto* written = head.as<NamedType>();
        if (written == nullptr && !is_plain_hole(head)) {
            input.fail(span.begin, "only a type's name takes arguments, which come after it");
        }
        NamedType applied{.arguments = arguments, .path = trust(head)};
        if (written != nullptr) {
            applied.arguments = trust(run_of(written->arguments, arguments));
            applied.path = written->path;
        }
        return trust(input.make(span, std::move(applied)));
    }
};

struct applied_type : rule<Type, "a type", atomic_type,
                           opt<suffix<AppliedType, &AppliedType::head,
                                      to<&AppliedType::arguments, plus<atomic_type>>>>> {};

/// `~a:` and `?a:`, with or without spaces.
template <class Node, class Token, FixedString sign>
struct label_of : to<&Node::label, sor<Token, seq<token<sign>, name, token<":">>>> {};
template <class Node>
struct any_label : sor<label_of<Node, label_token, "~">,
                       seq<label_of<Node, optional_label_token, "?">, set<&Node::optional>>> {};

struct TypeOperators : grammar::TypeOperators {
    using prefixes = prefix<Arrow, &Arrow::result, level::arrow, any_label<Arrow>,
                            to<&Arrow::argument, applied_type>, token<"->">>;
    using operand = applied_type;
};

struct core_type : rule<Type, "a type", climb<TypeOperators, level::arrow>,
                        star<suffix<AliasType, &AliasType::type, token<"as">,
                                    to<&AliasType::name, sor<type_variable_name, hole>>>>> {};

/// Types that are not yet in their place: `a and b`, `a, b` or `~a:b -> c`.
struct arrow_arguments
    : list_must<
          sor<node<LabelledType, any_label<LabelledType>, to<&LabelledType::type, applied_type>>,
              applied_type>,
          one_of<"->", "and", ",">> {};

} // namespace quote::ocaml::detail::grammar::revised
