#include "script/lower/bindings.hpp"

#include "script/lower/lowering.hpp"
#include "script/lower/patterns.hpp"

namespace quote::script {
namespace {

/// The block that a term ends by making, if it does.
const term::Make* block_made_by(const Term* value) {
    while (const auto* sequence = value->as<term::Sequence>()) value = sequence->result;
    return value->as<term::Make>();
}

} // namespace

void Bindings::define(const Ref& bindings, bool recursive) {
    if (recursive) return define_recursive(bindings);
    const auto all = bindings.elements();
    std::vector<Lowered> values;
    for (const Ref& binding : all) values.push_back(definition(binding_of(binding).value));
    for (std::size_t i = 0; i < all.size(); ++i) bind(binding_of(all[i]).pattern, values[i]);
}

Lowered Bindings::definition(const Ref& value) {
    if (!code_.context.is_top_level || !is_lambda(bare(value))) return all_.calls.callee(value);
    return code_.closed(expression(value));
}

void Bindings::bind(const Ref& pattern, const Lowered& value) {
    const auto place = code_.at(pattern);
    if (const auto* variable = node_cast<ml::Var>(bare(pattern))) {
        const auto* computed = std::get_if<const Term*>(&value);
        return environment_.bind(variable->name,
                                 computed != nullptr ? code_.named(*computed) : value);
    }
    if (bare(pattern).kind() == kind_of<ml::Unit>) {
        // The likeliest slip in `let () = ...` is a missing argument, which would do nothing.
        return code_.emit(call_library("Runtime", "expect_unit", {environment_.value_of(value)}));
    }
    const Pattern* test = PatternLowering(all_, code_.context.is_top_level).pattern(pattern);
    bind(test, environment_.value_of(value));
}

void Bindings::bind(const Pattern* test, const Term* value) {
    code_.emit(code_.term(term::Define{test, value, all_.cases.last_resort()}));
}

/// Functions see each other directly. Any other value is read from a cell, and filled in last.
void Bindings::define_recursive(const Ref& bindings) {
    struct Planned {
        const Ref* value;
        Head head;
        Function* function;
        Variable* variable;
    };
    const bool is_top_level = code_.context.is_top_level;
    std::vector<Planned> functions;
    std::vector<std::pair<const Term*, const Ref*>> cells;
    for (const Ref& binding : bindings.elements()) {
        const auto place = code_.at(binding_of(binding).pattern);
        const Ref& value = bare(binding_of(binding).value);
        const Term* meaning = nullptr;
        if (is_lambda(value)) {
            const Head head = head_of(value);
            const Planned& plan = functions.emplace_back(
                Planned{&value, head, &all_.functions.declare(head), code_.variable()});
            meaning = is_top_level ? code_.constant(all_.program.closure(*plan.function))
                                   : code_.use(plan.variable);
        } else {
            meaning = code_.contents_of(cells.emplace_back(code_.new_cell(), &value).first);
        }
        environment_.bind(name_in(binding)->name, meaning);
    }

    term::DefineFunctions local;
    for (const Planned& plan : functions) {
        const auto place = code_.at(*plan.value);
        const Term* lambda = all_.functions.lambda(*plan.function, plan.head);
        if (is_top_level) {
            code_.closed_lambdas.push_back(lambda);
        } else {
            local.functions.emplace_back(plan.variable, lambda);
        }
    }
    if (!local.functions.empty()) code_.emit(code_.term(std::move(local)));
    tie_knots(cells);
}

/// A block may hold itself, as in `let rec ones = 1 :: ones`, so it is made first and filled later.
void Bindings::tie_knots(const std::vector<std::pair<const Term*, const Ref*>>& cells) {
    Terms values;
    for (const auto& [cell, written] : cells) {
        if (const term::Make* made = block_made_by(values.emplace_back(expression(*written)))) {
            const Terms blanks(made->fields.size(), code_.constant(unit));
            code_.fill_cell(cell, code_.term(term::Make{made->tag, blanks}));
        }
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (block_made_by(values[i]) == nullptr) code_.fill_cell(cells[i].first, values[i]);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (block_made_by(values[i]) == nullptr) continue;
        code_.emit(
            call_library("Runtime", "overwrite", {code_.contents_of(cells[i].first), values[i]}));
    }
}

} // namespace quote::script
