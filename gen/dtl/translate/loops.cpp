// `for`, and the tags that remember something from one turn of a loop to the next.
#include <algorithm>

#include "gen/dtl/translate/fields.hpp"
#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {
namespace {

bool opens_frame(const Node& node) {
    return std::holds_alternative<For>(node.tag) || std::holds_alternative<With>(node.tag);
}

/// The tags that assign a name in the frame that `body` runs in.
std::vector<const Node*> assignments_in(const Body& body) {
    std::vector<const Node*> found;
    for (std::vector<const Body*> pending{&body}; !pending.empty();) {
        const Body& next = *pending.back();
        pending.pop_back();
        for (const Node& node : next) {
            if (!node.target.empty()) found.push_back(&node);
            if (opens_frame(node)) continue;
            for (const Body& inner : node.bodies) pending.push_back(&inner);
        }
    }
    return found;
}

} // namespace

/// A loop is a function that calls itself:
///     for_row([Row | Rest], State..., Free..., Out) -> for_row(Rest, Next..., Free..., <<...>>);
///     for_row([], State..., Free..., Out) -> Out.
struct Translator::Loop {
    erl::Expr item;
    erl::Expr fields;
    erl::Expr rest;
    erl::Expr counter;
    erl::Expr size;
    erl::Expr output;
    /// The variable that holds each carried slot when a turn begins.
    Changes carried;

    // The parameters that change, with their values for the first turn and for the next.
    Exprs state;
    Exprs first;
    Exprs next;

    void add_state(const erl::Expr& variable, const erl::Expr& at_first, const erl::Expr& then) {
        state.push_back(variable);
        first.push_back(at_first);
        next.push_back(then);
    }
};

void Translator::tag(const For& tag, const Node& node) {
    const bool is_filtered = !tag.sequence.filters.empty();
    erl::Expr items =
        call("loop_items", {value(tag.sequence, is_filtered ? Missing::None : Missing::Undefined)});
    if (tag.reversed) items = erl::expr<"lists:reverse($items$)">("items"_h = items);
    scope_.nested([&] {
        if (node.bodies.back().empty()) {
            loop(tag, node, items);
            return;
        }
        const erl::Expr some = variables_.fresh("items");
        choose(items, {erl::expr<"[]">(), some}, [&](std::size_t place) {
            place == 0 ? body(node.bodies.back()) : loop(tag, node, some);
        });
    });
}

/// The slots that one turn may set and the next may read.
std::vector<Slot> Translator::carried_slots(const For& tag, const Node& node) const {
    std::set<Slot> slots;
    const auto add_if_bound = [&](const std::string& name) {
        if (scope_.find(name)) slots.insert(scope_.slot_of(name));
    };
    add_if_bound(hidden::cycles);
    for (const TemplateFile* file : page_.files) {
        for (const std::string& name : file->parsed.cycle_names) add_if_bound(name);
    }
    if (page_.has_ifchanged) slots.insert({hidden::seen, scope_.top()});
    if (tag.names.size() == 1) {
        for (const Node* assignment : assignments_in(node.bodies.front())) {
            const bool sets_upward = std::holds_alternative<Cycle>(assignment->tag);
            slots.insert(sets_upward ? scope_.slot_of(assignment->target)
                                     : Slot{assignment->target, scope_.top()});
        }
    }
    return {slots.begin(), slots.end()};
}

void Translator::iteration(const For& tag, const Node& node, const erl::Expr& item) {
    if (tag.names.size() == 1) {
        scope_.bind(tag.names.front(), item);
        body(node.bodies.front());
        return;
    }
    scope_.nested([&] {
        Exprs parts;
        for (const std::string& name : tag.names)
            scope_.bind(name, parts.emplace_back(variables_.fresh(name)));
        code_.match(bundle(parts), call("unpack", {integer(parts.size()), item}));
        body(node.bodies.front());
    });
}

Translator::Branch Translator::turn(const For& tag, const Node& node, Loop& loop) {
    loop.item = variables_.fresh(tag.names.size() == 1 ? tag.names.front() : "item");
    loop.fields = variables_.fresh("fields");
    loop.rest = variables_.fresh("rest");
    loop.counter = variables_.fresh("counter");
    loop.size = variables_.fresh("size");
    loop.output = variables_.fresh_output();
    for (const Slot& slot : carried_slots(tag, node))
        loop.carried[slot] = variables_.fresh(slot.name);

    const erl::Expr outer = scope_.find("forloop");
    return branch(loop.output, [&] {
        for (const auto& [slot, variable] : loop.carried) scope_.set(slot, variable);
        scope_.bind("forloop",
                    call("forloop", {loop.counter, loop.size, outer ? outer : erl::expr<"#{}">()}));
        iteration(tag, node, loop.item);
    });
}

/// Passes only what a turn reads or the loop gives back. Returns the list to start from.
erl::Expr Translator::choose_state(Loop& loop, const Branch& turn, erl::Expr items) {
    Exprs readers = turn.code.finish(turn.output);
    for (const auto& [slot, variable] : loop.carried) {
        if (turn.changes.at(slot) == variable) continue;
        readers.push_back(turn.changes.at(slot));
        if (slot.frame < scope_.top()) readers.push_back(variable);
    }
    const Occurrences read(readers);
    if (read.count(loop.counter) > 0) {
        loop.add_state(loop.counter, integer(1), erl::expr<"$n$ + 1">("n"_h = loop.counter));
    }
    if (read.count(loop.size) > 0) {
        items = code_.name("items", items);
        loop.add_state(loop.size, call("length", {items}), loop.size);
    }
    for (const auto& [slot, held] : loop.carried) {
        if (read.count(held) == 0) continue;
        const erl::Expr first = slot.name == hidden::seen ? erl::expr<"#{}">() : variable(slot);
        loop.add_state(held, first, turn.changes.at(slot));
    }
    return items;
}

