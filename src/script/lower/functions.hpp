// Functions and their parameters.
#pragma once

#include <vector>

#include "script/lower/part.hpp"

namespace quote::script {

/// `fun a -> fun b -> function ...` is one function of three parameters.
struct Head {
    std::vector<const Ref*> parameters;
    /// An expression, or a Function that takes the last argument.
    const Ref* body = nullptr;
};

Head head_of(const Ref& function);

class Functions : Part {
public:
    using Part::Part;

    /// With its arity and labels, so that calls can be lowered before its body.
    Function& declare(const Head& head);
    const Term* lambda(Function& function, const Head& head);
    const Term* lambda_of_one(FunctionRef<const Term*(const Term* argument)> body);

private:
    void bind_parameter(const Ref& parameter, const Term* argument);
};

} // namespace quote::script
