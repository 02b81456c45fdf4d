// `let` and `let rec`.
#pragma once

#include <utility>
#include <vector>

#include "script/lower/part.hpp"

namespace quote::script {

class Bindings : Part {
public:
    using Part::Part;

    void define(const Ref& bindings, bool recursive);
    void bind(const Ref& pattern, const Lowered& value);
    void bind(const Pattern* test, const Term* value);

private:
    Lowered definition(const Ref& value);
    void define_recursive(const Ref& bindings);
    void tie_knots(const std::vector<std::pair<const Term*, const Ref*>>& cells);
};

} // namespace quote::script
