#pragma once

#include "quote/detail/ocaml/grammar/list.hpp"
#include "quote/detail/ocaml/grammar/tuple.hpp"

namespace quote::ocaml::detail::grammar {

struct atomic_type;
/// A type that leaves any attributes after it to what holds it.
struct plain_type;

struct type_variable_name : if_must<token<"'">, any_name> {};
struct type_variable : only<&TypeVariable::name, type_variable_name> {};
struct any_type : node<AnyType, token<"_">> {};

/// `'a 'b.`
struct binders_ahead : at<plus<sor<seq<token<"'">, any_token>, list_hole>>, token<".">> {};
struct binders : if_must<binders_ahead, plus<sor<type_variable_name, list_hole>>, token<".">> {};

template <class Body>
struct scheme_of
    : rule<
          Scheme, "a type",
          sor<node<Polymorphic, to<&Polymorphic::variables, binders>, to<&Polymorphic::type, Body>>,
              Body>> {};
struct scheme : scheme_of<core_type> {};
struct annotation
    : rule<Annotation, "a type",
           sor<node<LocallyAbstract, token<"type">, to<&LocallyAbstract::names, names>, token<".">,
                    to<&LocallyAbstract::type, core_type>>,
               scheme>> {};

/// `: t`, `:> u` or both.
template <auto type, auto coercion>
struct type_constraint : seq<before<":", ":>">, opt_must<token<":">, to<type, core_type>>,
                             opt_must<token<":>">, to<coercion, core_type>>> {};

// Fields and methods

struct field_declaration
    : rule<Field::Element, "a field",
           node<FieldDecl, before<"a lowercase name", "a hole", "$id:", "mutable", "$mutable:">,
                opt<to<&FieldDecl::is_mutable, mutable_flag>>, to<&FieldDecl::name, name>,
                token<":">, to<&FieldDecl::type, scheme_of<plain_type>>, attributes<FieldDecl>>> {};

/// Attributes after a field's semicolon are that field's too.
struct LateAttributes {
    Attributes late;

