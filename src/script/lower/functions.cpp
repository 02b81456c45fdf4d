// Functions and their application.
#include <algorithm>

#include "script/compile/generator.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

bool is_positional(Label label) { return label.is_positional(); }

/// Of a Labelled or a LabelledParameter; anything else is positional.
template <class Node>
Label label_of(const Ref& node) {
    const auto* labelled = node_cast<Node>(node);
    if (labelled == nullptr) return {};
    return {intern(labelled->label.chars()), static_cast<bool>(labelled->optional)};
}

/// Whether matching it later than written could not be noticed.
bool can_wait(const Ref* parameter) {
    const auto* labelled = node_cast<ml::LabelledParameter>(*parameter);
    const Kind kind = bare(labelled != nullptr ? labelled->pattern : *parameter).kind();
    return kind == kind_of<ml::Var> || kind == kind_of<ml::Any> || kind == kind_of<ml::Unit>;
}

} // namespace

Lowering::Head Lowering::head_of(const Ref& function) {
    Head head{{}, &function};
    bool may_go_on = true;
    while (const auto* fun = may_go_on ? node_cast<ml::Fun>(*head.body) : nullptr) {
        for (const ml::Parameter& parameter : fun->parameters) {
            if (parameter.is<ml::AbstractTypes>()) continue;
            head.parameters.push_back(&parameter.ref());
            may_go_on = may_go_on && can_wait(&parameter.ref());
        }
        head.body = &bare(fun->body);
    }
    return head;
}

Function& Lowering::new_function(std::size_t arity) {
    Function& function = machine_.new_function();
    function.arity = function.direct_arity = narrow(arity);
    function.in_library = in_library();
    return function;
}

Function& Lowering::declare(const Head& head) {
    std::vector<Label> labels;
    for (const Ref* one : head.parameters) labels.push_back(label_of<ml::LabelledParameter>(*one));
    if (head.body->kind() == kind_of<ml::Function>) labels.emplace_back();
    Function& function = new_function(labels.size());
    function.ends_with_unit = labels.size() == head.parameters.size() &&
                              bare(*head.parameters.back()).kind() == kind_of<ml::Unit>;
    if (!std::ranges::all_of(labels, is_positional)) {
        function.labels = std::move(labels);
        function.direct_arity = -1;
    }
    return function;
}

void Lowering::bind_parameter(const Ref& parameter, const Term* argument) {
    if (bare(parameter).kind() == kind_of<ml::Unit>) return;
    const auto* labelled = node_cast<ml::LabelledParameter>(parameter);
    if (labelled == nullptr) return bind(parameter, argument);
    if (labelled->fallback) {
        Variable* given = arena_.variable();
        const Pattern* some = arena_.pattern(pattern::Block{Key::Some, {arena_.bind(given)}});
        argument =
            arena_.term(term::Match{argument,
                                    {{some, nullptr, arena_.use(given)},
                                     {arena_.any(), nullptr, expression(labelled->fallback)}}});
    }
    bind(labelled->pattern, argument);
}

const Term* Lowering::lambda(Function& function, const Head& head) {
    Block block(*this);
    std::vector<Variable*> parameters;
    for (const Ref* parameter : head.parameters) {
        bind_parameter(*parameter, arena_.use(parameters.emplace_back(arena_.variable())));
    }
    const Term* body = nullptr;
    if (const auto* choice = node_cast<ml::Function>(*head.body)) {
        const auto place = at(*head.body);
        body = match(arena_.use(parameters.emplace_back(arena_.variable())),
                     plain_cases(choice->cases));
    } else {
        body = expression(*head.body);
    }
    return arena_.term(term::Lambda{&function, std::move(parameters), block.close(body)});
}

const Term* Lowering::lambda_of_one(FunctionRef<const Term*(const Term* argument)> body) {
    Block block(*this);
    Variable* parameter = arena_.variable();
    const Term* result = block.close(body(arena_.use(parameter)));
    return arena_.term(term::Lambda{&new_function(1), {parameter}, result});
}

