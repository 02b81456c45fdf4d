#include "script/script.hpp"

#include <algorithm>

#include "script/lower/lowering.hpp"
#include "script/natives/native.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

/// How many arguments a function still needs, not counting labelled ones or a lone `()`.
std::size_t arity_of(Value function) {
    std::size_t given = 0;
    for (; function.key() != Key::Closure; function = function[0]) {
        if (function.key() == Key::Partial) given += function->size - 1;
    }
    const Function& code = function_of(function);
    const auto is_labelled = [](Label label) { return !label.is_positional(); };
    const auto all =
        static_cast<std::size_t>(code.arity - std::ranges::count_if(code.labels, is_labelled));
    const std::size_t left = all - std::min(given, all);
    return left == 1 && code.ends_with_unit ? 0 : left;
}

} // namespace

struct Script::State {
    State(support::Files& files, Settings settings) : world(files, std::move(settings)) {}

    /// The value of a top-level name, if it is a function.
    std::optional<Value> function_named(const Meaning& meaning) const {
        const auto* term = std::get_if<const Term*>(&meaning);
        if (term == nullptr) return std::nullopt;
        Value value;
        if (const auto* constant = (*term)->as<term::Constant>()) value = constant->value;
        if (const auto* use = (*term)->as<term::Use>())
            value = machine.global(use->variable->global.value());
        return is_function(value) ? std::optional(value) : std::nullopt;
    }

    std::optional<int> run(Value function) {
        try {
            machine.call(function, std::array{unit});
            return std::nullopt;
        } catch (const Exited& exited) {
            return exited.status;
        }
    }

    std::optional<int> run_at_exit() {
        return run(lowering.library_function("Stdlib", "do_at_exit"));
    }

    World world;
    Machine machine{world};
    Lowering lowering{machine};
    Value main;
};

Script::Script(const Source& source, support::Files& files, Settings settings)
    : state_(std::make_unique<State>(files, std::move(settings))) {
    state_->world.script_name = source.name();
    state_->machine.limit_time(state_->world.settings.time_limit);
    state_->main = state_->lowering.compile(source);
}

Script::~Script() = default;

std::optional<int> Script::run() try { return state_->run(state_->main); } catch (const Error&) {
    // As in OCaml, `at_exit` runs after a failure too, and the first fault is the one reported.
    try {
        if (state_->machine.can_run()) state_->run_at_exit();
    } catch (const Error&) {
    }
    throw;
}

std::optional<int> Script::finish() {
    const auto status = state_->run_at_exit();
    if (status.value_or(0) == 0) state_->world.close_files();
    return status;
}

std::vector<Definition> Script::functions() const {
    std::vector<Definition> result;
    for (const Module::Entry& entry : state_->lowering.top_level().members()) {
        if (const auto function = state_->function_named(entry.meaning)) {
            result.push_back({std::string(name_of(entry.name.symbol)), arity_of(*function),
                              entry.place != nullptr ? *entry.place : Location()});
        }
    }
    return result;
}

Ref Script::call(std::string_view name, std::span<const Ref> arguments) {
    const auto meaning = state_->lowering.top_level().member({Space::Value, intern(name)});
    const auto function = meaning ? state_->function_named(*meaning) : std::nullopt;
    if (!function) throw Error(formatted("the script has no function {}", quote::quoted(name)));
    std::vector<Value> values;
    for (const Ref& argument : arguments)
        values.push_back(to_value(state_->machine.heap(), argument));
    if (values.empty()) values.push_back(unit);
    try {
        const Value result = state_->machine.call(*function, values);
        return result.is_block(Key::String) ? Ref::of_text(result->text()) : from<Ref>(result);
    } catch (const Exited& exited) {
        throw Error(formatted("the script called exit {}", exited.status));
    }
}

void Script::on_fill(TemplateHook hook) { state_->world.on_fill = std::move(hook); }

} // namespace quote::script
