#include "script/natives/quotations.hpp"

#include <functional>

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"
#include "script/natives/macros.hpp"
#include "script/natives/slots.hpp"
#include "script/natives/world.hpp"
#include "script/trees/quotation.hpp"

namespace quote::script {
namespace {

/// A run that does not know its joiner could be a tuple or a sequence.
void refuse_bare_run(const Template& pattern, std::size_t slot, const Ref& value) {
    if (value.kind() != kinds::list && value.kind() != kinds::rope) return;
    const FieldInfo position = pattern.position(slot);
    if (position.shape == FieldInfo::list || &pattern.language() != &ocaml::language()) return;
    const auto sort = static_cast<ocaml::Sort>(position.sort);
    if (sort != ocaml::Sort::expr && sort != ocaml::Sort::patt && sort != ocaml::Sort::ctyp) return;
    throw Error(formatted("expected {}, but got {}; $tup: makes a tuple of a run{}",
                          pattern.language().sorts[position.sort].name, describe(value),
                          sort == ocaml::Sort::expr ? ", and $seq: a sequence" : ""));
}

/// Lets go of the trees in a quotation's slots, however its use ends.
class Emptied {
public:
    explicit Emptied(std::vector<Ref>& slots) : slots_(slots) {}
    Emptied(const Emptied&) = delete;
    Emptied& operator=(const Emptied&) = delete;
    ~Emptied() {
        for (Ref& slot : slots_) slot = Ref();
    }

private:
    std::vector<Ref>& slots_;
};

/// The holes' values come in `arguments` with the last first.
Ref filling(Machine& machine, const Quotation& quotation, std::size_t slot,
            const Value* arguments) try {
    const Template& pattern = quotation.pattern();
    const auto given = [&](std::size_t at) { return arguments[quotation.slots().size() - 1 - at]; };
    const Value value = given(slot);
    const HoleId tag = pattern.holes()[slot].tag;
    // `$uid:c$ -> $str:c$` needs only one copy of the text.
    if (slot > 0 && value == given(slot - 1) && value_of(tag) == HoleValue::text &&
        value_of(pattern.holes()[slot - 1].tag) == HoleValue::text) {
        return quotation.slots()[slot - 1];
    }
    Ref result = to_slot(tag, value);
    const Joiner joiner = joiner_of(value);
    if (joiner != Joiner::None) result = fitted(pattern, slot, result, joiner);
    refuse_bare_run(pattern, slot, result);
    return result;
} catch (const Error& error) {
    throw Error(quotation.pattern().location(slot), error.message());
} catch (const WrongKind& wrong) {
    throw Error(quotation.pattern().location(slot), wrong.message(machine.shapes()));
}

Ref fill_template(Machine& machine, const Quotation& quotation, const Value* arguments,
                  const Location& place) try {
    std::vector<Ref>& slots = quotation.slots();
    const Emptied emptied(slots);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        slots[slot] = filling(machine, quotation, slot, arguments);
        machine.heap().charge(shallow_size(slots[slot]));
    }
    MacroHost* host = machine.world().settings.macro_host;
    if (host == nullptr || quotation.in_library()) return quotation.fill({});
    const Value number = arguments[slots.size() + (quotation.is_placed() ? 1 : 0)];
    const auto marked = [&](const Template& written) -> const Template& {
        return host->to_fill(written, static_cast<std::uint32_t>(number.as_int()), place);
    };
    return quotation.fill(std::ref(marked));
} catch (const Error& error) {
    if (quotation.in_library()) throw Error(error.message());
    throw;
}

} // namespace

Value build_quotation(Machine& machine, const Function& function, const Value* arguments) {
    const auto& quotation = *static_cast<const Quotation*>(function.data);
    const Location place =
        quotation.is_placed() ? from<Location>(arguments[quotation.slots().size()]) : Location();
    Ref tree = fill_template(machine, quotation, arguments, place);
    // No message or line directive is to name the library's files.
    if (place || quotation.in_library()) tree = quotation.moved(tree, place);
    return to_value(machine.heap(), std::move(tree));
}

Value begin_evaluation(Machine& machine, const Function& /*function*/, const Value* arguments) {
    const auto enclosing = static_cast<std::uint32_t>(arguments->as_int());
    return Value::integer(machine.world().settings.macro_host->begin_evaluation(enclosing));
}

Value match_quotation(Machine& machine, const Function& function, const Value* arguments) {
    const auto& quotation = *static_cast<const Quotation*>(function.data);
    const Value given = *arguments;
    // A plain name is a string, so only `ident` can match one.
    const bool is_name = given.is_block(Key::String) && quotation.pattern().tag().name == "ident";
    const Ref subject =
        is_name ? Ref::of_text(given->text()) : tree_in(expect_block(given, Key::Tree, "a tree"));
    const Emptied emptied(quotation.slots());
    if (!quotation.matches(subject)) return none;

    Heap& heap = machine.heap();
    const std::vector<std::size_t>& bound = quotation.bound_slots();
    const Value result = heap.allocate(Key::Array, bound.size() + (quotation.is_placed() ? 1 : 0));
    Value* next = result->begin();
    if (quotation.is_placed()) *next++ = to_value(heap, place_of(subject));
    for (const std::size_t slot : bound) {
        const auto value = from_slot(heap, quotation.pattern(), slot, quotation.slots()[slot]);
        if (!value) return none;
        *next++ = *value;
    }
    return result;
}

} // namespace quote::script
