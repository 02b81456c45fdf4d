#include "script/types/tuples.hpp"

#include <map>
#include <set>

#include "quote/core/text.hpp"
#include "script/types/patterns.hpp"

namespace quote::script::types {
namespace {

/// For each element of `tuple`, its pattern or null. Those with no label keep their order.
std::vector<const Ref*> patterns_by_place(Checker& checker, const ml::LabelledTuplePatt& written,
                                          Type* tuple) {
    std::vector<std::string_view> labels = split_labels(checker.symbols[tuple->label.name]);
    labels.resize(tuple->parts.size());
    std::multimap<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < labels.size(); ++i) places.emplace(labels[i], i);
    const auto describe = [](std::string_view label) {
        return label.empty() ? "element without a label" : formatted("element ~{}", label);
    };
    std::vector<const Ref*> patterns(labels.size());
    for (const Ref& element : written.elements) {
        const Component one = component_of(element);
        const auto place = places.lower_bound(one.label);
        if (place == places.end() || place->first != one.label) {
            checker.refuse(formatted("the type {} lacks this pattern's {}", checker.show(tuple),
                                     describe(one.label)));
        }
        patterns[place->second] = &one.inner;
        places.erase(place);
    }
    if (!written.open && !places.empty()) {
        checker.refuse(formatted("this pattern lacks an {} of the type {}; end it with ..",
                                 describe(places.begin()->first), checker.show(tuple)));
    }
    return patterns;
}

} // namespace

Symbol distinct_labels(Checker& checker, std::span<const Ref> elements) {
    std::set<std::string_view> seen;
    for (const Ref& element : elements) {
        const std::string_view label = component_of(element).label;
        if (!label.empty() && !seen.insert(label).second)
            checker.refuse(formatted("this tuple has the label {} twice", label));
    }
    return checker.symbol(labels_of(elements));
}

/// Only where its type is known may a pattern change the order, or leave elements out.
const Outline* Patterns::visit(const ml::LabelledTuplePatt& tuple, Type* expected) {
    const Symbol labels = distinct_labels(checker_, tuple.elements.elements());
    if (!store_.head(expected)->is(Form::Tuple)) {
        if (tuple.open && store_.head(expected)->is(Form::Variable))
            checker_.refuse("the type of a tuple must be known where its pattern has ..");
        expect(store_.tuple(store_.variables(tuple.elements.size()), labels), expected);
    }
    Type* known = store_.head(expected);
    const std::vector<const Ref*> patterns = patterns_by_place(checker_, tuple, known);
    std::vector<const Outline*> parts;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        Type* type = known->parts[i];
        parts.push_back(patterns[i] != nullptr ? check(*patterns[i], type) : any(type));
    }
    checker_.resolver.decisions.components.set(tuple.elements, {known->label.name, patterns});
    return outline({Outline::Tuple, expected, {}, 0, 1}, parts);
}

} // namespace quote::script::types
