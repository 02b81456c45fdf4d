#include "macro/variables.hpp"

#include <algorithm>

#include "macro/descend.hpp"

namespace quote::macro {

class Marks::Marker : public Pass {
public:
    Marker(const Variables& variables, const Source& twin) : variables_(variables), twin_(twin) {}

    Step enter(Ref& node, FieldInfo field) override {
        if (variables_.name_of(node) != nullptr && variables_.counts_in(field)) {
            node = node.with_span({twin_.data(), node.span().begin, node.span().end});
        }
        return Step::descend;
    }

private:
    const Variables& variables_;
    const Source& twin_;
};

const Template& Marks::marked(const Template& written) {
    if (const auto known = templates_.find(&written); known != templates_.end()) {
        return known->second;
    }
    Marker marker(variables_, twin_of(written.text().source));
    const Ref tree = descend(written.tree(), written.tag().root, marker);
    return templates_.emplace(&written, written.with_tree(tree)).first->second;
}

bool Marks::has(const Ref& node) const {
    const auto holds_node = [&](const Twin& twin) {
        return twin.copy.data() == node.span().source;
    };
    return std::ranges::any_of(twins_, holds_node) && variables_.name_of(node) != nullptr;
}

const Source& Marks::twin_of(const Source& source) {
    const auto known = std::ranges::find(twins_, source, &Twin::original);
    if (known != twins_.end()) return known->copy;
    twins_.push_back({source, Source(std::string(source.name()), std::string(source.text()))});
    return twins_.back().copy;
}

} // namespace quote::macro
