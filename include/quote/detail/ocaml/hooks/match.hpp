// The inverses of admit and finish, which let one template both build and match.
#pragma once

#include <vector>

#include "quote/detail/ocaml/hooks/finish.hpp"

namespace quote::ocaml::detail {

inline bool extract(HoleId tag_id, SortId sort_id, Ref& subject) {
    const auto tag = static_cast<HoleTag>(tag_id);
    const auto sort = static_cast<Sort>(sort_id);
    if (tag != HoleTag::id && tag != HoleTag::lid && tag != HoleTag::uid) return true;
    if (sort < Sort::ident) subject = path_within(subject);
    if (!subject.is_text()) return tag == HoleTag::id && subject;
    const std::string_view name = subject.chars();
    const bool is_symbolic_constructor = is_builtin_name(name) && !is_keyword(name);
    const bool is_capitalized = lexical::is_capitalized(name) || is_symbolic_constructor;
    if (tag != HoleTag::id && is_capitalized != (tag == HoleTag::uid)) return false;
    subject = spelled_name(subject, sort < Sort::ident ? Sort::value_name : sort);
    return true;
}

// clang-format off
/// `finish` may change these, but a template of one matches only its own kind.
using MatchedAsWritten = NodeList<
    Dot, Float, Quoted, Construct, Tuple, Record, Let, OperatorBinding, LetOperator, AbstractTypes,
    ConstructPatt, TuplePatt, RecordPatt, TupleType, TagsType, Polymorphic, LocallyAbstract,
    TypeDeclaration, With, ClassFun, ClassApply, ClassLet, LetItem, TypeItem, TypeSubstitution,
    TypeExtension, ModuleItem, ModuleSpec, ClassItem, ClassSpec, ClassTypeItem>;
// clang-format on

/// Each case takes a template's node, and gives the subject in that shape, or nothing to compare
/// the two as they are.
class Viewer {
public:
    explicit Viewer(const Ref& subject) : subject_(subject) {}

    Ref operator()(const ListedIn<AlwaysNormal> auto& /*pattern*/) const { return {}; }
    Ref operator()(const ListedIn<MatchedAsWritten> auto& /*pattern*/) const { return {}; }

    // Expressions

    Ref operator()(const Variable& /*pattern*/) const {
        const auto* it = node_cast<Construct>(subject_);
        if (it == nullptr || it->argument) return {};
        return make(span(), Variable{.path = trust(it->path)});
    }

    Ref operator()(const Apply& pattern) const {
        if (const auto* it = node_cast<Construct>(subject_)) return applied(pattern, it->argument);
        if (const auto* it = node_cast<Tagged>(subject_)) return applied(pattern, it->argument);
        const auto* it = node_cast<Apply>(subject_);
        const std::size_t wanted = pattern.arguments.size();
        if (it == nullptr || has_run_hole(pattern.arguments) || !is_plain_hole(pattern.function) ||
            it->arguments.size() <= wanted) {
            return {};
        }
        const auto given = it->arguments.elements();
        const Ref spare = copy_run(given.first(given.size() - wanted));
        const Ref function =
            make(span(), Apply{.function = it->function, .arguments = trust(spare)});
        return make(span(), Apply{.function = trust(function),
                                  .arguments = trust(copy_run(given.last(wanted)))});
    }

    Ref operator()(const FieldAccess& pattern) const {
        const auto* it = node_cast<Variable>(subject_);
        const auto* dot = it != nullptr ? it->path.as<Dot>() : nullptr;
        if (dot == nullptr || !pattern.record.is<Variable>()) return {};
        return make(span(),
                    FieldAccess{.record = as_target(dot->parent), .field = trust(dot->last)});
    }

    Ref operator()(const Index& pattern) const {
        const auto* it = node_cast<LocalOpen>(subject_);
        if (it == nullptr || !pattern.target.is<Variable>()) return {};
        return make(span(), Index{.target = as_target(it->module),
                                  .opener = trust(Ref::of_text(".(")),
                                  .index = it->body});
    }

