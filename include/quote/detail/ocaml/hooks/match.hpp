// The inverse of finish: shows a tree in the shape of the template that is matched against it.
#pragma once

#include <vector>

#include "quote/detail/ocaml/hooks/finish.hpp"

namespace quote::ocaml::detail {

inline bool is_plain_hole(const Ref& value) {
    return value.is_hole() && tag_of(value) == HoleTag::none;
}

inline bool has_run_hole(const Ref& run) {
    return !all(
        run, [](const Ref& it) { return !it.is_hole() || value_of(tag_of(it)) != HoleValue::run; });
}

/// A constructor without its argument, and that argument or with `spread` its parts.
template <class Node, class Several>
Ref view_constructor(const Ref& subject, bool spread) {
    const std::size_t last = subject.fields().size() - 1;
    const Ref& argument = subject.fields()[last];
    return make<Node>(subject.span(), subject.with_field(last, {}),
                      spread && is_any<Several>(argument) ? argument.fields()[0] : argument);
}

inline Ref view_application(const Apply& pattern, const Ref& subject) {
    const bool has_run = has_run_hole(pattern.arguments);
    if (is_any<Construct, Tagged>(subject)) {
        const bool is_spliced =
            pattern.function.has_holes() && !is_bare_constructor(pattern.function);
        if (is_spliced ? !subject.fields()[1] : !is_list_hole(pattern.arguments[0])) return {};
        return view_constructor<Apply, Tuple>(subject, has_run || pattern.arguments.size() > 1);
    }
    const auto* it = node_cast<Apply>(subject);
    const std::size_t wanted = pattern.arguments.size();
    if (it == nullptr || has_run || !is_plain_hole(pattern.function) ||
        it->arguments.size() <= wanted) {
        return {};
    }
    const auto given = it->arguments.elements();
    const Ref function =
        make<Apply>(subject.span(), it->function, copy_run(given.first(given.size() - wanted)));
    return make<Apply>(subject.span(), function, copy_run(given.last(wanted)));
}

/// `[a; b]` as `a :: [b]`.
template <class Link, class Literal>
Ref view_link(const Ref& subject) {
    if (!is_any<Literal>(subject) || !subject.fields()[0]) return {};
    const auto elements = subject.fields()[0].elements();
    return make<Link>(subject.span(), elements[0],
                      subject.with_field(0, copy_run(elements.subspan(1))));
}

/// `a :: [b]` as `[a; b]`.
template <class Link, class Literal>
Ref view_literal(const Ref& subject) {
    std::vector<Ref> elements;
    const Ref* rest = &subject;
    for (; is_any<Link>(*rest); rest = &rest->fields()[1]) elements.push_back(rest->fields()[0]);
    if (elements.empty() || !is_any<Literal>(*rest)) return {};
    elements.push_back(rest->fields()[0]);
    return make<Literal>(subject.span(), Ref::of_runs(elements));
}

inline Ref view_arrows(const Arrows& pattern, const Ref& subject) {
    std::vector<const Ref*> results{&subject};
    while (is_any<Arrow>(*results.back()) && !fields_of<Arrow>(*results.back()).label) {
        results.push_back(&fields_of<Arrow>(*results.back()).result.ref());
    }
    if (results.size() == 1) return {};
    for (const auto* written = pattern.result.as<Arrow>();
         written != nullptr && !written->label && results.size() > 1;
         written = written->result.as<Arrow>()) {
        results.pop_back();
    }
    std::vector<Ref> arguments;
    for (std::size_t i = 0; i + 1 < results.size(); ++i) {
        arguments.push_back(fields_of<Arrow>(*results[i]).argument);
    }
    return make<Arrows>(subject.span(), Ref::of_runs(arguments), *results.back());
}

/// `let f $list:parameters$ = e` matches a binding that has none.
inline Ref view_binding(const ValueBinding& pattern, const Ref& subject) {
    const auto* written = pattern.value.as<Fun>();
    const auto* it = node_cast<ValueBinding>(subject);
    if (written == nullptr || !pattern.sugared || it == nullptr || it->value.is<Fun>()) return {};
    return make<ValueBinding>(subject.span(), it->pattern, Ref(), Ref(),
                              make<Fun>(subject.span(), Ref(), it->type, it->coercion, it->value),
                              it->attributes);
}

/// How many of a subject's attributes come before those that the template writes.
inline std::size_t spare_attributes(const Ref& written, const Ref& own) {
    const std::size_t wanted = written.elements().size();
    return has_run_hole(written) || own.elements().size() < wanted ? 0
                                                                   : own.elements().size() - wanted;
}

inline Ref view_attributed(const Ref& pattern, const Ref& subject) {
    if (subject.kind() != pattern.kind() || !pattern.fields()[0].is_hole()) return {};
    const auto own = subject.fields()[1].elements();
    const std::size_t spare = spare_attributes(pattern.fields()[1], subject.fields()[1]);
    if (spare == 0) return {};
    return subject.with_field(0, subject.with_field(1, copy_run(own.first(spare))))
        .with_field(1, copy_run(own.subspan(spare)));
}

inline Ref view_attributed_hole(const AttributedHole& pattern, const Ref& subject) {
    if (!is_of(Sort::declaration, subject)) return {};
    Ref taken;
    const Ref rest = change_attributes(subject, Side::trailing, [&](const Ref& own) {
        const std::size_t spare = spare_attributes(pattern.attributes, own);
        taken = copy_run(own.elements().subspan(spare));
        return copy_run(own.elements().first(spare));
    });
    return make<AttributedHole>(subject.span(), rest ? rest : subject, taken);
}

/// In `[%name $e$]`, a payload that is one expression binds as that expression.
inline Ref view_payload(const ItemsPayload& pattern, const Ref& subject) {
    const auto* only =
        is_any<ItemsPayload>(subject) ? node_cast<Eval>(subject.fields()[0]) : nullptr;
    if (only == nullptr || only->attributes || !is_plain_hole(pattern.items)) return {};
    return make<ItemsPayload>(subject.span(), only->value);
}

inline Ref view(const Ref& pattern, const Ref& subject) {
    const Span span = subject.span();
    switch (pattern.kind()) {
        case kind_of<Apply>: return view_application(fields_of<Apply>(pattern), subject);
        case kind_of<SpreadPatt>:
            if (!is_any<ConstructPatt, TaggedPatt>(subject)) return {};
            return view_constructor<SpreadPatt, TuplePatt>(subject, true);
        case kind_of<Variable>:
            if (!is_any<Construct>(subject) || subject.fields()[1]) return {};
            return make<Variable>(span, subject.fields()[0]);
        case kind_of<FieldAccess>: {
            const Ref path = is_any<Variable>(subject) ? subject.fields()[0] : Ref();
            if (!is_any<Dot>(path) || !is_any<Variable>(pattern.fields()[0])) return {};
            return make<FieldAccess>(span, make<Construct>(span, path.fields()[0]),
                                     path.fields()[1]);
        }
        case kind_of<Index>: {
            const auto* it = node_cast<LocalOpen>(subject);
            if (it == nullptr || !is_any<Variable>(pattern.fields()[0])) return {};
            return make<Index>(span, make<Construct>(span, it->module), Ref::of_text(".("),
                               it->body);
        }
        case kind_of<Cons>: return view_link<Cons, ListExpr>(subject);
        case kind_of<ConsPatt>: return view_link<ConsPatt, ListPatt>(subject);
        case kind_of<ListExpr>: return view_literal<Cons, ListExpr>(subject);
        case kind_of<ListPatt>: return view_literal<ConsPatt, ListPatt>(subject);
        case kind_of<Statements>: {
            const Ref& written = pattern.fields()[0];
            const bool needs_several = written.is_hole() && tag_of(written) == HoleTag::seq;
            if (needs_several && !is_any<Sequence>(subject)) return {};
            return make<Statements>(span, statements_of(subject));
        }
        case kind_of<Alternatives>: return make<Alternatives>(span, alternatives_of(subject));
        case kind_of<Arrows>: return view_arrows(fields_of<Arrows>(pattern), subject);
        case kind_of<ValueBinding>: return view_binding(fields_of<ValueBinding>(pattern), subject);
        case kind_of<Fun>: {
            const bool differs =
                is_any<Fun>(subject) && !subject.fields()[4].identical(pattern.fields()[4]);
            return differs ? subject.with_field(4, pattern.fields()[4]) : Ref();
        }
        case kind_of<ConstructorDecl>: {
            // `C of $t$` wants an argument, though its hole binds a run.
            const bool lacks = is_any<ConstructorDecl>(subject) && !subject.fields()[2];
            return lacks && is_plain_hole(pattern.fields()[2]) ? make<Unit>(span) : Ref();
        }
        case kind_of<ItemsPayload>: return view_payload(fields_of<ItemsPayload>(pattern), subject);
        case kind_of<AttributedHole>:
            return view_attributed_hole(fields_of<AttributedHole>(pattern), subject);
        case kind_of<AttributedExpr>:
        case kind_of<AttributedPatt>:
        case kind_of<AttributedType>:
        case kind_of<AttributedModule>:
        case kind_of<AttributedModuleType>:
        case kind_of<AttributedClass>:
        case kind_of<AttributedClassType>: return view_attributed(pattern, subject);
        default: return {};
    }
}

} // namespace quote::ocaml::detail
