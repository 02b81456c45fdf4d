#include "script/trees/joiners.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/tree/build.hpp"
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
    return detail::make_checked(span, Node{.elements = detail::trust(elements)});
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

/// The elements of a tuple of any sort, or else the run itself.
const Ref& inside_tuple(const Ref& run) {
    if (const auto* tuple = node_cast<ocaml::Tuple>(run)) return tuple->elements;
    if (const auto* tuple = node_cast<ocaml::TuplePatt>(run)) return tuple->elements;
    if (const auto* tuple = node_cast<ocaml::TupleType>(run)) return tuple->elements;
    return run;
}

/// What the template's outermost joiner joins.
std::vector<Ref> operands_of(const Ref& tree) {
    std::vector<Ref> operands;
    const Ref* last = &inside_tuple(tree);
    const auto* link = node_cast<ocaml::Sequence>(tree);
    for (; link != nullptr; link = node_cast<ocaml::Sequence>(*last)) {
        operands.push_back(link->first);
        last = &link->rest.ref();
    }
    operands.insert(operands.end(), last->elements().begin(), last->elements().end());
    return operands;
}

/// It marks the tuples that `extended` makes. Like any span with no source, it is nowhere.
Span gathered() { return {nullptr, 1, 1}; }

/// Whether a constructor's tuple is its several arguments, and not one: it was gathered here, or
/// written with no parentheses, as in the revised `C a b`.
bool is_curried(Span constructor, Span tuple) {
    if (tuple.source == nullptr) return tuple.begin == gathered().begin;
    return tuple.source == constructor.source && tuple.begin > constructor.begin &&
           tuple.end == constructor.end;
}

template <class Tuple, class Construct>
Ref extended(const Ref& head, const Ref& another) {
    const Ref& argument = fields_of<Construct>(head).argument;
    const bool is_open =
        argument.kind() == kind_of<Tuple> && is_curried(head.span(), argument.span());
    const Ref all = detail::appended<decltype(Tuple::elements)>(
        is_open ? inside_tuple(argument) : argument, another);
    return detail::with(head, &Construct::argument, node_of<Tuple>(all, gathered()));
}

/// The value of the hole `path`, if it is a Node that has arguments. Its slot then loses them.
template <class Node, class Arguments>
Ref take_applied(const Ref& path, std::span<Ref> slots, Arguments Node::*arguments) {
    if (!is_plain_hole(path)) return {};
    Ref& slot = slots[Hole(path).slot];
    const auto* head = node_cast<Node>(slot);
    if (head == nullptr || !(head->*arguments)) return {};
    return std::exchange(slot, detail::with(slot, arguments, {}));
}

/// The revised `$t$ $a$`, whose first hole is the type's name.
bool is_curried_type(const Template& pattern) {
    const auto* it = node_cast<ocaml::NamedType>(pattern.tree());
    return it != nullptr && is_plain_hole(it->path) && is_plain_hole(it->arguments) &&
           Hole(it->path).slot == 0;
}

} // namespace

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

Ref fitted(const Template& pattern, std::size_t slot, const Ref& run, Joiner joiner) {
    if (!is_ocaml(pattern) || pattern.holes()[slot].tag != untagged) return run;
    return splices_flat(pattern, slot, joiner) ? run : closed(run, joiner);
}

std::optional<Template> as_statements(const Template& pattern) {
    if (pattern.tree().kind() != kind_of<ocaml::Sequence>) return std::nullopt;
    std::vector<Ref> operands = operands_of(pattern.tree());
    ocaml::Statements all{.elements = detail::trust(Ref::of_runs(operands))};
    return pattern.with_tree(detail::make(pattern.tree().span(), std::move(all)));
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

Ref with_more_arguments(const Template& pattern, std::span<Ref> slots, FunctionRef<Ref()> fill) {
    if (const auto* call = node_cast<ocaml::Apply>(pattern.tree())) {
        if (!is_plain_hole(call->function)) return fill();
        Ref filled = fill();
        const auto* it = node_cast<ocaml::Apply>(filled);
        const auto is_plain = [](const Ref& argument) { return is_of(Sort::expr, argument); };
        if (it == nullptr ||
            !(it->function.is<ocaml::Construct>() || it->function.is<ocaml::Tagged>()) ||
            !std::ranges::all_of(it->arguments.ref().elements(), is_plain)) {
            return filled;
        }
        return it->function.is<ocaml::Tagged>()
                   ? extended<ocaml::Tuple, ocaml::Tagged>(it->function, it->arguments)
                   : extended<ocaml::Tuple, ocaml::Construct>(it->function, it->arguments);
    }
    if (const auto* written = node_cast<ocaml::ConstructPatt>(pattern.tree())) {
        const Ref head = take_applied(written->path, slots, &ocaml::ConstructPatt::argument);
        Ref filled = fill();
        if (!head) return filled;
        const Ref& more = fields_of<ocaml::ConstructPatt>(filled).argument;
        const bool are_several = written->argument.is<ocaml::TuplePatt>() &&
                                 is_curried(pattern.tree().span(), written->argument.span());
        return extended<ocaml::TuplePatt, ocaml::ConstructPatt>(
            head, are_several ? inside_tuple(more) : more);
    }
    if (const auto* written = node_cast<ocaml::NamedType>(pattern.tree())) {
        const Ref head = take_applied(written->path, slots, &ocaml::NamedType::arguments);
        Ref filled = fill();
        if (!head) return filled;
        return detail::with(
            filled, &ocaml::NamedType::arguments,
            detail::appended<List<ocaml::Type>>(fields_of<ocaml::NamedType>(head).arguments,
                                                fields_of<ocaml::NamedType>(filled).arguments));
    }
    return fill();
}

std::optional<std::array<Ref, 2>> without_last_argument(const Template& pattern, const Ref& type) {
    const auto* it = node_cast<ocaml::NamedType>(type);
    if (it == nullptr || it->arguments.size() < 2 || !is_curried_type(pattern)) return std::nullopt;
    const auto all = it->arguments.elements();
    const Ref earlier = copy_run(all.first(all.size() - 1));
    return std::array{detail::with(type, &ocaml::NamedType::arguments, earlier), all.back()};
}

} // namespace quote::script
