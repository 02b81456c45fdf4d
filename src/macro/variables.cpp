#include "macro/variables.hpp"

#include <algorithm>

#include "macro/pass.hpp"
#include "quote/core/walk.hpp"

namespace quote::macro {

class Marks::Marker : public Pass {
public:
    Marker(const Variables& variables, const Source& twin) : variables_(variables), twin_(twin) {}

    Step enter(Ref& node, FieldInfo field) override {
        if (variables_.name_of(node) != nullptr && variables_.counts_in(field)) {
            node = with_span(node, {twin_.data(), node.span().begin, node.span().end});
        }
        return Step::descend;
    }

private:
    const Variables& variables_;
    const Source& twin_;
};

const Template& Marks::marked(const Template& written) {
    Copies& copies = copies_[&written];
    if (copies.all.empty()) copies.own_names = variables_.own_names(written.tree());
    if (copies.last_call != call_ || copies.own_names.empty()) copies.used = 0;
    copies.last_call = call_;
    if (copies.used == copies.all.size()) add_copy(written, copies);
    return copies.all[copies.used++];
}

void Marks::add_copy(const Template& written, Copies& copies) {
    Marker marker(variables_, twin_of(written.text().source));
    const Ref tree = run_pass(written.tree(), written.tag().root, marker);
    const Template& copy = copies.all.emplace_back(written.with_tree(tree));
    visit(tree, [&](const Ref& node) {
        if (has(node) && copies.own_names.contains(variables_.name_of(node)->chars())) {
            owners_.emplace(node.address(), &copy);
        }
        return true;
    });
}

const Template* Marks::owner(const Ref& node) const {
    const auto found = owners_.find(node.address());
    return found != owners_.end() ? found->second : nullptr;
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
