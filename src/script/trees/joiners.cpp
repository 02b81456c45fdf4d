#include "script/trees/joiners.hpp"

#include <algorithm>
#include <vector>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/ocaml/holes.hpp"

namespace quote::script {
namespace {

using ocaml::Sort;

bool is_of(Sort sort, const Ref& node) {
    return has_sort(node, ocaml::language(), static_cast<SortId>(sort));
}

Sort sort_at(const Template& pattern, std::size_t slot) {
    return static_cast<Sort>(pattern.position(slot).sort);
}

bool is_ocaml(const Template& pattern) { return &pattern.language() == &ocaml::language(); }
bool is_plain_hole(const Ref& node) { return node.is_hole() && Hole(node).tag == untagged; }

template <class Node>
Ref node_of(const Ref& elements, Span span = {}) {
    Ref fields[] = {elements};
    return checked_node(ocaml::language(), kind_of<Node>, fields, span);
}

/// Of the node that has the hole in a field.
Kind parent_kind(const Template& pattern, std::size_t slot) {
    const auto is_wanted = [&](const Ref& node) {
        return node.is_hole() && Hole(node).slot == slot;
    };
    Kind kind = kinds::nothing;
    visit(pattern.tree(), [&](const Ref& node) {
        for (const Ref& field : node.fields()) {
            if (std::ranges::any_of(field.elements(), is_wanted)) kind = node.kind();
        }
        return node.has_holes();
    });
    return kind;
}

bool splices_flat(const Template& pattern, std::size_t slot, Joiner joiner) {
    if (pattern.position(slot).shape != FieldInfo::list) return false;
    const Kind parent = parent_kind(pattern, slot);
    if (parent == kind_of<ocaml::Tuple> || parent == kind_of<ocaml::TuplePatt>)
        return joiner == Joiner::Comma;
    if (joiner == Joiner::Semicolon) return sort_at(pattern, slot) != Sort::argument;
    return joiner == Joiner::Star && parent != kind_of<ocaml::NamedType>;
}

/// What the template's outermost joiner joins.
std::vector<Ref> operands_of(const Ref& tree) {
    std::vector<Ref> operands;
    const Ref* last = &tree;
    for (; last->kind() == kind_of<ocaml::Sequence>; last = &last->fields()[1]) {
        operands.push_back(last->fields()[0]);
    }
    const bool is_tuple = tree.kind() == kind_of<ocaml::Tuple> ||
                          tree.kind() == kind_of<ocaml::TuplePatt> ||
                          tree.kind() == kind_of<ocaml::TupleType>;
    const auto rest = is_tuple ? tree.fields()[0].elements() : last->elements();
    operands.insert(operands.end(), rest.begin(), rest.end());
    return operands;
}

/// A tuple with no place is one that `with_another_argument` made, and not a single argument.
template <class Tuple>
Ref extended(const Ref& arguments, const Ref& another) {
    const bool is_open = arguments.kind() == kind_of<Tuple> && !arguments.span().source;
    return node_of<Tuple>(run_of(is_open ? arguments.fields()[0] : arguments, another));
}

} // namespace

Joiner joiner_of(Value value) {
    return value.is_block(Key::Tree) ? static_cast<Joiner>(value.rank()) : Joiner::None;
}

Value joined(Heap& heap, Ref run, Joiner joiner) {
    const Value value = to_value(heap, std::move(run));
    if (value.is_block(Key::Tree)) value->tag = {Key::Tree, static_cast<std::uint32_t>(joiner)};
    return value;
}

Joiner joiner_at(const Template& pattern, std::size_t slot) {
    if (!is_ocaml(pattern) || pattern.position(slot).shape != FieldInfo::list) return Joiner::None;
    const auto tag = static_cast<ocaml::HoleTag>(pattern.holes()[slot].tag);
    const Sort sort = sort_at(pattern, slot);
    if (tag == ocaml::HoleTag::tup) return sort == Sort::ctyp ? Joiner::Star : Joiner::Comma;
    if (tag == ocaml::HoleTag::seq) return Joiner::Semicolon;
    return sort == Sort::constructor_argument ? Joiner::Star : Joiner::None;
}

Ref closed(const Ref& run, Joiner joiner) {
    const Location place = run.location();
    switch (joiner) {
        case Joiner::None: return run;
        case Joiner::Star: return node_of<ocaml::TupleType>(run, place);
        case Joiner::Semicolon: return node_of<ocaml::Statements>(run, place);
        case Joiner::Comma: break;
    }
    const auto is_expression = [](const Ref& node) { return is_of(Sort::expr, node); };
    return std::ranges::all_of(run.elements(), is_expression)
               ? node_of<ocaml::Tuple>(run, place)
               : node_of<ocaml::TuplePatt>(run, place);
}

Ref as_element(Value tree, Joiner among) {
    const Joiner own = joiner_of(tree);
    return own == among ? tree_in(tree) : closed(tree_in(tree), own);
}

Ref fitted(const Template& pattern, std::size_t slot, const Ref& run, Joiner joiner) {
    if (!is_ocaml(pattern) || pattern.holes()[slot].tag != untagged) return run;
    return splices_flat(pattern, slot, joiner) ? run : closed(run, joiner);
}

std::optional<Template> as_statements(const Template& pattern) {
    if (pattern.tree().kind() != kind_of<ocaml::Sequence>) return std::nullopt;
    std::vector<Ref> operands = operands_of(pattern.tree());
    Ref fields[] = {Ref::of_runs(operands)};
    return pattern.with_tree(
        Ref::of_node(kind_of<ocaml::Statements>, fields, pattern.tree().span()));
}

bool is_bare_join(const Template& pattern) {
    if (!is_ocaml(pattern) || trim(pattern.text().text()).starts_with('(')) return false;
    const std::vector<Ref> operands = operands_of(pattern.tree());
    return operands.size() > 1 && std::ranges::all_of(operands, is_plain_hole);
}

bool joins_other_sort(const Template& pattern, std::span<const Ref> runs) {
    const Sort sort = sort_at(pattern, 0);
    if (sort != Sort::type_decl && sort != Sort::patt_field) return false;
    return std::ranges::all_of(runs, [&](const Ref& run) {
        return !run || is_of(sort == Sort::type_decl ? Sort::ctyp : Sort::patt, run.elements()[0]);
    });
}

std::array<Ref, 2> halves(std::span<const Ref> run) {
    constexpr std::size_t longest = 1000;
    const std::size_t front = run.size() > longest ? run.size() / 2 : 1;
    return {copy_run(run.first(front)), copy_run(run.subspan(front))};
}

std::optional<std::array<Ref, 2>> split(const Template& pattern, const Ref& run) {
    const auto elements = run.elements();
    if (elements.size() < 2 || pattern.holes().size() != 2) return std::nullopt;
    // A name that is used twice asks for two equal elements.
    if (pattern.name(0) == pattern.name(1) && pattern.name(0) != "_") return std::nullopt;
    const bool fits =
        is_of(sort_at(pattern, 0), elements[0]) || joins_other_sort(pattern, elements.first(1));
    return fits ? std::optional(halves(elements)) : std::nullopt;
}

Ref with_another_argument(const Template& pattern, std::span<const Ref> slots) {
    const Ref& tree = pattern.tree();
    if (slots.size() != 2) return {};
    const Ref& head = slots[0];
    const bool is_expression = head.kind() == kind_of<ocaml::Construct> &&
                               tree.kind() == kind_of<ocaml::Apply> && is_of(Sort::expr, slots[1]);
    const bool is_pattern = head.kind() == kind_of<ocaml::ConstructPatt> &&
                            tree.kind() == head.kind() && is_of(Sort::patt, slots[1]);
    if (!is_expression && !is_pattern) return {};
    if (!is_plain_hole(tree.fields().front()) || !is_plain_hole(tree.fields().back())) return {};
    const Ref& arguments = head.fields().back();
    return head.with_field(head.fields().size() - 1,
                           is_expression ? extended<ocaml::Tuple>(arguments, slots[1])
                                         : extended<ocaml::TuplePatt>(arguments, slots[1]));
}

} // namespace quote::script
