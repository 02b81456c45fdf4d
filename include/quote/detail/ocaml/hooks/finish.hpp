// What a node becomes once its fields are set: the rules for empty and single lists, and the one
// form that each piece of code has.
#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/attributes.hpp"
#include "quote/detail/ocaml/hooks/admit.hpp"
#include "quote/detail/ocaml/precedence.hpp"

namespace quote::ocaml::detail {

inline Ref stdlib_value(std::string_view name) {
    return make<Variable>({}, make<Dot>({}, Ref::of_text("Stdlib"), Ref::of_text(name)));
}

inline Ref finish_float(Ref node) {
    const std::string_view digits = fields_of<Float>(node).digits.chars();
    if (digits == "nan") return stdlib_value("nan");
    if (digits == "inf") return stdlib_value("infinity");
    return digits == "-inf" ? stdlib_value("neg_infinity") : node;
}

inline void check_suffix(const Ref& number) {
    const Ref& suffix = number.fields()[1];
    if (suffix && (suffix.chars().size() != 1 || !lexical::is_number_suffix(suffix.chars()[0]))) {
        throw Error("a number's suffix is one letter from g to z");
    }
}

inline Ref append_path(const Ref& parent, const Ref& rest, Span span) {
    if (stack_is_low()) throw Error(too_deep);
    if (rest.is_text()) return make<Dot>(span, parent, rest);
    return rest.with_field(0, append_path(parent, rest.fields()[0], span));
}

/// `()`, `[]`, `true` and `false` have nodes of their own.
template <class EmptyList>
Ref finish_constructor(Ref node) {
    const std::string_view name = node.fields()[0].chars();
    if (node.fields().back() || !is_builtin_name(name) || name == "::") return node;
    if (name == "()") return make<Unit>(node.span());
    return name == "[]" ? make<EmptyList>(node.span())
                        : make<Bool>(node.span(), Ref::of_flag(name == "true"));
}

/// A hole for a path may have been given a constructor's.
inline Ref finish_variable(Ref node) {
    const Ref& path = fields_of<Variable>(node).path;
    const std::string_view name = is_any<Dot>(path) ? path.fields()[1].chars() : path.chars();
    if (!lexical::is_capitalized(name) && (!is_builtin_name(name) || is_keyword(name))) return node;
    return finish_constructor<ListExpr>(make<Construct>(node.span(), path));
}

template <class Several>
Ref tuple_or_one(const Ref& elements, Span span) {
    return elements.elements().size() < 2 ? elements : make<Several>(span, elements);
}

inline bool is_bare_constructor(const Ref& node) {
    return is_any<Construct, Tagged, ConstructPatt, TaggedPatt>(node) && !node.fields().back();
}

/// Whether this is written with its operator, and so reads as one value: `a + b`, `-a`, `!a`.
inline bool is_whole_operation(const Apply& it) {
    const auto* variable = it.function.as<Variable>();
    const std::string_view name = variable != nullptr ? variable->path.chars() : "";
    return it.arguments.size() == (is_prefix_operator(name)           ? 1
                                   : infix_level(name) != level::none ? 2
                                                                      : 0);
}

inline Ref finish_application(Ref node, const Ref& pattern) {
    const auto& it = fields_of<Apply>(node);
    if (!it.arguments) return it.function;
    if (!pattern) return node;
    const auto& written = fields_of<Apply>(pattern);
    const bool is_spliced = written.function.is_hole() ||
                            (is_any<Variable>(written.function) && written.function.has_holes());
    if (is_bare_constructor(it.function) && (is_spliced || is_list_hole(written.arguments[0])) &&
        all(it.arguments, [](const Ref& argument) { return !is_any<Labelled>(argument); })) {
        return it.function.with_span(node.span())
            .with_field(1, tuple_or_one<Tuple>(it.arguments, node.span()));
    }
    const auto* inner = it.function.as<Apply>();
    if (!is_spliced || inner == nullptr || is_whole_operation(*inner)) return node;
    return make<Apply>(node.span(), inner->function, run_of(inner->arguments, it.arguments));
}

/// `$id:m$.x` and `$id:m$.(e)` are read as if `m` named a record or an array.
inline Ref finish_access(Ref node, const Ref& pattern) {
    if (!pattern) return node;
    const Ref& target = node.fields()[0];
    const Ref& written = pattern.fields()[0];
    if (is_any<Apply>(written) && is_any<Apply>(target) && is_any<Construct>(target.fields()[1])) {
        // In `!$id:m$.x`, the operator took the module alone.
        const Ref access = node.with_field(0, target.fields()[1]);
        const Ref joined = finish_access(access, pattern.with_field(0, written.fields()[1]));
        const bool is_prefix = is_whole_operation(fields_of<Apply>(target));
        return is_prefix && !joined.identical(access) ? target.with_field(1, joined) : node;
    }
    if (!is_any<Variable>(written) || !is_any<Construct>(target)) return node;
    const Ref path = admit_word(HoleTag::id, Sort::module_path, target.fields()[0]);
    if (const auto* access = node_cast<FieldAccess>(node)) {
        return make<Variable>(node.span(), append_path(path, access->field, node.span()));
    }
    const auto& index = fields_of<Index>(node);
    return index.opener.chars() == ".(" ? make<LocalOpen>(node.span(), path, index.index) : node;
}

inline Ref finish_spread(const Ref& node) {
    const auto& it = fields_of<SpreadPatt>(node);
    if (!it.arguments) return it.constructor;
    if (!is_bare_constructor(it.constructor)) throw Error("only a constructor takes arguments");
    return it.constructor.with_field(it.constructor.fields().size() - 1,
                                     tuple_or_one<TuplePatt>(it.arguments, node.span()));
}

inline Ref finish_statements(const Ref& node) {
    const auto parts = node.fields()[0].elements();
    if (parts.empty()) return make<Unit>(node.span());
    Ref rest = parts.back();
    for (std::size_t i = parts.size() - 1; i > 0; --i)
        rest = make<Sequence>(node.span(), parts[i - 1], rest);
    return rest;
}

inline Ref finish_alternatives(const Ref& node) {
    const auto parts = node.fields()[0].elements();
    if (parts.empty()) throw Error("an or-pattern needs an alternative");
    Ref left = parts[0];
    for (const Ref& part : parts.subspan(1)) left = make<Or>(node.span(), left, part);
    return left;
}

inline Ref finish_arrows(const Ref& node) {
    const auto& it = fields_of<Arrows>(node);
    Ref result = it.result;
    for (std::size_t i = it.arguments.size(); i > 0; --i) {
        result = make<Arrow>(node.span(), Ref(), Ref(), it.arguments[i - 1], result);
    }
    return result;
}

inline Ref finish_function(Ref node) {
    const auto& it = fields_of<Fun>(node);
    if (it.parameters) return it.apart && !is_function(it.body) ? node.with_field(4, {}) : node;
    if (it.coercion) return make<Coerce>(node.span(), it.body, it.result, it.coercion);
    return it.result ? make<Typed>(node.span(), it.body, it.result) : Ref(it.body);
}

/// `let f $list:none$ : t = e` is `let f : t = e`.
inline Ref finish_binding(Ref node, const Ref& pattern) {
    const auto& it = fields_of<ValueBinding>(node);
    const auto* typed = it.value.as<Typed>();
    const auto* written = pattern ? fields_of<ValueBinding>(pattern).value.as<Fun>() : nullptr;
    if (!it.sugared || typed == nullptr || written == nullptr || !written->result) return node;
    return make<ValueBinding>(node.span(), it.pattern, typed->type, Ref(), typed->value,
                              it.attributes);
}

inline Ref finish_operator_binding(const Ref& node) {
    const auto& it = fields_of<OperatorBinding>(node);
    const std::string_view keyword = it.keyword.chars();
    if (!is_operator(keyword) || !is_letter(keyword[0]) || is_keyword(keyword)) {
        throw Error(formatted("{} is not a binding operator", quote::quoted(keyword)));
    }
    std::vector<Ref> each;
    for (const Ref& element : it.binding) {
        const auto& binding = fields_of<ValueBinding>(element);
        if (binding.attributes || binding.coercion ||
            is_any<Polymorphic, LocallyAbstract>(binding.type)) {
            throw Error(
                "after a binding operator, a binding has only a plain type and no attributes");
        }
        const Ref pattern = make<TypedPatt>(element.span(), binding.pattern, binding.type);
        each.push_back(make<OperatorBinding>(
            node.span(), it.keyword,
            binding.type ? make<ValueBinding>(element.span(), pattern, Ref(), Ref(), binding.value)
                         : element));
    }
    return Ref::of_runs(each);
}

/// The first is a `let*`, and the others are each an `and*`.
inline Ref finish_let_operator(const Ref& node) {
    const auto& it = fields_of<LetOperator>(node);
    std::vector<Ref> each;
    for (const Ref& binding : it.bindings) {
        const std::string_view symbols = binding.fields()[0].chars().substr(3);
        each.push_back(binding.with_field(
            0, Ref::of_text(formatted("{}{}", each.empty() ? "let" : "and", symbols))));
    }
    return each.empty() ? Ref(it.body) : node.with_field(0, Ref::of_runs(each));
}

inline Ref finish_tags(const Ref& node) {
    std::vector<Ref> rows;
    for (const Ref& row : fields_of<TagsType>(node).rows) rows.push_back(as_row(row));
    return node.with_field(1, Ref::of_runs(rows));
}

/// `type t = $constructors$` has a definition, even with none.
inline Ref finish_type_declaration(Ref node, const Ref& pattern) {
    const bool lost_body = pattern && fields_of<TypeDeclaration>(pattern).body &&
                           !fields_of<TypeDeclaration>(node).body;
    return lost_body ? node.with_field(4, make<VariantBody>(node.span())) : node;
}

inline Ref finish_attributed_hole(const Ref& node) {
    const auto& it = fields_of<AttributedHole>(node);
    std::vector<Ref> each;
    for (const Ref& declaration : it.inner) {
        each.push_back(add_attributes(declaration, it.attributes, Side::trailing));
        if (!each.back()) throw Error("this takes no attributes");
    }
    return Ref::of_runs(each);
}

/// Modules that are not recursive are each an item.
inline Ref finish_modules(Ref node) {
    const auto bindings = node.fields()[1].elements();
    if (node.fields()[0] && !bindings.empty()) return node;
    std::vector<Ref> items;
    for (const Ref& binding : bindings) {
        items.push_back(node.with_field(1, binding.with_comments({}))
                            .with_comments(copy_run(binding.comments())));
    }
    return Ref::of_runs(items);
}

template <class Wrapper>
Ref finish_attributed(const Ref& node) {
    return attributed<Wrapper>(node.fields()[0], node.fields()[1], node.span());
}

/// `node`, or `otherwise` when its list `field` is empty.
inline Ref unless_empty(Ref& node, std::size_t field, const Ref& otherwise = {}) {
    return node.fields()[field] ? std::move(node) : otherwise;
}

inline Ref normalised(Ref node, const Ref& pattern) {
    const auto fields = node.fields();
    const Span span = node.span();
    switch (node.kind()) {
        case kind_of<Dot>:
            return fields[1].is_text() ? node : append_path(fields[0], fields[1], span);
        case kind_of<Integer>: check_suffix(node); return node;
        case kind_of<Float>: check_suffix(node); return finish_float(std::move(node));
        case kind_of<Variable>: return finish_variable(std::move(node));
        case kind_of<Construct>: return finish_constructor<ListExpr>(std::move(node));
        case kind_of<ConstructPatt>: return finish_constructor<ListPatt>(std::move(node));
        case kind_of<Apply>: return finish_application(std::move(node), pattern);
        case kind_of<FieldAccess>:
        case kind_of<Index>: return finish_access(std::move(node), pattern);
        case kind_of<SpreadPatt>: return finish_spread(node);
        case kind_of<Statements>: return finish_statements(node);
        case kind_of<Alternatives>: return finish_alternatives(node);
        case kind_of<Arrows>: return finish_arrows(node);
        case kind_of<Fun>: return finish_function(std::move(node));
        case kind_of<ValueBinding>: return finish_binding(std::move(node), pattern);
        case kind_of<OperatorBinding>: return finish_operator_binding(node);
        case kind_of<LetOperator>: return finish_let_operator(node);
        case kind_of<TagsType>: return finish_tags(node);
        case kind_of<TypeDeclaration>: return finish_type_declaration(std::move(node), pattern);
        case kind_of<ClassFun>: return class_function(fields[0], fields[1], span);
        case kind_of<AttributedHole>: return finish_attributed_hole(node);
        case kind_of<ModuleItem>:
        case kind_of<ModuleSpec>: return finish_modules(std::move(node));

        case kind_of<Tuple>:
        case kind_of<TuplePatt>:
        case kind_of<TupleType>:
            if (fields[0]) return fields[0].elements().size() == 1 ? fields[0] : node;
            return is_any<TupleType>(node) ? make<NamedType>(span, Ref(), Ref::of_text("unit"))
                                           : make<Unit>(span);
        case kind_of<Record>: return fields[0] ? unless_empty(node, 1, fields[0]) : node;
        case kind_of<RecordPatt>: return fields[1] && !fields[0] ? make<Any>(span) : node;
        case kind_of<Let>:
        case kind_of<ClassLet>: return unless_empty(node, 1, fields[2]);
        case kind_of<Polymorphic>:
        case kind_of<LocallyAbstract>: return unless_empty(node, 0, fields[1]);
        case kind_of<With>:
        case kind_of<ClassApply>: return unless_empty(node, 1, fields[0]);
        case kind_of<LetItem>:
        case kind_of<TypeItem>: return unless_empty(node, 1);
        case kind_of<TypeExtension>: return unless_empty(node, 3);
        case kind_of<AbstractTypes>:
        case kind_of<TypeSubstitution>:
        case kind_of<ClassItem>:
        case kind_of<ClassSpec>:
        case kind_of<ClassTypeItem>: return unless_empty(node, 0);

        case kind_of<AttributedExpr>: return finish_attributed<AttributedExpr>(node);
        case kind_of<AttributedPatt>: return finish_attributed<AttributedPatt>(node);
        case kind_of<AttributedType>: return finish_attributed<AttributedType>(node);
        case kind_of<AttributedModule>: return finish_attributed<AttributedModule>(node);
        case kind_of<AttributedModuleType>: return finish_attributed<AttributedModuleType>(node);
        case kind_of<AttributedClass>: return finish_attributed<AttributedClass>(node);
        case kind_of<AttributedClassType>: return finish_attributed<AttributedClassType>(node);
        default: return node;
    }
}

inline Ref finish(Ref node, const Ref& pattern) {
    Ref run = normalised(std::move(node), pattern);
    for (const Ref& element : run.elements()) {
        if (const char* fault = fault_of(element)) throw Error(fault);
    }
    return run;
}

} // namespace quote::ocaml::detail
