// Patterns, whose constructors are curried.
#pragma once

#include "script/revised/type.hpp"

namespace quote::ocaml::detail::grammar::revised {

struct pattern_type
    : suffix<TypedPatt, &TypedPatt::pattern, token<":">, to<&TypedPatt::type, core_type>> {};
struct pattern_alias : suffix<Alias, &Alias::pattern, token<"as">, to<&Alias::name, value_name>> {};
struct rest_of_tuple_pattern : rest_of_tuple<TuplePatt, Patt, ",", pattern> {};

struct ListPattParts {
    List<Patt> elements;
    Optional<Patt> rest;

    Patt finish(Input& input, Span span) const {
        if (!rest) return trust(input.make(span, ListPatt{.elements = elements}));
        const Ref operands = run_of(elements, rest);
        return trust(has_run_hole(operands)
                         ? input.make(span, SpreadPatt{.arguments = trust(operands)})
                         : linked<ConsPatt>(input, elements, rest, span));
    }
};

struct field_pattern : rule<PattField::Element, "a field",
                            sor<seq<lone_hole_ahead<"=", ".">, tree_hole>,
                                node<FieldPattParts, to<&FieldPatt::field, field_path>,
                                     opt_must<token<"=">, to<&FieldPatt::pattern, pattern>>>>> {};

struct record_pattern
    : sound<node<RecordPatt, token<"{">, to<&RecordPatt::fields, terminated<field_pattern>>,
                 to<&RecordPatt::open, open_end<"_">>, opt<when<follows<"_">>, token<";">>,
                 token<"}">>> {};

struct unpack_pattern
    : sound<node<UnpackPatt, tokens<"(", "module">, to<&UnpackPatt::name, module_name>,
                 opt_must<token<":">, to<&UnpackPatt::type, module_type>>, token<")">>> {};

struct parenthesized_pattern
    : if_must<token<"(">, pattern, opt<sor<pattern_type, pattern_alias, rest_of_tuple_pattern>>,
              token<")">> {};

struct simple_pattern
    : rule<Patt, "a pattern",
           sor<only<&Var::name, lowercase>, only<&ConstructPatt::path, module_ahead, module_path>,
               node<Any, token<"_">>, no_streams, list_of<ListPattParts, pattern>,
               only<&ArrayPatt::elements, token<"[|">, terminated<pattern>, token<"|]">>,
               record_pattern, unit, only<&Var::name, operator_name>, unpack_pattern,
               parenthesized_pattern, literal_or_range, boolean, only<&TaggedPatt::tag, tag_name>,
               only<&TagsPatt::path, token<"#">, type_path>, list_hole, path_hole,
               only<&TuplePatt::elements, terminal<"$tup:">>>> {};

struct pattern_arguments
    : sor<suffix<SpreadPatt, &SpreadPatt::constructor, at<list_hole>,
                 to<&SpreadPatt::arguments, plus<simple_pattern>>>,
          suffix<AppliedPatt, &AppliedPatt::head,
                 to<&AppliedPatt::argument, curried_arguments<TuplePatt, Patt, simple_pattern>>>> {
};

struct regrouped_patterns : sor<more_arguments<ConstructPatt, TuplePatt, Patt, simple_pattern>,
                                more_arguments<TaggedPatt, TuplePatt, Patt, simple_pattern>> {};

struct applied_pattern
    : rule<Patt, "a pattern",
           sor<seq<simple_pattern,
                   opt<if_then_else<act<takes_pattern>, pattern_arguments, regrouped_patterns>>>,
               only<&ExceptionPatt::pattern, token<"exception">, applied_pattern>,
               only<&LazyPatt::pattern, token<"lazy">, simple_pattern>>> {};

struct PatternOperators {
    using Value = Patt;
    using prefixes = failure;
    using operand = applied_pattern;
    using infixes = sor<infix<Choice, &Or::left, &Or::right, above(level::alternative), token<"|">>,
                        postfix_attributes<AttributedPatt>>;

    static int level(const Input& input) {
        if (is_one_of<"[@">(input.peek())) return level::alias;
        return is_one_of<"|">(input.peek()) ? level::alternative : level::none;
    }
};

struct pattern : named<"a pattern", climb<PatternOperators, level::alias>> {};

} // namespace quote::ocaml::detail::grammar::revised
