#pragma once

#include "script/lower/environment.hpp"

namespace quote::script {

/// One job of lowering. The sorts of the tree hold each other, so each job can reach the others.
class Part {
public:
    explicit Part(Lowering& lowering);

protected:
    const Term* expression(const Ref& node) const;
    Terms expressions(std::span<const Ref> nodes) const;
    const Term* call_library(std::string_view module, std::string_view name, Terms arguments) const;

    Lowering& all_;
    Builder& code_;
    Environment& environment_;
    Shapes& shapes_;
};

} // namespace quote::script