void Lowering::generate(const Term* lambda) {
    const auto& form = *lambda->as<term::Lambda>();
    Generator(machine_, arena_, *form.function).generate(form);
}

const Term* Lowering::lower(const ml::Apply& application) {
    const Meaning callee = meaning_of(application.function);
    Terms arguments;
    std::vector<Label> labels;
    for (const ml::Argument& argument : application.arguments) {
        const auto* labelled = argument.as<ml::Labelled>();
        const Ref& value =
            labelled != nullptr ? static_cast<const Ref&>(labelled->value) : argument;
        arguments.push_back(raises(callee) ? raised_value(value) : expression(value));
        labels.push_back(label_of<ml::Labelled>(argument));
    }
    if (std::ranges::all_of(labels, is_positional)) labels.clear();
    return call(callee, std::move(arguments), std::move(labels));
}

const Term* Lowering::call(const Meaning& callee, Terms arguments, std::vector<Label> labels) {
    const auto* primitive = std::get_if<const Primitive*>(&callee);
    if (primitive == nullptr || !labels.empty() || arguments.size() < arity_of(**primitive)) {
        return apply(value_of(callee), std::move(arguments), std::move(labels));
    }
    const auto rest = arguments.begin() + narrow(arity_of(**primitive));
    const Term* result = expand(**primitive, {arguments.begin(), rest});
    return rest == arguments.end() ? result : apply(result, {rest, arguments.end()});
}

const Term* Lowering::apply(const Term* callee, Terms arguments, std::vector<Label> labels) {
    // `x |> f a` is `f a x`, which needs no closure.
    const auto* inner = callee->as<term::Apply>();
    const Function* known = (inner != nullptr ? inner->callee : callee)->known_function();
    if (inner != nullptr && known != nullptr &&
        (!inner->labels.empty() || narrow(inner->arguments.size()) < known->arity)) {
        std::vector<Label> all = inner->labels;
        all.resize(inner->arguments.size());
        labels.insert(labels.begin(), all.begin(), all.end());
        arguments.insert(arguments.begin(), inner->arguments.begin(), inner->arguments.end());
        callee = inner->callee;
    }
    if (callee->known_function() != nullptr) {
        labels.resize(arguments.size());
        if (const Term* exact = apply_known(callee, arguments, labels)) return exact;
        if (known->labels.empty() && std::ranges::all_of(labels, is_positional)) labels.clear();
    }
    return arena_.term(term::Apply{callee, std::move(arguments), std::move(labels)});
}

/// Puts the arguments in the order of the parameters. Null if some are missing.
const Term* Lowering::apply_known(const Term* callee, const Terms& arguments,
                                  const std::vector<Label>& labels) {
    std::vector<Label> parameters = callee->known_function()->labels;
    parameters.resize(static_cast<std::size_t>(callee->known_function()->arity));
    const Assignment assignment = assign_arguments(parameters, labels);
    if (!assignment.complete) return nullptr;

    Terms ordered;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const std::size_t source = assignment.sources[i];
        if (source == Assignment::omitted) {
            ordered.push_back(arena_.constant(none));
        } else {
            const bool wrapped = needs_some(parameters[i], labels[source]);
            ordered.push_back(wrapped ? make(Key::Some, {arguments[source]}) : arguments[source]);
        }
    }
    const Term* exact = arena_.term(term::Apply{callee, std::move(ordered)});
    if (assignment.rest.empty()) return exact;
    term::Apply further{exact, {}};
    for (const std::size_t index : assignment.rest) {
        further.arguments.push_back(arguments[index]);
        further.labels.push_back(labels[index]);
    }
    if (std::ranges::all_of(further.labels, is_positional)) further.labels.clear();
    return arena_.term(std::move(further));
}

} // namespace quote::script
