#include "script/lower/lowering.hpp"

#include "script/lower/expressions.hpp"

namespace quote::script {

Value Lowering::lower_script(const Unit& script) {
    environment.at(*library.standard().path);
    Terms statements;
    const Override context(code.context, {&statements, true, false});
    for (const Unit* sibling : resolution.siblings) {
        items.file(*sibling);
        environment.bind(sibling->meaning.path,
                         lowered::Structure{sibling->meaning.module, environment.current()});
    }
    items.file(script);
    return procedure(statements);
}

std::optional<Value> Lowering::take_prelude() {
    return code.prelude.empty() ? std::nullopt : std::optional(procedure({}));
}

Value Lowering::procedure(const Terms& statements) {
    Terms all = std::exchange(code.prelude, {});
    all.insert(all.end(), statements.begin(), statements.end());
    const Term* body = code.sequence(std::move(all), code.constant(unit));
    const Term* main = code.term(term::Lambda{&code.new_function(1), {code.variable()}, body});
    return code.closed(main)->as<term::Constant>()->value;
}

Value Lowering::library_function(std::string_view module, std::string_view name) {
    return environment.library_value(module, name)->as<term::Constant>()->value;
}

Part::Part(Lowering& lowering)
    : all_(lowering),
      code_(lowering.code),
      environment_(lowering.environment),
      shapes_(lowering.program.shapes) {}

const Term* Part::expression(const Ref& node) const { return lower_expression(all_, node); }

Terms Part::expressions(std::span<const Ref> nodes) const {
    Terms terms;
    terms.reserve(nodes.size());
    for (const Ref& node : nodes) terms.push_back(expression(node));
    return terms;
}

const Term* Part::call_library(std::string_view module, std::string_view name,
                               Terms arguments) const {
    return all_.calls.apply(environment_.library_value(module, name), std::move(arguments));
}

} // namespace quote::script
