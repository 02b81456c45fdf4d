#pragma once

#include "quote/detail/ocaml/grammar/arrow.hpp"

namespace quote::ocaml::detail::grammar {

struct applied_pattern;
struct argument_pattern;
/// `~x`, `~(x : t)` or `~x:p`, in a tuple.
struct labelled_pattern;

// Literals

struct Negative {
    Patt magnitude;

    Patt finish(Input& /*input*/, Span span) const { return trust(negated(magnitude, span)); }
};

struct unsigned_number
    : named<"a number",
            seq<refuse_if<when<is_at_hole>, "a number's hole holds its sign too">, number>> {};
struct range_end : rule<Patt, "a literal",
                        sor<constant, if_must<token<"+">, unsigned_number>,
                            only<&Negative::magnitude, token<"-">, unsigned_number>, hole>> {};
struct literal_or_range
    : seq<range_end,
          opt<suffix<Interval, &Interval::low, token<"..">, to<&Interval::high, range_end>>>> {};

// Records

/// `M.x : t = p`, where the type and the pattern may each be absent.
struct FieldPattParts : FieldPatt {
    Optional<Type> type{};

    PattField::Element finish(Input& input, Span span) {
        if (!pattern) pattern = trust(input.make(span, Var{.name = trust(last_name(field))}));
        if (type) pattern = trust(input.make(span, TypedPatt{.pattern = pattern, .type = type}));
        return trust(input.make<FieldPatt>(span, std::move(*this)));
    }
};

struct field_pattern : rule<PattField::Element, "a field",
                            sor<seq<lone_hole_ahead<"=", ":", ".">, tree_hole>,
                                node<FieldPattParts, to<&FieldPatt::field, field_path>,
                                     opt_must<token<":">, to<&FieldPattParts::type, core_type>>,
                                     opt_must<token<"=">, to<&FieldPatt::pattern, pattern>>>>> {};

struct record_pattern
    : sound<node<RecordPatt, token<"{">, to<&RecordPatt::fields, terminated<field_pattern>>,
                 to<&RecordPatt::open, open_end<"_">>, opt<when<follows<"_">>, token<";">>,
                 token<"}">>> {};

// Simple patterns

struct delimited_pattern
    : seq<before<"[", "{", "[|", "(">,
          rule<Patt, "a pattern",
               sor<only<&ListPatt::elements, token<"[">, terminated<pattern>, token<"]">>,
                   only<&ArrayPatt::elements, token<"[|">, terminated<pattern>, token<"|]">>,
                   record_pattern, unit>>> {};

struct parenthesized_pattern
    : if_must<token<"(">, pattern, opt<suffix<TuplePatt, &TuplePatt::elements, after_list_hole>>,
              closing_type<TypedPatt, &TypedPatt::pattern, core_type>> {};

struct opened_pattern
    : named<"a constructor", sor<delimited_pattern, if_must<token<"(">, pattern, token<")">>>> {};

/// `M.C`, `M.(p)`, `M.[p]` and the like.
struct qualified_pattern
    : group<Ref, module_ahead, modules,
            sor<seq<sor<not_at<token<".">>, dot_with<sor<cons_name, name_hole>>>,
                    suffix<ConstructPatt, &ConstructPatt::path>>,
                suffix<OpenPatt, &OpenPatt::module, token<".">,
                       to<&OpenPatt::pattern, opened_pattern>>>> {};

struct unpack_pattern
    : keyword_node<UnpackPatt, tokens<"(", "module">, to<&UnpackPatt::name, module_name_or_blank>,
                   opt_must<token<":">, to<&UnpackPatt::type, module_type>>, token<")">> {};

struct simple_pattern
    : rule<Patt, "a pattern",
           sor<only<&Var::name, lowercase>, qualified_pattern, node<Any, token<"_">>,
               delimited_pattern, only<&Var::name, operator_name>,
               only<&ConstructPatt::path, cons_name>, unpack_pattern,
               listed_elements<LabelledTuplePatt>, parenthesized_pattern, literal_or_range, boolean,
               only<&TaggedPatt::tag, tag_name>, only<&TagsPatt::path, token<"#">, type_path>,
               extension, quotation, list_hole, path_hole,
               only<&TuplePatt::elements, terminal<"$tup:">>, added<Sort::patt, true>>> {};

// Constructors with arguments

inline bool takes_pattern(const Input& input, std::uint32_t begin) {
    const Ref& head = input.top();
    if (!is_bare(input, begin)) return false;
    return head.is_hole() ? !is_list_hole(head) : is_any<TaggedPatt>(head) || constructor_of(head);
}

struct AppliedPatt : ConstructPatt {
    Patt head{};