    Ref finish(Input& input, Span span) const {
        Ref& field = input.top();
        field = add_attributes(field, late, Side::trailing);
        if (!field) input.fail(span.end, "an inherited type takes no attributes here");
        return {};
    }
};
struct field_end : seq<token<";">, opt<only<&LateAttributes::late, some_attributes<"[@">>>> {};

struct record_fields
    : rule<Field, "a field",
           terminated<sor<group_hole<lone_hole_ahead<":">, "[@">, field_declaration>, field_end>> {
};

struct label_ahead : at<name, token<":">> {};
struct object_field : sor<seq<label_ahead, field_declaration>,
                          group_hole<hole_before<";", ">", "[@", "$..:">, "[@">,
                          only<&InheritedRow::type, atomic_type>> {};
struct object_type
    : node<ObjectType, token<"<">, to<&ObjectType::methods, terminated<object_field, field_end>>,
           to<&ObjectType::open, open_end<"..">>, token<">">> {};

// Polymorphic variants

struct tag_row : node<TagRow, to<&TagRow::tag, tag_name>,
                      opt_must<token<"of">, opt<token<"&">, set<&TagRow::also_constant>>,
                               to<&TagRow::types, list_must<plain_type, token<"&">>>>,
                      attributes<TagRow>> {};
struct row : rule<Constructor::Element, "a tag or a type",
                  sor<tag_row, group_hole<hole_before<"|", "]", ">", "[@">, "[@">,
                      only<&InheritedRow::type, core_type>>> {};
struct rows : to<&TagsType::rows, rule<Constructor, "a tag", barred<row>>> {};

template <FixedString opener>
struct tags_opener : to<&TagsType::opener, spelled<opener>> {};

/// A lone inherited type needs a bar before it.
struct exact_rows
    : if_then_else<before<"|">, rows, seq<rows, opt<after<InheritedRow>, missing<"|">>>> {};
struct present_tags : opt_must<token<">">, to<&TagsType::present, plus<sor<tag_name, tree_hole>>>> {
};

struct tags_type : rule<Type, "[",
                        node<TagsType,
                             sor<seq<tags_opener<"[">, exact_rows>,
                                 seq<tags_opener<"[>">, sor<before<"]">, rows>>,
                                 seq<tags_opener<"[<">, rows, present_tags>>,
                             token<"]">>> {};

// Types

struct package_type : keyword_node<PackageType, tokens<"(", "module">,
                                   to<&PackageType::type, module_type>, token<")">> {};

struct subclass_path : if_must<token<"#">, to<&SubclassType::path, type_path>> {};
struct type_application
    : sor<suffix<NamedType, &NamedType::arguments, to<&NamedType::path, type_path>>,
          suffix<SubclassType, &SubclassType::arguments, subclass_path>> {};

inline bool top_is_one_type(const Input& input) {
    return input.top().elements().size() == 1 && !is_list_hole(input.top());
}

/// `(t)`, or the arguments of `(a, b) t` with their constructor.
struct parenthesized_type
    : group<Ref, group<List<Type>, token<"(">, list_must<core_type, token<",">>, token<")">>,
            sor<when<top_is_one_type>, type_application,
                suffix<TupleType, &TupleType::elements, after_list_hole>,
                missing<"the name of a type that takes these arguments">>> {};

struct opened_type
    : if_must<named<"a type's name", before<"(", "[", "[>", "[<">>,
              since<5, 2, "opening a module in a type">,
              sor<package_type, if_must<token<"(">, core_type, token<")">>, tags_type>> {};

/// `M.t` or `M.(t)`
struct qualified_type
    : group<
          Ref, module_ahead, extended_modules,
          sor<seq<dot_with<name>, suffix<NamedType, &NamedType::path>>,
              suffix<OpenType, &OpenType::module, token<".">, to<&OpenType::type, opened_type>>>> {
};

struct primary_type
    : sor<only<&NamedType::path, lowercase>, type_variable, qualified_type, any_type, package_type,
          listed_elements<LabelledTupleType>, parenthesized_type, tags_type, object_type, extension,
          node<SubclassType, subclass_path>, tree_hole, only<&NamedType::path, path_hole>,
          only<&TupleType::elements, terminal<"$tup:">>, added<Sort::ctyp, true>> {};

struct atomic_type : rule<Type, "a type", primary_type, star<type_application>> {};

struct Product {
    Type first;
    List<ArrowArgument> others;

    Type finish(Input& input, Span span) const {
        Ref all = run_of(first, others);
        return trust(has_labels(others)
                         ? input.make(span, LabelledTupleType{.elements = trust(std::move(all))})
                         : input.make(span, TupleType{.elements = trust(std::move(all))}));
    }
};
struct factor : named<"a type", sor<node<LabelledType, label_ahead, since<5, 4, "a labelled tuple">,
                                         to<&LabelledType::label, name>, token<":">,
                                         to<&LabelledType::type, atomic_type>>,
                                    atomic_type>> {};
struct tuple_type : group<Type, atomic_type,
                          opt<suffix<Product, &Product::first, token<"*">,
                                     to<&Product::others, list_must<factor, token<"*">>>>>> {};

template <class Node>
struct arrow_label
    : sor<seq<label_ahead, to<&Node::label, name>, token<":">>,
          seq<to<&Node::label, optional_label_token>, set<&Node::optional>>,
          if_must<token<"?">, set<&Node::optional>, to<&Node::label, name>, token<":">>> {};

struct arrow_arguments
    : list_must<
          sor<node<LabelledType, arrow_label<LabelledType>, to<&LabelledType::type, tuple_type>>,
              tuple_type>,
          token<"->">> {};

} // namespace quote::ocaml::detail::grammar
