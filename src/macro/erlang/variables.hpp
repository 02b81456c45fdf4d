#pragma once

#include "macro/variables.hpp"

namespace quote::macro {

/// A match binds or tests, by what its clause has bound so far. So there are no scopes to follow:
/// every variable of a template is its expansion's own.
class ErlangVariables : public Variables {
public:
    const Ref* name_of(const Ref& node) const override;
    Ref renamed(const Ref& node, Ref name) const override;
    bool counts_in(FieldInfo field) const override;
    std::string_view separator() const override { return "@"; }
    /// Those that the template both binds and uses, or binds with an underscore to ignore.
    Names own_names(const Ref& written) const override;
};

} // namespace quote::macro
