// Expands the library's primitives where they are applied.
#pragma once

#include <map>

#include "script/lower/part.hpp"

namespace quote::script {

class Primitives : Part {
public:
    using Part::Part;

    const Term* expand(const Primitive& primitive, const Terms& operands);
    const Term* as_function(const Primitive& primitive);

private:
    std::map<const Primitive*, const Term*> functions_;
};

} // namespace quote::script
