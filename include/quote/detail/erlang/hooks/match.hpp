// The inverses of admit and finish, which let one template both build and match.
#pragma once

#include <algorithm>
#include <optional>

#include "quote/detail/erlang/bits.hpp"
#include "quote/detail/erlang/hooks/finish.hpp"

namespace quote::erlang::detail {

/// Narrows `subject`, if it is a Node, to one of its fields.
template <class Node, class Part>
bool unwrap(Ref& subject, Part Node::*field) {
    if (!is_any<Node>(subject)) return false;
    subject = fields_of<Node>(subject).*field;
    return true;
}

inline bool unwrap_parentheses(Ref& subject) {
    return unwrap(subject, &Parenthesized::inner) || unwrap(subject, &ParenthesizedType::inner);
}

template <class Operation>
bool unwrap_minus(Ref& subject) {
    return is_any<Operation>(subject) && fields_of<Operation>(subject).symbol.chars() == "-" &&
           unwrap(subject, &Operation::operand);
}

template <class Number>
bool extract_number(Ref& subject) {
    const bool is_negative = unwrap_minus<Prefix>(subject) || unwrap_minus<PrefixType>(subject);
    if (!unwrap(subject, &Number::digits)) return false;
    if (is_negative) subject = Ref::of_text(formatted("-{}", subject.chars()));
    return true;
}

inline bool extract_bytes(Ref& subject, Sort sort) {
    if (sort != Sort::segment && !unwrap(subject, &Binary::segments)) return false;
    const std::optional<Bits> bits = constant_bits(subject);
    if (!bits || bits->size % 8 != 0) return false;
    subject = Ref::of_text(bits->bytes);
    return true;
}

inline bool extract_atom(Ref& subject, Sort sort) {
    if (const auto* field = node_cast<RecordField>(subject)) {
        if (field->value || field->type) return false;
        subject = field->name;
    } else if (const auto* type = node_cast<BitType>(subject)) {
        if (type->value) return false;
        subject = type->name;
    }
    return subject.is_text() ? sort != Sort::variable : unwrap(subject, &Atom::name);
}

inline bool extract(HoleId tag_id, SortId sort_id, Ref& subject) {
    const auto sort = static_cast<Sort>(sort_id);
    while (unwrap_parentheses(subject)) {
    }
    switch (static_cast<HoleTag>(tag_id)) {
        case HoleTag::atom: return extract_atom(subject, sort);
        case HoleTag::var:
            return sort == Sort::variable || sort == Sort::macro_name ||
                   unwrap(subject, &Var::name);
        case HoleTag::str: return unwrap(subject, &String::value);
        case HoleTag::chr: return unwrap(subject, &Char::code);
        case HoleTag::integer: return extract_number<Integer>(subject);
        case HoleTag::flo: return extract_number<Float>(subject);
        case HoleTag::bin: return extract_bytes(subject, sort);
        case HoleTag::boolean:
            if (!is_atom(subject, "true") && !is_atom(subject, "false")) return false;
            subject = Ref::of_flag(is_atom(subject, "true"));
            return true;
        case HoleTag::none:
        case HoleTag::list:
        case HoleTag::term:
        case HoleTag::comment:
        case HoleTag::doc: break;
    }
    return false;
}

/// `finish` may change these, but a template of one matches only its own kind.
using MatchedAsWritten = NodeList<Integer, Float, Adjacent, Binary, ListComprehension,
                                  BinaryComprehension, MapComprehension, Zip, If, Attribute>;

/// Each case takes a template's node, and gives the subject in that shape, or nothing to compare
/// the two as they are.
class Viewer {
public:
    explicit Viewer(const Ref& subject) : subject_(subject) {}

    Ref operator()(const ListedIn<AlwaysNormal> auto& /*pattern*/) const { return {}; }
    Ref operator()(const ListedIn<MatchedAsWritten> auto& /*pattern*/) const { return {}; }

    Ref operator()(const Atom& /*pattern*/) const {
        return is_any<MacroUse>(subject_) ? make({}, Atom{.name = trust(subject_)}) : Ref();
    }

    /// `[1, 2, 3]` as `[1 | [2, 3]]`, for the pattern `[$h$ | $t$]`.
    Ref operator()(const ListExpr& pattern) const {
        if (!pattern.tail) return {};
        const auto* list = node_cast<ListExpr>(subject_);
        if (list == nullptr) return make({}, ListExpr{.tail = trust(subject_)});
        const auto elements = list->elements.elements();
        const std::size_t heads = has_list_hole(pattern.elements)
                                      ? elements.size()
                                      : std::min(pattern.elements.size(), elements.size());
        if (heads == elements.size() && list->tail) return {};
        const Ref rest = make(
            subject_.span(),
            ListExpr{.elements = trust(copy_run(elements.subspan(heads))), .tail = list->tail});
        return make(
            {}, ListExpr{.elements = trust(copy_run(elements.first(heads))), .tail = trust(rest)});
    }

