#include "script/natives/slots.hpp"

#include <algorithm>

#include "quote/core/values.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/holes.hpp"
#include "script/natives/native.hpp"
#include "script/program/numbers.hpp"

namespace quote::script {
namespace {

Ref text_slot(Value value) { return Ref::of_text(from<std::string_view>(value)); }

Ref tree_slot(Value value) {
    if (value.is_block(Key::Tree)) return tree_in(value);
    if (value.is_block(Key::String)) return text_slot(value);
    std::string_view advice = is_function(value) ? "" : "; a value becomes code with $term:";
    if (value.is_block(Key::Cons) || value.is_constant(Key::Nil)) {
        advice = "; a list is spliced with $list:";
    }
    throw WrongKind{"a tree", value, advice};
}

Ref run_slot(Value value) {
    if (value.is_block(Key::Tree)) return tree_in(value);
    std::vector<Ref> runs;
    const auto add = [&](Value element) {
        runs.push_back(element.is_block(Key::Tree) ? as_element(element, Joiner::Semicolon)
                                                   : tree_slot(element));
    };
    if (value.is_constant(Key::None)) return {};
    if (value.is_block(Key::Array) || value.is_block(Key::Some)) {
        std::ranges::for_each(value->fields(), add);
    } else {
        std::ranges::for_each(list_elements(value), add);
    }
    return Ref::of_runs(runs);
}

Ref character_slot(Value value) {
    if (value.is_int()) return detail::character_of(value.as_int());
    if (value.is_block(Key::String) && value->size == 1) {
        return Ref::of_number(static_cast<unsigned char>(value->text()[0]));
    }
    return Ref::of_number(static_cast<unsigned char>(from<char>(value)));
}

Ref integer_slot(Value value) {
    if (value.is_block(Key::String)) return text_slot(value);
    const bool is_boxed =
        value.is_block(Key::Int32) || value.is_block(Key::Int64) || value.is_block(Key::Nativeint);
    return digits_of(static_cast<long long>(is_boxed ? value->boxed() : from<Int>(value)));
}

std::optional<Value> integer_value(Heap& heap, HoleId id, const detail::Bound& bound) {
    long long number = 0;
    if (!bound.read(number)) return std::nullopt;
    const auto tag = static_cast<ocaml::HoleTag>(id);
    if (tag == ocaml::HoleTag::int32)
        return heap.boxed(Key::Int32, static_cast<std::int32_t>(number));
    if (tag == ocaml::HoleTag::int64) return heap.boxed(Key::Int64, number);
    if (tag == ocaml::HoleTag::nativeint) return heap.boxed(Key::Nativeint, number);
    if (Value::integer(number).as_int() != number) return std::nullopt;
    return Value::integer(number);
}

Value list_value(Heap& heap, const Ref& run) {
    const auto elements = run.elements();
    Value list = nil;
    for (std::size_t i = elements.size(); i-- > 0;) {
        if (elements[i].kind() == kinds::comment) continue;
        list = heap.block(Key::Cons, {to_value(heap, elements[i]), list});
    }
    return list;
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

Ref as_element(Value tree, Joiner among) {
    const Joiner own = joiner_of(tree);
    return own == among ? tree_in(tree) : closed(tree_in(tree), own);
}

Ref to_slot(HoleId tag, Value value) {
    switch (value_of(tag)) {
        case HoleValue::tree:
        case HoleValue::term:
        case HoleValue::path: return tree_slot(value);
        case HoleValue::run: return run_slot(value);
        case HoleValue::text:
        case HoleValue::comment: return text_slot(value);
        case HoleValue::character: return character_slot(value);
        case HoleValue::integer: return integer_slot(value);
        case HoleValue::real:
            return value.is_block(Key::String) ? text_slot(value) : digits_of(from<double>(value));
        case HoleValue::flag: return Ref::of_flag(from<bool>(value));
    }
    __builtin_unreachable();
}

std::optional<Value> from_slot(Heap& heap, const Template& pattern, std::size_t slot,
                               const Ref& bound) {
    const HoleSite& site = pattern.holes()[slot];
    const detail::Bound number{pattern.language(), pattern.position(slot).sort, bound};
    const bool is_ocaml = &pattern.language() == &ocaml::language();
    if (site.tag == first_tag(HoleValue::run)) return list_value(heap, bound);
    switch (value_of(site.tag)) {
        case HoleValue::flag: return Value::boolean(static_cast<bool>(bound));
        case HoleValue::character:
            return is_ocaml ? Value::character(static_cast<unsigned char>(bound.number()))
                            : Value::integer(bound.number());
        case HoleValue::integer:
            if (site.backquoted) return integer_value(heap, site.tag, number);
            break;
        case HoleValue::real:
            if (double x = 0; site.backquoted) {
                return number.read(x) ? std::optional(heap.real(x)) : std::nullopt;
            }
            break;
        case HoleValue::tree:
            // In `$argument$ $constructor$` both holes stand for types.
            if (is_ocaml && pattern.position(slot).sort == ocaml::TypePath::field.sort &&
                bound.kind() != kind_of<ocaml::NamedType>) {
                return to_value(
                    heap, detail::make(
                              {}, ocaml::NamedType{.arguments = {}, .path = detail::trust(bound)}));
            }
            break;
        case HoleValue::run:
        case HoleValue::term:
        case HoleValue::path:
        case HoleValue::text:
        case HoleValue::comment: break;
    }
    return joined(heap, bound, bound.is_node() ? Joiner::None : joiner_at(pattern, slot));
}

} // namespace quote::script
