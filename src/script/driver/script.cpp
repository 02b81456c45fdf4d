// Takes a script through the passes, and runs it.
#include "script/script.hpp"

#include <algorithm>

#include "quote/core/text.hpp"
#include "script/compile/generator.hpp"
#include "script/lower/lowering.hpp"
#include "script/natives/grammars.hpp"
#include "script/natives/native.hpp"
#include "script/natives/quotations.hpp"
#include "script/natives/world.hpp"
#include "script/types/checker.hpp"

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

Host host_for(Machine& machine) {
    Host host{
        .natives_of = [&](std::string_view name) { return natives_of(machine.program(), name); },
        .read_file = {},
        .build_quotation = build_quotation,
        .match_quotation = match_quotation};
    if (machine.world().settings.macro_host != nullptr) host.begin_evaluation = begin_evaluation;
    if (machine.world().settings.read_file) {
        host.read_file = machine.world().settings.read_file;
    } else if (machine.world().settings.may_use_files) {
        host.read_file = [&](const std::string& path) { return machine.world().files.read(path); };
    }
    return host;
}

} // namespace

struct Script::State {
    State(Files& files, Settings settings) : world(files, std::move(settings)) {}

    void load(const Source& source) {
        const Unit& script = checker.units.check_script(source);
        main = lowering.lower_script(script);
        compile();
        top_level = script.meaning.module;
    }

    void compile() {
        for (const Term* closed : std::exchange(lowering.code.closed_lambdas, {})) {
            const auto& lambda = *closed->as<term::Lambda>();
            Generator(machine.program(), lowering.code, *lambda.function).generate(lambda);
        }
    }

    /// The value of a top-level name, if it is a function.
    std::optional<Value> function_named(const Module::Entry& entry) {
        if (entry.name.space != Space::Value) return std::nullopt;
        const Lowered meaning = lowering.environment.at(*entry.meaning.path);
        const auto* term = std::get_if<const Term*>(&meaning);
        if (term == nullptr) return std::nullopt;
        Value value;
        if (const auto* constant = (*term)->as<term::Constant>()) value = constant->value;
        if (const auto* use = (*term)->as<term::Use>())
            value =
                machine.program().globals[static_cast<std::size_t>(use->variable->global.value())];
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
        // Any call may start a collection, which would be wasted now.
        if (!lowering.environment.is_mentioned("Stdlib", "at_exit")) return std::nullopt;
        return run(library_function("Stdlib", "do_at_exit"));
    }

    Value library_function(std::string_view module, std::string_view name) {
        const Value function = lowering.library_function(module, name);
        const std::optional<Value> prelude = lowering.take_prelude();
        compile();
        if (prelude) call_machine(*prelude, std::array{unit});
        return function;
    }

    Value call_machine(Value function, std::span<const Value> arguments) {
        if (!machine.can_run()) throw Error("the script has run out of memory");
        return machine.call(function, arguments);
    }

    /// For a function that gives a tree, a run, a list of those or a string.
    Ref call(Value function, std::span<const Value> arguments) try {
        const Value result = call_machine(function, arguments);
        return result.is_block(Key::String) ? Ref::of_text(result->text()) : from<Ref>(result);
    } catch (const Exited& exited) {
        throw Error(formatted("the script called exit {}", exited.status));
    } catch (const WrongKind& wrong) {
        throw Error(wrong.message(machine.shapes()));
    }

    template <class... Arguments>
    Ref call_library(std::string_view module, std::string_view name, Arguments&&... arguments) {
        const Value function = library_function(module, name);
        return call(function,
                    std::array{to_value(machine.heap(), std::forward<Arguments>(arguments))...});
    }

    World world;
    Machine machine{world};
    Host host = host_for(machine);
    Resolver resolver{machine.program(), host};
    types::Checker checker{resolver, world.settings.include_folders};
    Lowering lowering{resolver};
    const Module* top_level = nullptr;
    Value main;
};

Script::Script(const Source& source, Files& files, Settings settings)
    : state_(std::make_unique<State>(files, std::move(settings))) {
    state_->world.script_name = source.name();
    state_->machine.limit_time(state_->world.settings.time_limit);
    if (state_->world.settings.revised) state_->resolver.resolution.syntax = OcamlSyntax::Revised;
    state_->load(source);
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

void Script::abandon() {
#ifndef QUOTE_ADDRESS_SANITIZER
    state_.release()->world.remove_scratch();
#endif
}

std::vector<Definition> Script::functions() const {
    std::vector<Definition> result;
    for (const Module::Entry& entry : state_->top_level->members()) {
        if (const auto function = state_->function_named(entry)) {
            result.push_back({std::string(state_->machine.program().symbols[entry.name.symbol]),
                              arity_of(*function), entry.place.location()});
        }
    }
    return result;
}

Ref Script::call(std::string_view name, std::span<const Ref> arguments) {
    const Symbol symbol = state_->machine.program().symbols.intern(name);
    const Module::Entry* entry = state_->top_level->member({Space::Value, symbol});
    const auto function = entry != nullptr ? state_->function_named(*entry) : std::nullopt;
    if (!function) throw Error(formatted("the script has no function {}", quote::quoted(name)));
    std::vector<Value> values;
    for (const Ref& argument : arguments)
        values.push_back(to_value(state_->machine.heap(), argument));
    if (values.empty()) values.push_back(unit);
    return state_->call(*function, values);
}

const gram::Grammar& Script::grammar() const { return state_->world.grammar; }

Ref Script::run_actions(gram::Trace trace) {
    return state_->call_library("Gram", "run_actions", std::make_unique<Replay>(std::move(trace)));
}

bool Script::has_quotations() const { return !state_->world.quotations.empty(); }

bool Script::has_quotation(const std::string& name, std::string_view tag) const {
    return state_->world.quotations.contains({name, std::string(tag)});
}

std::string Script::default_quotation() {
    if (!has_quotations()) return {};
    const Value function = state_->library_function("Quotation", "default_name");
    return std::string(state_->call(function, std::array{unit}).chars());
}

Ref Script::expand_quotation(const QuotationUse& use, std::string_view tag) {
    return state_->call_library("Quotation", "expand", use.name, tag, use.place, use.label,
                                use.text);
}

} // namespace quote::script