    Ref operator()(const Cons& /*pattern*/) const { return as_link<Cons, ListExpr>(); }
    Ref operator()(const ListExpr& /*pattern*/) const { return as_literal<Cons, ListExpr>(); }

    Ref operator()(const Statements& pattern) const {
        const Ref& written = pattern.elements;
        const bool needs_several = written.is_hole() && tag_of(written) == HoleTag::seq;
        if (needs_several && !is_any<Sequence>(subject_)) return {};
        return make(span(), Statements{.elements = trust(statements_of(subject_))});
    }

    /// `let f $list:parameters$ = e` matches a binding that has none.
    Ref operator()(const ValueBinding& pattern) const {
        const auto* it = node_cast<ValueBinding>(subject_);
        if (!pattern.value.is<Fun>() || !pattern.sugared || it == nullptr || it->value.is<Fun>()) {
            return {};
        }
        const Ref function = make(
            span(), Fun{.result = trust(it->type), .coercion = it->coercion, .body = it->value});
        return make(span(), ValueBinding{.pattern = it->pattern,
                                         .value = trust(function),
                                         .attributes = it->attributes});
    }

    Ref operator()(const Fun& pattern) const {
        const auto* it = node_cast<Fun>(subject_);
        if (it == nullptr || it->apart.identical(pattern.apart)) return {};
        return with(subject_, &Fun::apart, pattern.apart);
    }

    // Patterns

    Ref operator()(const SpreadPatt& /*pattern*/) const {
        if (const auto* it = node_cast<ConstructPatt>(subject_)) return spread(it->argument);
        if (const auto* it = node_cast<TaggedPatt>(subject_)) return spread(it->argument);
        return {};
    }

    Ref operator()(const ConsPatt& /*pattern*/) const { return as_link<ConsPatt, ListPatt>(); }
    Ref operator()(const ListPatt& /*pattern*/) const { return as_literal<ConsPatt, ListPatt>(); }

    Ref operator()(const Alternatives& /*pattern*/) const {
        return make(span(), Alternatives{.elements = trust(alternatives_of(subject_))});
    }

    // Types

    Ref operator()(const Arrows& pattern) const {
        std::vector<const Arrow*> arrows = unlabelled_arrows(subject_);
        if (arrows.empty()) return {};
        const std::size_t written = unlabelled_arrows(pattern.result).size();
        arrows.resize(arrows.size() - std::min(written, arrows.size()));
        std::vector<Ref> arguments;
        for (const Arrow* arrow : arrows) arguments.push_back(arrow->argument);
        const Ref& result = arrows.empty() ? subject_ : arrows.back()->result.ref();
        return make(span(),
                    Arrows{.arguments = trust(Ref::of_runs(arguments)), .result = trust(result)});
    }

    /// `C of $t$` wants an argument, though its hole binds a run, so it is shown another node.
    Ref operator()(const ConstructorDecl& pattern) const {
        const auto* it = node_cast<ConstructorDecl>(subject_);
        const bool lacks = it != nullptr && !it->arguments;
        return lacks && is_plain_hole(pattern.arguments) ? make(span(), Unit{}) : Ref();
    }

    // Attributes

    /// In `[%name $e$]`, a payload that is one expression binds as that expression.
    Ref operator()(const ItemsPayload& pattern) const {
        const auto* it = node_cast<ItemsPayload>(subject_);
        const auto* only = it != nullptr ? node_cast<Eval>(it->items) : nullptr;
        if (only == nullptr || only->attributes || !is_plain_hole(pattern.items)) return {};
        return make(span(), ItemsPayload{.items = trust(only->value)});
    }

    template <ListedIn<AttributeWrappers> Wrapper>
    Ref operator()(const Wrapper& pattern) const {
        const auto* it = node_cast<Wrapper>(subject_);
        if (it == nullptr || !pattern.inner.is_hole()) return {};
        const auto own = it->attributes.elements();
        const std::size_t spare = spare_attributes(pattern.attributes, it->attributes);
        if (spare == 0) return {};
        const Ref inner = with(subject_, &Wrapper::attributes, copy_run(own.first(spare)));
        return make(span(), Wrapper{.inner = trust(inner),
                                    .attributes = trust(copy_run(own.subspan(spare)))});
    }

