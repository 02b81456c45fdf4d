#include "script/lower/functions.hpp"

#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

/// Whether matching it later than written could not be noticed.
bool can_wait(const Ref* parameter) {
    const auto* labelled = node_cast<ml::LabelledParameter>(*parameter);
    const Kind kind = bare(labelled != nullptr ? labelled->pattern.ref() : *parameter).kind();
    return kind == kind_of<ml::Var> || kind == kind_of<ml::Any> || kind == kind_of<ml::Unit>;
}

} // namespace

Head head_of(const Ref& function) {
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

Function& Functions::declare(const Head& head) {
    std::vector<Label> labels;
    for (const Ref* one : head.parameters)
        labels.push_back(label_of<ml::LabelledParameter>(shapes_.symbols(), *one));
    if (head.body->kind() == kind_of<ml::Function>) labels.emplace_back();
    Function& function = code_.new_function(labels.size());
    function.ends_with_unit = labels.size() == head.parameters.size() &&
                              bare(*head.parameters.back()).kind() == kind_of<ml::Unit>;
    if (!are_positional(labels)) {
        function.labels = std::move(labels);
        function.direct_arity = -1;
    }
    return function;
}

void Functions::bind_parameter(const Ref& parameter, const Term* argument) {
    if (bare(parameter).kind() == kind_of<ml::Unit>) return;
    const auto* labelled = node_cast<ml::LabelledParameter>(parameter);
    if (labelled == nullptr) return all_.bindings.bind(parameter, argument);
    if (labelled->fallback) {
        Variable* given = code_.variable();
        const Pattern* some = code_.pattern(pattern::Block{Key::Some, {code_.bind(given)}});
        argument =
            code_.term(term::Match{argument,
                                   {{some, nullptr, code_.use(given)},
                                    {code_.any(), nullptr, expression(labelled->fallback)}}});
    }
    all_.bindings.bind(labelled->pattern, argument);
}

const Term* Functions::lambda(Function& function, const Head& head) {
    Builder::Block block(code_);
    std::vector<Variable*> parameters;
    for (const Ref* parameter : head.parameters) {
        bind_parameter(*parameter, code_.use(parameters.emplace_back(code_.variable())));
    }
    const Term* body = nullptr;
    if (const auto* choice = node_cast<ml::Function>(*head.body)) {
        const auto place = code_.at(*head.body);
        body =
            all_.cases.match(code_.use(parameters.emplace_back(code_.variable())), choice->cases);
    } else {
        body = expression(*head.body);
    }
    return code_.term(term::Lambda{&function, std::move(parameters), block.close(body)});
}

const Term* Functions::lambda_of_one(FunctionRef<const Term*(const Term* argument)> body) {
    Builder::Block block(code_);
    Variable* parameter = code_.variable();
    const Term* result = block.close(body(code_.use(parameter)));
    return code_.term(term::Lambda{&code_.new_function(1), {parameter}, result});
}

} // namespace quote::script
