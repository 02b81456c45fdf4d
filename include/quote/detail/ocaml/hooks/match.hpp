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
    Dot, Float, Quoted, Attribute, Construct, Record, Sequence, Let, OperatorBinding, LetOperator, AbstractTypes,
    ConstructPatt, TuplePatt, RecordPatt, TupleType, TagsType, Polymorphic, LocallyAbstract,
    TypeDeclaration, With, ClassFun, ClassApply, ClassLet, LetItem, TypeItem, TypeSubstitution,
    TypeExtension, ModuleItem, ModuleSpec, ClassItem, ClassSpec, ClassTypeItem, LocalItem,
    PolymorphicParameter, PolymorphicArrow, LetModule, LetException>;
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
        if (is_written_chain(pattern)) return as_chain(pattern);
        if (const auto* it = node_cast<Construct>(subject_)) return applied(pattern, it->argument);
        if (const auto* it = node_cast<Tagged>(subject_)) return applied(pattern, it->argument);
        return is_any<Apply>(subject_) ? regrouped(pattern) : Ref();
    }

    /// `[@@deriving $list:names$]` matches one name too.
    Ref operator()(const Tuple& pattern) const {
        const auto is_written = [](const Ref& it) {
            return !it.is_hole() || tag_of(it) != HoleTag::derivers;
        };
        if (is_any<Tuple>(subject_) || all_are(pattern.elements, is_written)) return {};
        return make(span(), Tuple{.elements = trust(subject_)});
    }

    /// `(~$list:elements$)` matches a tuple that has no label too.
    Ref operator()(const LabelledTuple& /*pattern*/) const {
        return as_labelled<LabelledTuple, Tuple>();
    }
    Ref operator()(const LabelledTuplePatt& /*pattern*/) const {
        return as_labelled<LabelledTuplePatt, TuplePatt>();
    }
    Ref operator()(const LabelledTupleType& /*pattern*/) const {
        return as_labelled<LabelledTupleType, TupleType>();
    }

    /// `when $list:tests$` matches a case that has no guard.
    Ref operator()(const Case& pattern) const {
        const auto* it = node_cast<Case>(subject_);
        const auto* tests = pattern.guard.as<Apply>();
        if (it == nullptr || it->guard || tests == nullptr || !is_written_chain(*tests)) return {};
        return with(subject_, &Case::guard, with(pattern.guard, &Apply::arguments, {}));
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
        if (it == nullptr) return {};
        if (!pattern.sugared) return pattern.type || pattern.coercion ? Ref() : unannotated(*it);
        if (!pattern.value.is<Fun>() || it->value.is<Fun>()) return {};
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

    Ref operator()(const SpreadPatt& pattern) const {
        if (is_cons_chain(pattern)) {
            return make(span(), SpreadPatt{.arguments = trust(cells<ConsPatt, ListPatt>())});
        }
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
        if (!is_any<Arrow>(subject_)) return {};
        const auto [arrows, result] = links_before(pattern.result, &Arrow::result);
        std::vector<Ref> arguments;
        for (const Arrow* arrow : arrows) {
            if (!arrow->label) {
                arguments.push_back(arrow->argument);
                continue;
            }
            arguments.push_back(make(
                arrow->argument.span(),
                LabelledType{
                    .optional = arrow->optional, .label = arrow->label, .type = arrow->argument}));
        }
        return make(span(),
                    Arrows{.arguments = trust(Ref::of_runs(arguments)), .result = trust(result)});
    }

    /// `C of $t$` wants an argument, though its hole binds a run, so it is shown another node.
    Ref operator()(const ConstructorDecl& pattern) const {
        const auto* it = node_cast<ConstructorDecl>(subject_);
        const bool lacks = it != nullptr && !it->arguments;
        return lacks && is_plain_hole(pattern.arguments) ? make(span(), Unit{}) : Ref();
    }

    // Modules

    Ref operator()(const Functor& pattern) const { return uncurried(pattern, &Functor::body); }
    Ref operator()(const FunctorType& pattern) const {
        return uncurried(pattern, &FunctorType::result);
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
        // `e [@$list:_$]` takes any attributes, or none.
        if (it == nullptr) return make(span(), Wrapper{.inner = trust(subject_)});
        if (!pattern.inner.is_hole()) return {};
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

    template <class Labelled, class Plain>
    Ref as_labelled() const {
        const auto* it = node_cast<Plain>(subject_);
        return it != nullptr ? make(span(), Labelled{.elements = trust(it->elements)}) : Ref();
    }

    Ref as_chain(const Apply& pattern) const {
        const auto* it = node_cast<Apply>(subject_);
        if (it != nullptr && !it->arguments) return {};
        const std::string_view name = applied_name(pattern);
        const Ref operands = name == "::" ? cells<Cons, ListExpr>() : operands_of(subject_, name);
        return make(span(), Apply{.function = pattern.function, .arguments = trust(operands)});
    }

    /// The operands of `::` that make the subject. Those of `[a; b]` end with `[]`.
    template <class Link, class Literal>
    Ref cells() const {
        Ref links = links_of<Link>(subject_);
        const auto all = links.elements();
        const auto* literal = node_cast<Literal>(all.back());
        if (literal == nullptr || !literal->elements) return links;
        return run_of(copy_run(all.first(all.size() - 1)), literal->elements,
                      make(span(), Literal{}));
    }

    /// The subject, an application, with its parentheses where the pattern has them: `(f a) b` and
    /// `f a b` are one thing. A hole for the function takes the arguments that the pattern leaves.
    Ref regrouped(const Apply& pattern) const {
        const auto* nested = pattern.function.as<Apply>();
        const bool may_leave = !has_run_hole(pattern.arguments) &&
                               (is_plain_hole(pattern.function) || nested != nullptr);
        const std::size_t wanted = pattern.arguments.size();
        const Apply* head = &fields_of<Apply>(subject_);
        Ref given = head->arguments;
        while (!may_leave || given.elements().size() < wanted) {
            const auto* inner = head->function.as<Apply>();
            if (inner == nullptr || nested_as_written(pattern) || is_whole_operation(*inner)) break;
            given = appended<List<Argument>>(inner->arguments, given);
            head = inner;
        }
        Ref function = head->function;
        if (const auto all = given.elements(); may_leave && all.size() > wanted) {
            const Ref spare = copy_run(all.first(all.size() - wanted));
            function = make(span(), Apply{.function = head->function, .arguments = trust(spare)});
            given = copy_run(all.last(wanted));
        }
        if (given.identical(fields_of<Apply>(subject_).arguments)) return {};
        return make(span(), Apply{.function = trust(function), .arguments = trust(given)});
    }

    /// In `(f $a$) $list:rest$`, only the subject's own parentheses say where the rest begins.
    static bool nested_as_written(const Apply& pattern) {
        return pattern.function.is<Apply>() && has_run_hole(pattern.arguments);
    }

    /// `x : t = e` as `x = (e : t)`. No expression has a polymorphic annotation, so the value of
    /// such a binding is `let x : 'a. t = e in x`.
    Ref unannotated(const ValueBinding& it) const {
        if (!it.type && !it.coercion) return {};
        Ref value;
        if (it.coercion) {
            value =
                make(span(), Coerce{.value = it.value, .from = trust(it.type), .to = it.coercion});
        } else if (is_of(Sort::ctyp, it.type)) {
            value = make(span(), Typed{.value = it.value, .type = trust(it.type)});
        } else {
            const ValueBinding inner{.pattern = it.pattern, .type = it.type, .value = it.value};
            const Variable name{.path = trust(fields_of<Var>(it.pattern).name)};
            value = make(span(), Let{.bindings = trust(make(span(), inner)),
                                     .body = trust(make(span(), name))});
        }
        return make(span(),
                    ValueBinding{
                        .pattern = it.pattern, .value = trust(value), .attributes = it.attributes});
    }

    template <class Node>
    struct Links {
        std::vector<const Node*> links;
        Ref rest;
    };

    /// The Nodes that the subject starts with, but for as many as `written` starts with.
    template <class Node, class Result>
    Links<Node> links_before(const Ref& written, Result Node::*result) const {
        const auto links_of = [&](const Ref& whole) {
            std::vector<const Node*> links;
            for (const auto* it = node_cast<Node>(whole); it != nullptr;
                 it = node_cast<Node>(it->*result)) {
                links.push_back(it);
            }
            return links;
        };
        std::vector<const Node*> links = links_of(subject_);
        links.resize(links.size() - std::min(links.size(), links_of(written).size()));
        return {links, links.empty() ? subject_ : (links.back()->*result).ref()};
    }

    /// For `functor $list:parameters$ -> ...`.
    template <class Node, class Result>
    Ref uncurried(const Node& pattern, Result Node::*result) const {
        if (!has_run_hole(pattern.parameter)) return {};
        const auto [functors, rest] = links_before(pattern.*result, result);
        std::vector<Ref> parameters;
        for (const Node* functor : functors) parameters.push_back(functor->parameter);
        Node viewed{};
        viewed.parameter = trust(Ref::of_runs(parameters));
        viewed.*result = trust(rest);
        return make(span(), std::move(viewed));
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

    /// How many of a subject's attributes come before those that the template writes.
    static std::size_t spare_attributes(const Ref& written, const Ref& own) {
        const std::size_t wanted = written.elements().size();
        const std::size_t given = own.elements().size();
        return has_run_hole(written) || given < wanted ? 0 : given - wanted;
    }

    const Ref& subject_;
};

inline Ref view(const Ref& pattern, const Ref& subject) {
    // A doc comment alone makes `let open` and its like another node.
    if (const auto* it = node_cast<LocalItem>(subject);
        it != nullptr && is_any<LetOpen, LetModule, LetException>(pattern)) {
        return as_older_let(it->item, it->body, subject.span());
    }
    return is_node_of<Sort>(pattern) ? dispatch_node<Sort>(pattern, Viewer(subject)) : Ref();
}

} // namespace quote::ocaml::detail
