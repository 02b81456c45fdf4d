// Nested binary nodes as flat runs, for the templates that put a `$list:` in them.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "quote/detail/ocaml/nodes.hpp"
#include "quote/detail/ocaml/precedence.hpp"

namespace quote::ocaml::detail {

/// The parts of `a; b; c`.
inline Ref statements_of(const Ref& expression) {
    std::vector<Ref> parts;
    const Ref* rest = &expression;
    while (const auto* sequence = node_cast<Sequence>(*rest)) {
        parts.push_back(sequence->first);
        rest = &sequence->rest.ref();
    }
    parts.push_back(*rest);
    return Ref::of_runs(parts);
}

/// The parts of `a | b | c`.
inline Ref alternatives_of(const Ref& pattern) {
    std::vector<Ref> parts;
    const Ref* rest = &pattern;
    while (const auto* either = node_cast<Or>(*rest)) {
        parts.push_back(either->right);
        rest = &either->left.ref();
    }
    parts.push_back(*rest);
    std::reverse(parts.begin(), parts.end());
    return Ref::of_runs(parts);
}

/// The operands of `a :: b :: c`.
template <class Link>
Ref links_of(const Ref& list) {
    std::vector<Ref> parts;
    const Ref* rest = &list;
    while (const auto* link = node_cast<Link>(*rest)) {
        parts.push_back(link->head);
        rest = &link->tail.ref();
    }
    parts.push_back(*rest);
    return Ref::of_runs(parts);
}

inline bool is_cons_chain(const SpreadPatt& pattern) { return !pattern.constructor; }

// In a template, a chain of one infix operator that holds a `$list:` is one Apply of that operator
// to all the operands. Its operator stands after the first of them, unlike that of `( + ) a b`.

/// Empty unless the function is a name.
inline std::string_view applied_name(const Apply& it) {
    const auto* variable = it.function.as<Variable>();
    return variable != nullptr ? variable->path.chars() : "";
}

/// Whether this is written with its operator, and so reads as one value: `a + b`, `-a`, `!a`.
inline bool is_whole_operation(const Apply& it) {
    const std::string_view name = applied_name(it);
    if (is_prefix_operator(name)) return has_size(it.arguments, 1);
    return infix_level(name) != level::none && has_size(it.arguments, 2);
}

/// For a template's node.
inline bool is_written_infix(const Apply& it) {
    return it.arguments && it.function.span().begin > it.arguments.front().span().begin;
}

inline bool is_written_chain(const Apply& it) {
    return is_written_infix(it) && has_run_hole(it.arguments);
}

inline bool groups_right(std::string_view name) {
    const Level level = name == "::" ? level::cons : infix_level(name);
    return infix_strength(level).right == level;
}

/// The operands of `a + b + c`, on the side to which the operator groups.
inline Ref operands_of(const Ref& expression, std::string_view name) {
    if (name == "::") return links_of<Cons>(expression);
    const bool is_right = groups_right(name);
    std::vector<Ref> parts;
    const Ref* rest = &expression;
    for (const auto* link = node_cast<Apply>(*rest);
         link != nullptr && applied_name(*link) == name && is_whole_operation(*link) &&
         all_are(link->arguments, [](const Ref& it) { return !is_any<Labelled>(it); });
         link = node_cast<Apply>(*rest)) {
        parts.push_back(is_right ? link->arguments.front() : link->arguments.back());
        rest = &(is_right ? link->arguments.back() : link->arguments.front()).ref();
    }
    parts.push_back(*rest);
    if (!is_right) std::reverse(parts.begin(), parts.end());
    return Ref::of_runs(parts);
}

inline bool is_chain_of(const Ref& written, std::string_view name) {
    const auto* it = node_cast<Apply>(written);
    return it != nullptr && applied_name(*it) == name && is_written_chain(*it);
}

inline bool makes_chain(const Ref& left, std::string_view name, const Ref& right) {
    return is_list_hole(left) || is_list_hole(right) ||
           is_chain_of(groups_right(name) ? right : left, name);
}

/// The arguments of `left name right` in a template.
inline Ref chained_operands(const Ref& left, std::string_view name, const Ref& right) {
    if (!makes_chain(left, name, right)) return run_of(left, right);
    const auto opened = [&](const Ref& side) {
        return is_chain_of(side, name) ? fields_of<Apply>(side).arguments.ref()
                                       : operands_of(side, name);
    };
    return groups_right(name) ? run_of(left, opened(right)) : run_of(opened(left), right);
}

inline Ref written_chain(std::string_view name, const Ref& operands, Span span) {
    const Ref function =
        make({span.source, span.end, span.end}, Variable{.path = trust(Ref::of_text(name))});
    return make(span, Apply{.function = trust(function), .arguments = trust(operands)});
}

/// `fun a -> fun b -> c` is one ClassFun.
inline Ref class_function(const Ref& parameters, const Ref& body, Span span) {
    if (!parameters) return body;
    if (const auto* nested = node_cast<ClassFun>(body)) {
        return make(span, ClassFun{.parameters = trust(run_of(parameters, nested->parameters)),
                                   .body = nested->body});
    }
    return make(span, ClassFun{.parameters = trust(parameters), .body = trust(body)});
}

} // namespace quote::ocaml::detail