    // Clauses and guards

    /// A lone expression before the arrow is a pattern or a guard, as the template has it.
    Ref operator()(const CaseClause& pattern) const {
        const auto* it = node_cast<CaseClause>(subject_);
        if (it == nullptr) return {};
        if (pattern.pattern && !it->pattern && !is_any<AllOf, AnyOf>(it->guard)) {
            return with_tests(pattern, with_head(it->guard, {}));
        }
        if (has_open_head(pattern) && !it->guard) return with_head({}, it->pattern);
        return with_tests(pattern, subject_);
    }

    template <Among<FunctionClause, Handler> Node>
    Ref operator()(const Node& pattern) const {
        return is_any<Node>(subject_) ? with_tests(pattern, subject_) : Ref();
    }

    /// `when $list:tests$` takes any guard, and `when $a$, $list:more$` none with a `;`.
    Ref operator()(const AllOf& pattern) const {
        if (is_any<AnyOf>(subject_) && !is_list_hole(pattern.tests)) return {};
        return wrapped(AllOf{.tests = trust(subject_)});
    }

    // Nodes that anything is a short form of

    Ref operator()(const AnyOf& /*pattern*/) const {
        return wrapped(AnyOf{.alternatives = trust(subject_)});
    }

    Ref operator()(const Union& /*pattern*/) const {
        return wrapped(Union{.members = trust(subject_)});
    }

    Ref operator()(const TypedSegment& /*pattern*/) const {
        return wrapped(TypedSegment{.value = trust(subject_)});
    }

    Ref operator()(const BoundedFunType& /*pattern*/) const {
        return wrapped(BoundedFunType{.function = trust(subject_)});
    }

    Ref operator()(const Parenthesized& /*pattern*/) const {
        return wrapped(Parenthesized{.inner = trust(subject_)});
    }

    Ref operator()(const ParenthesizedType& /*pattern*/) const {
        return wrapped(ParenthesizedType{.inner = trust(subject_)});
    }

    // What only a template holds

    Ref operator()(const OpenChain& pattern) const {
        return make({}, OpenChain{.symbol = pattern.symbol,
                                  .operands = trust(operands_of(subject_, pattern.symbol))});
    }

    Ref operator()(const OpenMacroName& /*pattern*/) const {
        Ref name = subject_;
        if (!unwrap(name, &Atom::name) && !unwrap(name, &Var::name)) return {};
        return make({}, OpenMacroName{.name = trust(name)});
    }

    Ref operator()(const OpenField& /*pattern*/) const {
        if (const auto* it = node_cast<MapField>(subject_)) return open_field(*it);
        if (const auto* it = node_cast<MapTypeField>(subject_)) return open_field(*it);
        return {};
    }

    Ref operator()(const OpenForm& pattern) const {
        const auto* it = node_cast<Function>(subject_);
        if (it == nullptr) return {};
        const FunctionClause* first = first_clause(it->clauses);
        if (!pattern.name || first == nullptr) {
            return make({}, OpenForm{.parts = trust(it->clauses)});
        }
        return make({}, OpenForm{.name = trust(first->name),
                                 .parts = trust(Normaliser::renamed(it->clauses, {}))});
    }

private:
    /// `wrapper`, which holds the subject, unless the subject is such a node itself.
    template <class Node>
    Ref wrapped(Node wrapper) const {
        return is_any<Node>(subject_) ? Ref() : make({}, std::move(wrapper));
    }

    Ref with_head(const Ref& pattern, const Ref& guard) const {
        return with(with(subject_, &CaseClause::pattern, pattern), &CaseClause::guard, guard);
    }

    /// `when $list:tests$` matches a clause that has no guard.
    template <class Node>
    static Ref with_tests(const Node& pattern, const Ref& clause) {
        const bool lacks_tests = is_any<AllOf>(pattern.guard) && !fields_of<Node>(clause).guard;
        return lacks_tests ? with(clause, &Node::guard, make({}, AllOf{})) : clause;
    }

    template <class Pair>
    static Ref open_field(const Pair& it) {
        return make({},
                    OpenField{.key = it.key, .at = it.at, .exact = it.exact, .value = it.value});
    }

    const Ref& subject_;
};

inline Ref view(const Ref& pattern, const Ref& subject) {
    if (is_any<Parenthesized, ParenthesizedType>(subject) && subject.kind() != pattern.kind()) {
        Ref inner = subject;
        unwrap_parentheses(inner);
        const Ref viewed = view(pattern, inner);
        return viewed ? viewed : inner;
    }
    return is_node_of<Sort>(pattern) ? dispatch_node<Sort>(pattern, Viewer(subject)) : Ref();
}

} // namespace quote::erlang::detail