    Ref operator()(const AttributedHole& pattern) const {
        if (!is_of(Sort::declaration, subject_)) return {};
        Ref taken;
        const Ref rest = change_attributes(subject_, Side::trailing, [&](const Ref& own) {
            const std::size_t spare = spare_attributes(pattern.attributes, own);
            taken = copy_run(own.elements().subspan(spare));
            return copy_run(own.elements().first(spare));
        });
        return make(span(), AttributedHole{.inner = trust(rest ? rest : subject_),
                                           .attributes = trust(taken)});
    }

private:
    Span span() const { return subject_.span(); }

    static bool has_run_hole(const Ref& run) {
        return !all_are(run, [](const Ref& it) {
            return !it.is_hole() || value_of(tag_of(it)) != HoleValue::run;
        });
    }

    template <class Several>
    static const Ref& parts_of(const Ref& argument) {
        return is_any<Several>(argument) ? fields_of<Several>(argument).elements.ref() : argument;
    }

    /// The subject, a constructor with this `argument`, as a function that is applied.
    Ref applied(const Apply& pattern, const Ref& argument) const {
        const bool is_spliced =
            pattern.function.has_holes() && !is_bare_constructor(pattern.function);
        if (is_spliced ? !argument : !is_list_hole(pattern.arguments.front())) return {};
        const bool wants_parts = has_run_hole(pattern.arguments) || pattern.arguments.size() > 1;
        return make(span(),
                    Apply{.function = trust(with_argument(subject_, {})),
                          .arguments = trust(wants_parts ? parts_of<Tuple>(argument) : argument)});
    }

    Ref spread(const Ref& argument) const {
        return make(span(), SpreadPatt{.constructor = trust(with_argument(subject_, {})),
                                       .arguments = trust(parts_of<TuplePatt>(argument))});
    }

    /// A module as `$id:m$.x` first reads it.
    Expr as_target(const Ref& module_path) const {
        return trust(make(span(), Construct{.path = trust(module_path)}));
    }

    /// `[a; b]` as `a :: [b]`.
    template <class Link, class Literal>
    Ref as_link() const {
        const auto* it = node_cast<Literal>(subject_);
        if (it == nullptr || !it->elements) return {};
        const Ref rest = copy_run(it->elements.elements().subspan(1));
        return make(span(), Link{.head = it->elements.front(),
                                 .tail = trust(with(subject_, &Literal::elements, rest))});
    }

    /// `a :: [b]` as `[a; b]`.
    template <class Link, class Literal>
    Ref as_literal() const {
        std::vector<Ref> elements;
        const Ref* rest = &subject_;
        while (const auto* link = node_cast<Link>(*rest)) {
            elements.push_back(link->head);
            rest = &link->tail.ref();
        }
        if (elements.empty() || !is_any<Literal>(*rest)) return {};
        elements.push_back(fields_of<Literal>(*rest).elements);
        return make(span(), Literal{.elements = trust(Ref::of_runs(elements))});
    }

    static std::vector<const Arrow*> unlabelled_arrows(const Ref& type) {
        std::vector<const Arrow*> arrows;
        for (const auto* arrow = node_cast<Arrow>(type); arrow != nullptr && !arrow->label;
             arrow = arrow->result.as<Arrow>()) {
            arrows.push_back(arrow);
        }
        return arrows;
    }

    /// How many of a subject's attributes come before those that the template writes.
    static std::size_t spare_attributes(const Ref& written, const Ref& own) {
        const std::size_t wanted = written.elements().size();
        const std::size_t given = own.elements().size();
        return has_run_hole(written) || given < wanted ? 0 : given - wanted;
    }

    const Ref& subject_;
};

inline Ref view(const Ref& pattern, const Ref& subject) {
    return is_node_of<Sort>(pattern) ? dispatch_node<Sort>(pattern, Viewer(subject)) : Ref();
}

} // namespace quote::ocaml::detail
