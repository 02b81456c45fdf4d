#include "script/lower/calls.hpp"

#include <algorithm>

#include "script/lower/lowering.hpp"

namespace quote::script {

bool are_positional(std::span<const Label> labels) {
    return std::ranges::all_of(labels, &Label::is_positional);
}

Lowered Calls::callee(const Ref& node) {
    const auto* variable = node_cast<ml::Variable>(bare(node));
    if (variable == nullptr) return expression(node);
    const auto place = code_.at(bare(node));
    const Lowered meaning = environment_.of(variable->path);
    // `let here = __LOC__` names this place, not that of each use.
    const auto* primitive = std::get_if<const Primitive*>(&meaning);
    return primitive != nullptr && (*primitive)->arity == 0 ? expression(node) : meaning;
}

const Term* Calls::application(const Ref& node) {
    if (const Term* result = chain(node)) return result;
    const auto& written = fields_of<ml::Apply>(node);
    const Lowered function = callee(written.function);
    Terms arguments;
    std::vector<Label> labels;
    arguments.reserve(written.arguments.size());
    labels.reserve(written.arguments.size());
    if (const auto* chosen = all_.decisions.arguments.find(written.function)) {
        for (const auto& [value, label] : *chosen) {
            arguments.push_back(expression(*value));
            labels.push_back(label);
        }
        return call(function, std::move(arguments), std::move(labels));
    }
    for (const Ref& argument : written.arguments) {
        arguments.push_back(expression(argument_value(argument)));
        labels.push_back(label_of<ml::Labelled>(shapes_.symbols(), argument));
    }
    if (are_positional(labels)) labels.clear();
    return call(function, std::move(arguments), std::move(labels));
}

const Term* Calls::call(const Lowered& function, Terms arguments, std::vector<Label> labels) {
    const auto* primitive = std::get_if<const Primitive*>(&function);
    if (primitive == nullptr || !labels.empty() || arguments.size() < (*primitive)->arity) {
        return apply(environment_.value_of(function), std::move(arguments), std::move(labels));
    }
    const auto rest = arguments.begin() + narrow((*primitive)->arity);
    const Term* result = all_.primitives.expand(**primitive, {arguments.begin(), rest});
    return rest == arguments.end() ? result : apply(result, {rest, arguments.end()});
}

const Term* Calls::quotation(const Quotation& written, Function::Native native, Terms arguments) {
    Function& function = all_.program.new_function();
    function.native = native;
    function.data = &written;
    return code_.term(term::CallNative{&function, std::move(arguments)});
}

const Term* Calls::apply(const Term* function, Terms arguments, std::vector<Label> labels) {
    // `x |> f a` is `f a x`, which needs no closure.
    const auto* inner = function->as<term::Apply>();
    const Function* known = (inner != nullptr ? inner->callee : function)->known_function();
    if (inner != nullptr && known != nullptr &&
        (!inner->labels.empty() || narrow(inner->arguments.size()) < known->arity)) {
        std::vector<Label> all = inner->labels;
        all.resize(inner->arguments.size());
        labels.insert(labels.begin(), all.begin(), all.end());
        arguments.insert(arguments.begin(), inner->arguments.begin(), inner->arguments.end());
        function = inner->callee;
    }
    const bool is_exact = known != nullptr && labels.empty() && known->labels.empty() &&
                          narrow(arguments.size()) == known->arity;
    if (function->known_function() != nullptr && !is_exact) {
        labels.resize(arguments.size());
        if (const Term* exact = apply_known(function, arguments, labels)) return exact;
        if (known->labels.empty() && are_positional(labels)) labels.clear();
    }
    return code_.term(term::Apply{function, std::move(arguments), std::move(labels)});
}

/// Puts the arguments in the order of the parameters. Null if some are missing.
const Term* Calls::apply_known(const Term* function, const Terms& arguments,
                               const std::vector<Label>& labels) {
    std::vector<Label> parameters = function->known_function()->labels;
    parameters.resize(static_cast<std::size_t>(function->known_function()->arity));
    const Assignment assignment = assign_arguments(parameters, labels);
    if (!assignment.complete) return nullptr;

    Terms ordered;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const std::size_t source = assignment.sources[i];
        if (source == Assignment::omitted) {
            ordered.push_back(code_.constant(none));
        } else {
            const bool wrapped = needs_some(parameters[i], labels[source]);
            ordered.push_back(wrapped ? code_.make(Key::Some, {arguments[source]})
                                      : arguments[source]);
        }
    }
    const Term* exact = code_.term(term::Apply{function, std::move(ordered)});
    if (assignment.rest.empty()) return exact;
    term::Apply further{exact, {}};
    for (const std::size_t index : assignment.rest) {
        further.arguments.push_back(arguments[index]);
        further.labels.push_back(labels[index]);
    }
    if (are_positional(further.labels)) further.labels.clear();
    return code_.term(std::move(further));
}

} // namespace quote::script
