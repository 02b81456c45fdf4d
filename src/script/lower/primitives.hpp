// Expands the library's primitives where they are applied.
#pragma once

#include <map>

#include "script/lower/part.hpp"
#include "script/lower/place_constants.hpp"

namespace quote::script {

class Primitives : Part {
public:
    using Part::Part;

    const Term* expand(const Primitive& primitive, const Terms& operands);
    const Term* as_function(const Primitive& primitive);

private:
    const Term* place_constant(const Primitive& primitive);

    PlaceConstants places_;
    std::map<const Primitive*, const Term*> functions_;
};

} // namespace quote::script
