#include "script/resolve/syntax.hpp"

#include <algorithm>

#include "quote/core/text.hpp"
#include "quote/ocaml/parse.hpp"
#include "script/grammar/extend.hpp"
#include "script/program/numbers.hpp"
#include "script/trees/scan.hpp"

namespace quote::script {
namespace {

const Ref* inside(const Ref& node) {
    if (const auto* typed = node_cast<ml::Typed>(node)) return &typed->value.ref();
    if (const auto* coerced = node_cast<ml::Coerce>(node)) return &coerced->value.ref();
    if (const auto* marked = node_cast<ml::AttributedExpr>(node)) return &marked->inner.ref();
    if (const auto* typed = node_cast<ml::TypedPatt>(node)) return &typed->pattern.ref();
    if (const auto* marked = node_cast<ml::AttributedPatt>(node)) return &marked->inner.ref();
    const auto* function = node_cast<ml::Fun>(node);
    const auto is_type = [](const ml::Parameter& one) { return one.is<ml::AbstractTypes>(); };
    if (function != nullptr && std::ranges::all_of(function->parameters, is_type)) {
        return &function->body.ref();
    }
    return nullptr;
}

} // namespace

Ref parse_script(std::string_view tag, const Location& text) {
    return ml::parse(
        tag, text,
        {.quotation_end = quotation_end, .is_script = true, .added = &gram::extend_statements()});
}

const Ref& bare(const Ref& node) {
    const Ref* result = &node;
    while (const Ref* inner = inside(*result)) result = inner;
    return *result;
}

std::vector<const Ref*> alternatives_of(const Ref& pattern) {
    std::vector<const Ref*> result;
    for (std::vector<const Ref*> waiting{&pattern}; !waiting.empty();) {
        const Ref& next = *waiting.back();
        waiting.pop_back();
        if (const auto* either = node_cast<ml::Or>(bare(next))) {
            waiting.insert(waiting.end(), {&either->right.ref(), &either->left.ref()});
        } else {
            result.push_back(&next);
        }
    }
    return result;
}

std::string_view last_name(const Ref& path) {
    const auto* dot = node_cast<ml::Dot>(path);
    return dot != nullptr ? dot->last.chars() : path.chars();
}

std::span<const Ref> tuple_elements(const Ref& node) {
    if (const auto* tuple = node_cast<ml::Tuple>(node)) return tuple->elements.elements();
    if (const auto* tuple = node_cast<ml::TuplePatt>(node)) return tuple->elements.elements();
    return {};
}

Component component_of(const Ref& element) {
    if (const auto* it = node_cast<ml::Labelled>(element)) return {it->label.chars(), it->value};
    if (const auto* it = node_cast<ml::LabelledType>(element)) return {it->label.chars(), it->type};
    const auto* it = node_cast<ml::LabelledParameter>(element);
    return it != nullptr ? Component{it->label.chars(), it->pattern} : Component{{}, element};
}

std::string labels_of(std::span<const Ref> elements) {
    std::string labels;
    for (const Ref& element : elements) (labels += component_of(element).label) += ',';
    return labels;
}

std::vector<std::string_view> split_labels(std::string_view labels) {
    std::vector<std::string_view> all;
    for (; !labels.empty(); labels.remove_prefix(all.back().size() + 1)) {
        all.push_back(labels.substr(0, labels.find(',')));
    }
    return all;
}

const ml::Var* name_in(const Ref& binding) {
    return node_cast<ml::Var>(bare(binding_of(binding).pattern));
}

bool is_lambda(const Ref& node) {
    return node.kind() == kind_of<ml::Fun> || node.kind() == kind_of<ml::Function>;
}

std::optional<Int> integer_of(const ml::Integer& literal) {
    const std::string_view suffix = literal.suffix.chars();
    const unsigned bits = suffix.empty() ? 63 : suffix == "l" ? 32 : 64;
    if (const auto number = parse_integer(literal.digits.chars(), bits)) return number;
    // OCaml lets the least number be written without its sign.
    return parse_integer(formatted("-{}", literal.digits.chars()), bits);
}

} // namespace quote::script
