// Sequences, branches and calls.
#include "gen/dtl/translate/translator.hpp"
#include "quote/core/stack.hpp"

namespace quote::dtl {
namespace {

// Longer or deeper code goes into further functions, as erlc's time grows faster than their size.
constexpr std::size_t longest_body = 100;
constexpr std::size_t deepest_case = 6;

std::vector<Slot> slots_of(const Changes& changes) {
    std::vector<Slot> slots;
    for (const auto& [slot, value] : changes) slots.push_back(slot);
    return slots;
}

} // namespace

void Translator::body(std::span<const Node> nodes) {
    while (nodes.size() > longest_body) {
        outline("part", file_->name, nodes.front().location,
                [&] { body(nodes.first(longest_body)); });
        nodes = nodes.subspan(longest_body);
    }
    for (const Node& node : nodes) {
        functions_.count_tag(node.location);
        const auto write = [&] {
            std::visit([&](const auto& which) { tag(which, node); }, node.tag);
        };
        if (node.bodies.empty()) {
            write();
        } else {
            within_nesting(node.location, write);
        }
    }
}

void Translator::within_nesting(const Location& where, Action write) {
    if (stack_is_low()) throw Error(where, too_deep);
    if (nesting_ < deepest_case) {
        write();
    } else {
        outline("part", file_->name, where, write);
    }
}

Translator::Branch Translator::branch(erl::Expr output, Action write) {
    Code code(variables_, std::move(output));
    std::swap(code, code_);
    Changes changes = scope_.tentatively(write);
    std::swap(code, code_);
    output = code.take_output();
    return {std::move(code), std::move(output), std::move(changes)};
}

Exprs Translator::finish(const Branch& branch, const std::vector<Slot>& slots) {
    Exprs results{branch.output};
    for (const Slot& slot : slots) {
        const auto changed = branch.changes.find(slot);
        results.push_back(changed == branch.changes.end() ? variable(slot) : changed->second);
    }
    return branch.code.finish(bundle(results));
}

void Translator::resume(const erl::Expr& result, const std::vector<Slot>& slots) {
    Exprs assigned;
    for (const Slot& slot : slots) {
        scope_.set(slot, assigned.emplace_back(variables_.fresh(slot.name)));
    }
    code_.resume(result, assigned);
}

void Translator::choose(const erl::Expr& subject, const Exprs& patterns,
                        FunctionRef<void(std::size_t)> write) {
    const erl::Expr output = code_.take_output_variable();
    std::vector<Branch> branches;
    Changes in_any;
    ++nesting_;
    for (std::size_t place = 0; place < patterns.size(); ++place) {
        const Branch& written = branches.emplace_back(branch(output, [&] { write(place); }));
        in_any.insert(written.changes.begin(), written.changes.end());
    }
    --nesting_;

    const std::vector<Slot> slots = slots_of(in_any);
    std::vector<erl::Clause> arms;
    for (const Branch& written : branches) {
        arms.push_back(erl::clause<"$pattern$ -> $list:body$">("pattern"_h = patterns[arms.size()],
                                                               "body"_h = finish(written, slots)));
    }
    resume(erl::expr<"case $subject$ of $list:arms$ end">("subject"_h = subject, "arms"_h = arms),
           slots);
}

void Translator::choose(const erl::Expr& condition, Action yes, Action no) {
    choose(condition, {boolean(true), boolean(false)},
           [&](std::size_t place) { place == 0 ? yes() : no(); });
}

Variables Translator::in_callee(Action write) {
    Variables caller = std::exchange(variables_, variables_.for_callee());
    const std::size_t nesting = std::exchange(nesting_, 0);
    write();
    nesting_ = nesting;
    return std::exchange(variables_, std::move(caller));
}

void Translator::outline(std::string_view kind, std::string_view hint, const Location& where,
                         Action write) {
    const Functions::Declared function = functions_.declare(kind, hint);
    const std::string comment = origin(where);
    erl::Expr output;
    Exprs statements;
    std::vector<Slot> slots;
    const Variables own = in_callee([&] {
        output = variables_.fresh_output();
        const Branch written = branch(output, write);
        slots = slots_of(written.changes);
        statements = finish(written, slots);
    });
    const Exprs free = within_arity(own.free_in(statements));
    functions_.define(function, comment,
                      function_clause(function.name, free + Exprs{output}, statements));
    resume(call(function.name, free + Exprs{code_.take_output()}), slots);
}

erl::Expr Translator::capture(std::string_view hint, Action write) {
    const Branch written = branch({}, write);
    const std::vector<Slot> slots = slots_of(written.changes);
    const Exprs statements = finish(written, slots);
    Exprs results{variables_.fresh(hint)};
    for (const Slot& slot : slots)
        scope_.set(slot, results.emplace_back(variables_.fresh(slot.name)));
    code_.run(statements, bundle(results));
    return results.front();
}

std::string Translator::origin(const Location& where) const {
    constexpr std::size_t longest_tag = 60;
    const std::string_view text = where.text();
    const bool is_shown = text.starts_with("{%") && text.size() <= longest_tag;
    return formatted("{}:{}{}", file_->name, where.line(), is_shown ? formatted(": {}", text) : "");
}

} // namespace quote::dtl
