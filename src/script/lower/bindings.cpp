// `let` and `let rec`.
#include <algorithm>

#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

const ml::ValueBinding& parts(const Ref& binding) { return fields_of<ml::ValueBinding>(binding); }

/// Null unless the binding's pattern is a plain name.
const ml::Var* name_in(const Ref& binding) {
    return node_cast<ml::Var>(bare(parts(binding).pattern));
}

bool defines_function(const Ref& binding) {
    return name_in(binding) != nullptr && is_lambda(bare(parts(binding).value));
}

/// The block that a term ends by making, if it does.
const term::Make* block_made_by(const Term* value) {
    while (const auto* sequence = value->as<term::Sequence>()) value = sequence->result;
    return value->as<term::Make>();
}

} // namespace

void Lowering::define(const Ref& bindings, bool recursive) {
    const auto all = bindings.elements();
    if (!in_library() || !context_.is_top_level || !std::ranges::all_of(all, defines_function)) {
        return define_now(bindings, recursive);
    }
    Deferred& group = deferred_.emplace_back(Deferred{bindings, recursive, here()});
    for (const Ref& binding : all) {
        const Ref& name = name_in(binding)->name;
        add(Space::Value, name, DeferredMember{&group, intern(name.chars())});
    }
}

void Lowering::define_now(const Ref& bindings, bool recursive) {
    if (recursive) return define_recursive(bindings);
    const auto all = bindings.elements();
    std::vector<Meaning> values;
    for (const Ref& binding : all) values.push_back(definition(parts(binding).value));
    for (std::size_t i = 0; i < all.size(); ++i) bind(parts(all[i]).pattern, values[i]);
}

/// As `expression`, but a primitive stays one, and a function of the library stays uncompiled.
Meaning Lowering::meaning_of(const Ref& value) {
    const auto* variable = node_cast<ml::Variable>(bare(value));
    if (variable == nullptr || variable->path.chars().starts_with("__")) return expression(value);
    const auto place = at(bare(value));
    return resolve(Space::Value, variable->path);
}

Meaning Lowering::definition(const Ref& value) {
    if (!context_.is_top_level || !is_lambda(bare(value))) return meaning_of(value);
    const Term* function = expression(value);
    generate(function);
    return arena_.constant(machine_.closure(*function->as<term::Lambda>()->function));
}

void Lowering::bind(const Ref& written, const Meaning& value) {
    const auto place = at(written);
    if (const auto* variable = node_cast<ml::Var>(bare(written))) {
        const auto* computed = std::get_if<const Term*>(&value);
        return add(Space::Value, variable->name, computed != nullptr ? named(*computed) : value);
    }
    if (bare(written).kind() == kind_of<ml::Unit>) {
        // The likeliest slip in `let () = ...` is a missing argument, which would do nothing.
        return emit(call_library("Runtime", "expect_unit", {value_of(value)}));
    }
    Captures captures{context_.is_top_level};
    const Pattern* test = pattern(written, captures);
    bind(test, captures, value_of(value));
}

void Lowering::bind(const Pattern* test, const Captures& captures, const Term* value) {
    emit(arena_.term(term::Define{test, value, last_resort()}));
    declare(captures);
}

const Term* Lowering::new_cell() {
    return named(arena_.term(term::Make{Key::Reference, {arena_.constant(unit)}}));
}

const Term* Lowering::contents_of(const Term* cell) {
    return arena_.term(term::GetField{cell, {Key::Reference, 0}});
}

void Lowering::fill_cell(const Term* cell, const Term* value) {
    emit(arena_.term(term::SetField{cell, {Key::Reference, 0}, value}));
}

/// Functions see each other directly. Any other value is read from a cell, and filled in last.
void Lowering::define_recursive(const Ref& bindings) {
    struct Planned {
        const Ref* value;
        Head head;
        Function* function;
        Variable* variable;
    };
    std::vector<Planned> functions;
    std::vector<std::pair<const Term*, const Ref*>> cells;
    for (const Ref& binding : bindings.elements()) {
        const auto place = at(parts(binding).pattern);
        if (name_in(binding) == nullptr) refuse("let rec can define only names");
        const Ref& value = bare(parts(binding).value);
        const Term* meaning = nullptr;
        if (is_lambda(value)) {
            const Head head = head_of(value);
            const Planned& plan =
                functions.emplace_back(Planned{&value, head, &declare(head), arena_.variable()});
            meaning = context_.is_top_level ? arena_.constant(machine_.closure(*plan.function))
                                            : arena_.use(plan.variable);
        } else {
            meaning = contents_of(cells.emplace_back(new_cell(), &value).first);
        }
        add(Space::Value, name_in(binding)->name, meaning);
    }

    term::DefineFunctions local;
    for (const Planned& plan : functions) {
        const auto place = at(*plan.value);
        const Term* code = lambda(*plan.function, plan.head);
        if (context_.is_top_level) {
            generate(code);
        } else {
            local.functions.emplace_back(plan.variable, code);
        }
    }
    if (!local.functions.empty()) emit(arena_.term(std::move(local)));
    tie_knots(cells);
}

/// A block may hold itself, as in `let rec ones = 1 :: ones`, so it is made first and filled later.
void Lowering::tie_knots(const std::vector<std::pair<const Term*, const Ref*>>& cells) {
    Terms values;
    for (const auto& [cell, written] : cells) {
        if (const term::Make* made = block_made_by(values.emplace_back(expression(*written)))) {
            const Terms blanks(made->fields.size(), arena_.constant(unit));
            fill_cell(cell, arena_.term(term::Make{made->tag, blanks}));
        }
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (block_made_by(values[i]) == nullptr) fill_cell(cells[i].first, values[i]);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (block_made_by(values[i]) == nullptr) continue;
        emit(call_library("Runtime", "overwrite", {contents_of(cells[i].first), values[i]}));
    }
}

} // namespace quote::script