    Patt finish(Input& input, Span span) {
        if (const auto* tagged = head.as<TaggedPatt>()) {
            return trust(input.make(span, TaggedPatt{.tag = tagged->tag, .argument = argument}));
        }
        path = trust(head.is_hole() ? head.ref() : constructor_of(head));
        return trust(input.make<ConstructPatt>(span, std::move(*this)));
    }
};

struct pattern_argument
    : sor<suffix<SpreadPatt, &SpreadPatt::constructor, at<list_hole>,
                 to<&SpreadPatt::arguments, plus<simple_pattern>>>,
          suffix<AppliedPatt, &AppliedPatt::head,
                 seq<tokens<"(", "type">, not_at<after<TaggedPatt>>>,
                 to<&AppliedPatt::existentials, names>, token<")">,
                 to<&AppliedPatt::argument, simple_pattern>>,
          suffix<AppliedPatt, &AppliedPatt::head, to<&AppliedPatt::argument, argument_pattern>>> {};

struct applied_pattern
    : rule<Patt, "a pattern",
           sor<seq<simple_pattern, opt<patt_start<"lazy", "exception", "effect", "~", "a label">,
                                       act<takes_pattern>, pattern_argument>>,
               keyword_node<ExceptionPatt, token<"exception">,
                            to<&ExceptionPatt::pattern, argument_pattern>>,
               keyword_node<LazyPatt, token<"lazy">, to<&LazyPatt::pattern, simple_pattern>>,
               node<EffectPatt, token<"effect">, to<&EffectPatt::pattern, applied_pattern>,
                    token<",">, to<&EffectPatt::continuation, simple_pattern>>>> {};

// Operators

/// A chain of alternatives that holds a `$list:` is one flat node.
struct Choice : Or {
    Patt finish(Input& input, Span span) {
        const auto* flat = left.as<Alternatives>();
        if (flat == nullptr && !is_list_hole(left) && !is_list_hole(right)) {
            return trust(input.make<Or>(span, std::move(*this)));
        }
        const Ref earlier = flat != nullptr ? flat->elements.ref() : alternatives_of(left);
        return trust(input.make(span, Alternatives{.elements = trust(run_of(earlier, right))}));
    }
};

/// A chain of `::` that holds a `$list:` is one flat node.
struct ConsedPatt : ConsPatt {
    Patt finish(Input& input, Span span) {
        const auto* flat = tail.as<SpreadPatt>();
        const bool goes_on = flat != nullptr && is_cons_chain(*flat);
        if (!goes_on && !is_list_hole(head) && !is_list_hole(tail)) {
            return trust(input.make<ConsPatt>(span, std::move(*this)));
        }
        const Ref rest = goes_on ? flat->arguments.ref() : links_of<ConsPatt>(tail);
        return trust(input.make(span, SpreadPatt{.arguments = trust(run_of(head, rest))}));
    }
};

/// Once its elements are read, a tuple waits for its `..` as it would for an operand.
inline bool wait_for_open_end(Climb& run) {
    if (!run.waits<TuplePattParts>()) return false;
    run.wait_again(field_id<TuplePattParts>(&TuplePattParts::open), level::comma);
    return true;
}
inline void end_open_tuple(Climb& run) { run.reduce(); }
struct open_tuple_end
    : seq<before<"..", "$..:">, act<wait_for_open_end>, since<5, 4, "a tuple pattern with \"..\"">,
          group<Ref, flag<"..", "$..:">>, act<end_open_tuple>> {};

struct PatternOperators {
    using Value = Patt;
    using prefixes = failure;
    using operand =
        named<"a pattern", sor<applied_pattern, labelled_element<TuplePattParts, labelled_pattern>,
                               open_tuple_end>>;
    using infixes =
        sor<infix_list<TuplePattParts, &TuplePattParts::elements, level::comma, token<",">>,
            infix<ConsedPatt, &ConsPatt::head, &ConsPatt::tail, level::cons, token<"::">>,
            infix<Choice, &Or::left, &Or::right, above(level::alternative), token<"|">>,
            suffix<Alias, &Alias::pattern, token<"as">, to<&Alias::name, value_name>>,
            postfix_attributes<AttributedPatt>, added_infix<Sort::patt>>;

    static int level(const Input& input) {
        switch (input.peek()) {
            case "as"_t: return level::alias;
            case "|"_t: return level::alternative;
            case ","_t: return level::comma;
            case "[@"_t: return level::attribute;
            case "::"_t: return level::cons;
            case added_operator: return added_infix<Sort::patt>::level(input);
            default: return level::none;
        }
    }
};

struct pattern : named<"a pattern", climb<PatternOperators, level::alias>> {};
/// `C ~x, ~y` is `C (~x, ~y)`.
struct argument_pattern
    : named<"a pattern",
            sor<applied_pattern, seq<label_start, climb<PatternOperators, level::atom>>>> {};

} // namespace quote::ocaml::detail::grammar
