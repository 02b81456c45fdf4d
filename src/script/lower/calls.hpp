// Applications.
#pragma once

#include <vector>

#include "script/lower/part.hpp"

namespace quote::script {

class Calls : Part {
public:
    using Part::Part;

    /// `node` is an Apply.
    const Term* application(const Ref& node);
    /// As `expression`, but a primitive stays one, and a function of the library stays unlowered.
    Lowered callee(const Ref& node);
    const Term* apply(const Term* function, Terms arguments, std::vector<Label> labels = {});
    /// A call of a native that holds the quotation's template.
    const Term* quotation(const Quotation& written, Function::Native native, Terms arguments);

private:
    const Term* call(const Lowered& function, Terms arguments, std::vector<Label> labels);
    const Term* apply_known(const Term* function, const Terms& arguments,
                            const std::vector<Label>& labels);
    // In chains.cpp.
    const Term* chain(const Ref& node);
};

bool are_positional(std::span<const Label> labels);

} // namespace quote::script
