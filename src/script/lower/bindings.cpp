#include "script/lower/bindings.hpp"

#include <map>

#include "script/lower/lowering.hpp"
#include "script/lower/patterns.hpp"

namespace quote::script {
namespace {

/// The fields of a block that is yet to be filled. No script can write it.
constexpr Value blank = Value::constant(Key::Unit, 2);

/// Follows a term through its own definitions, to the one that makes its value.
class Origins {
public:
    const Term* of(const Term* value) {
        while (const Term* nearer = step(*value)) value = nearer;
        return value;
    }

private:
    const Term* step(const Term& value) {
        if (const auto* sequence = value.as<term::Sequence>()) {
            for (const Term* statement : sequence->statements) note(*statement);
            return sequence->result;
        }
        const auto* read = value.as<term::GetField>();
        auto& known = read != nullptr ? cells_ : values_;
        const auto found = known.extract(variable_in(read != nullptr ? *read->record : value));
        return found ? found.mapped() : nullptr;
    }

    void note(const Term& statement) {
        if (const auto* define = statement.as<term::Define>()) {
            if (const auto* name = define->pattern->as<pattern::Bind>()) {
                values_.emplace(name->variable, define->value);
            }
        } else if (const auto* local = statement.as<term::DefineFunctions>()) {
            values_.insert(local->functions.begin(), local->functions.end());
        } else if (const auto* fill = statement.as<term::SetField>()) {
            if (is_blank(*fill->value)) cells_.emplace(variable_in(*fill->record), fill->value);
        }
    }

    static const Variable* variable_in(const Term& value) {
        const auto* use = value.as<term::Use>();
        return use != nullptr ? use->variable : nullptr;
    }
    /// What an inner `let rec` puts in a cell, to be filled in.
    static bool is_blank(const Term& value) {
        const auto* made = value.as<term::Make>();
        return made != nullptr && !made->fields.empty() && made->fields.front()->is(blank);
    }

    std::map<const Variable*, const Term*> values_;
    std::map<const Variable*, const Term*> cells_;
};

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

/// A value may hold itself, as in `let rec ones = 1 :: ones`, so a block of its shape is made first
/// and filled later. For a function that is an application of it to no arguments.
void Bindings::tie_knots(const std::vector<std::pair<const Term*, const Ref*>>& cells) {
    Terms plain;
    Terms knots;
    for (const auto& [cell, written] : cells) {
        const Term* value = expression(*written);
        if (Origins().of(value)->as<term::Lambda>() != nullptr) {
            value = code_.term(term::Make{Key::Partial, {value}});
        }
        const auto* made = Origins().of(value)->as<term::Make>();
        if (made == nullptr) {
            plain.push_back(code_.term(term::SetField{cell, {Key::Reference, 0}, value}));
            continue;
        }
        knots.push_back(call_library("Runtime", "overwrite", {code_.contents_of(cell), value}));
        const Terms blanks(made->fields.size(), code_.constant(blank));
        code_.fill_cell(cell, code_.term(term::Make{made->tag, blanks}));
    }
    for (const Term* statement : plain) code_.emit(statement);
    for (const Term* statement : knots) code_.emit(statement);
}

} // namespace quote::script
