// Long chains of operators, which are lowered by a loop and so may be of any length.
#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

/// A shorter chain is left nested, which makes better code.
constexpr std::size_t shortest_chain = 100;

bool short_circuits(const Lowered& function) {
    const auto* primitive = std::get_if<const Primitive*>(&function);
    return primitive != nullptr && (*primitive)->short_circuits();
}

const ml::Apply* as_link(const Ref& node) {
    const auto* link = node_cast<ml::Apply>(node);
    if (link == nullptr || link->arguments.size() != 2 || !link->function.is<ml::Variable>())
        return nullptr;
    return link->arguments[0].is<ml::Labelled>() || link->arguments[1].is<ml::Labelled>() ? nullptr
                                                                                          : link;
}

/// The applications from `node` down through the operand on one side.
std::vector<const Ref*> links_from(const Ref& node, std::size_t side,
                                   FunctionRef<bool(const ml::Apply&)> belongs) {
    std::vector<const Ref*> links;
    for (const Ref* next = &node; as_link(*next) != nullptr && belongs(*as_link(*next));) {
        links.push_back(next);
        next = &as_link(*next)->arguments[side].ref();
    }
    return links;
}

bool is_long(const Ref& node, std::size_t side) {
    std::size_t length = 0;
    for (const auto* link = as_link(node); link != nullptr && length < shortest_chain; ++length) {
        link = as_link(link->arguments[side]);
    }
    return length == shortest_chain;
}

} // namespace

/// Null unless the node starts a long chain. Operands keep their order, from right to left.
const Term* Calls::chain(const Ref& node) {
    const std::size_t side = is_long(node, 0) ? 0 : 1;
    if (side == 1 && !is_long(node, 1)) return nullptr;
    const bool is_lazy = short_circuits(callee(as_link(node)->function));
    if (is_lazy && side == 0) return nullptr;
    const auto links = links_from(node, side, [&](const ml::Apply& link) {
        return short_circuits(callee(link.function)) == is_lazy;
    });

    Builder::Block block(code_);
    const auto computed = [&](const Term* value) { return is_lazy ? value : code_.named(value); };
    Terms others;
    for (const Ref* link : links) {
        const Term* other = expression(as_link(*link)->arguments[1 - side]);
        others.push_back(side == 0 ? code_.named(other) : other);
    }
    const Term* result = computed(expression(as_link(*links.back())->arguments[side]));
    for (std::size_t i = links.size(); i-- > 0;) {
        const auto place = code_.at(*links[i]);
        Terms operands = side == 0 ? Terms{result, others[i]} : Terms{others[i], result};
        result = computed(call(callee(as_link(*links[i])->function), std::move(operands), {}));
    }
    return block.close(result);
}

} // namespace quote::script