Exprs Translator::with_copied_fields(const For& tag, const Loop& loop, const Exprs& statements) {
    const std::set<std::string> keys = fields_to_copy(statements, loop.item);
    if (keys.empty()) return statements;
    const Functions::Declared copier = functions_.declare("fields", tag.names.front());
    functions_.define(copier, "Atom keys are quicker to find.", field_copier(copier.name, keys));
    const auto copy = erl::expr<"$fields$ = $atom:copier$($item$)">(
        "fields"_h = loop.fields, "copier"_h = copier.name, "item"_h = loop.item);
    return Exprs{copy} + reading_from(loop.fields, loop.item, statements);
}

void Translator::loop(const For& tag, const Node& node, erl::Expr items) {
    const Functions::Declared function = functions_.declare("for", tag.names.front());
    Loop loop;
    std::optional<Branch> written;
    const Variables own = in_callee([&] { written = turn(tag, node, loop); });
    items = choose_state(loop, *written, items);

    std::vector<Slot> outer_slots;
    Exprs results{loop.output};
    for (const auto& [slot, variable] : loop.carried) {
        if (slot.frame == scope_.top() || written->changes.at(slot) == variable) continue;
        outer_slots.push_back(slot);
        results.push_back(variable);
    }
    const Exprs free = own.free_in(written->code.finish(written->output) + loop.next);
    const auto arguments = [&](const erl::Expr& list, const Exprs& state, const erl::Expr& output) {
        return Exprs{list} + within_arity(state + free) + Exprs{output};
    };
    const auto some = erl::expr<"[$item$ | $rest$]">("item"_h = loop.item, "rest"_h = loop.rest);
    const auto again = call(function.name, arguments(loop.rest, loop.next, written->output));
    functions_.define(
        function, origin(node.location),
        function_clause(function.name, arguments(some, loop.state, loop.output),
                        with_copied_fields(tag, loop, written->code.finish(again))) +
            function_clause(function.name, arguments(erl::expr<"[]">(), loop.state, loop.output),
                            {bundle(results)}));
    resume(call(function.name, arguments(items, loop.first, code_.take_output())), outer_slots);
}

erl::Expr Translator::advance(const std::string& state, std::string_view helper,
                              std::string_view hint, Exprs arguments) {
    arguments.push_back(scope_.find(state));
    const Exprs results{variables_.fresh(hint), variables_.fresh(state)};
    code_.match(bundle(results), call(helper, arguments));
    scope_.set(scope_.slot_of(state), results.back());
    return results.front();
}

erl::Expr Translator::place_in_cycle(const CycleValues& cycle) {
    const erl::Expr size = integer(cycle.values.size());
    if (const erl::Expr loop = scope_.find("forloop"); loop && dialect_.has_old_cycles) {
        return erl::expr<"$turn$ rem $size$ + 1">("turn"_h = attribute(loop, "counter0"),
                                                  "size"_h = size);
    }
    return advance(hidden::cycles, "next_in_cycle", "place", {functions_.number_of(&cycle), size});
}

void Translator::tag(const Cycle& tag, const Node& node) {
    const CycleValues& cycle = *tag.cycle;
    const erl::Expr place = place_in_cycle(cycle);
    const bool is_named = !node.target.empty();
    std::vector<erl::Clause> arms;
    for (const Expression& each : cycle.values) {
        arms.push_back(erl::clause<"$int:place$ -> $value$">(
            "place"_h = arms.size() + 1,
            "value"_h =
                is_named ? markup(each, Missing::Empty) : shown(markup(each, Missing::Undefined))));
    }
    const auto chosen =
        erl::expr<"case $place$ of $list:arms$ end">("place"_h = place, "arms"_h = arms);
    if (is_named) {
        assign(scope_.slot_of(node.target), chosen);
        if (!cycle.silent) code_.write(shown(variable(node.target)));
    } else {
        code_.write(code_.name("cycle", chosen));
    }
}

void Translator::tag(const ResetCycle& tag, const Node& /*node*/) {
    assign(scope_.slot_of(hidden::cycles), erl::expr<"maps:remove($cycle$, $cycles$)">(
                                               "cycle"_h = functions_.number_of(tag.cycle.get()),
                                               "cycles"_h = scope_.find(hidden::cycles)));
}

void Translator::tag(const IfChanged& tag, const Node& node) {
    const auto first_body = [&] { body(node.bodies.front()); };
    if (!scope_.find(hidden::seen)) { // Outside a loop, this is the first time.
        first_body();
        return;
    }
    const erl::Expr content = tag.values.empty() ? capture("content", first_body) : erl::Expr();
    const Exprs watched = content ? Exprs{content} : values(tag.values, Missing::None);
    const erl::Expr changed =
        advance(hidden::seen, "has_changed", "changed",
                {functions_.number_of(&tag), erl::expr<"[$list:watched$]">("watched"_h = watched)});
    choose(
        changed, [&] { content ? code_.write(content) : first_body(); },
        [&] { body(node.bodies.back()); });
}

} // namespace quote::dtl
