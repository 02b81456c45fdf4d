// Arrows, whose labels are told from those of tuples, and the types that may hold them.
#pragma once

#include "quote/detail/ocaml/grammar/type.hpp"

namespace quote::ocaml::detail::grammar {

/// The label of `x:a * b` is the argument's if an arrow follows, and otherwise that of `a`.
struct LabelledOperand : LabelledType {
    Hint type_begin{};

    Type finish(Input& input, Span span) {
        if (input.peek() == "->"_t) return trust(input.make<LabelledType>(span, std::move(*this)));
        const auto all = elements_of(type);
        const bool is_bare = type.span().begin == type_begin.number();
        if (optional || !is_bare || all.size() < 2) input.expected_token("->");
        const Ref first = input.make({span.source, span.begin, end_of_factor(input, all.front())},
                                     LabelledType{.label = label, .type = trust(all.front())});
        const Ref whole = input.make(
            span, LabelledTupleType{.elements = trust(run_of(first, copy_run(all.subspan(1))))});
        require_syntax(whole, Version::of_number(input.dialect));
        return trust(whole);
    }

    /// Nothing unless it is a tuple.
    static std::span<const Ref> elements_of(const Ref& tuple) {
        if (const auto* it = node_cast<TupleType>(tuple)) return it->elements.elements();
        if (const auto* it = node_cast<LabelledTupleType>(tuple)) return it->elements.elements();
        return {};
    }

    /// With its closing parentheses.
    static std::uint32_t end_of_factor(const Input& input, const Ref& factor) {
        const Token* next = &input.token();
        while (next[-1].begin >= factor.span().end) --next;
        while (next->kind == ")"_t) ++next;
        return next[-1].end;
    }
};

struct labelled_operand : node<LabelledOperand, arrow_label<LabelledOperand>,
                               to<&LabelledOperand::type_begin, computed<next_begin>>,
                               to<&LabelledOperand::type, tuple_type>> {};

/// Its argument may be the LabelledType that a `labelled_operand` left.
struct ArrowParts : Arrow {
    Type finish(Input& input, Span span) {
        if (const auto* labelled = node_cast<LabelledType>(argument)) {
            optional = labelled->optional;
            label = labelled->label;
            argument = Type(labelled->type);
        }
        return trust(input.make<Arrow>(span, std::move(*this)));
    }
};

struct label_tokens : sor<seq<opt<token<"?">>, name, token<":">>, optional_label_token> {};

struct polymorphic_arrow
    : prefix<PolymorphicArrow, &PolymorphicArrow::result, level::arrow,
             at<opt<label_tokens>, token<"(">, binders_ahead>,
             since<5, 5, "a polymorphic parameter">, opt<arrow_label<PolymorphicArrow>>, token<"(">,
             to<&PolymorphicArrow::argument, scheme>, token<")">, token<"->">> {};

/// The compiler gives the keyword's attributes to the module's type, and drops its extension.
struct ModularParts : ModularArrow, Keyworded {
    Type finish(Input& input, Span span) {
        if (decoration) {
            const Ref& leading = fields_of<ItemExtension>(decoration).attributes;
            type =
                trust(attributed<AttributedModuleType>(type, leading, type.span(), Side::leading));
        }
        Ref built = input.make<ModularArrow>(span, std::move(*this));
        validate(built);
        return trust(std::move(built));
    }
};
struct modular_arrow
    : prefix<ModularParts, &ModularArrow::result, level::arrow,
             at<opt<name, token<":">>, tokens<"(", "module">, decoration_tokens, module_name,
                token<":">>,
             since<5, 5, "a module as a parameter">,
             opt<to<&ModularArrow::label, name>, token<":">>, tokens<"(", "module">, decoration,
             to<&ModularArrow::name, module_name>, token<":">, to<&ModularArrow::type, module_type>,
             token<")">, token<"->">> {};

struct TypeOperators {
    using Value = Type;
    using prefixes = seq<at<opt<label_tokens>, token<"(">>, sor<polymorphic_arrow, modular_arrow>>;
    using operand = named<"a type", sor<labelled_operand, tuple_type>>;
    using infixes =
        sor<infix<Arrows, &Arrows::arguments, &Arrows::result, level::arrow, after_list_hole,
                  token<"->">>,
            infix<ArrowParts, &Arrow::argument, &Arrow::result, level::arrow, token<"->">>,
            added_infix<Sort::ctyp>>;

    static int level(const Input& input) {
        if (input.peek() == added_operator) return added_infix<Sort::ctyp>::level(input);
        if (input.peek() != "->"_t) return level::none;
        // A label and its arrow go together, whatever operator waits.
        return is_any<LabelledType>(input.top()) ? level::atom : level::arrow;
    }
};

struct plain_type : rule<Type, "a type", climb<TypeOperators, level::arrow>,
                         star<suffix<AliasType, &AliasType::type, token<"as">,
                                     to<&AliasType::name, type_variable_name>>>> {};

struct core_type : rule<Type, "a type", plain_type, opt<postfix_attributes<AttributedType>>> {};

} // namespace quote::ocaml::detail::grammar
