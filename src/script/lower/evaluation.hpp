#pragma once

#include <optional>

#include "script/lower/builder.hpp"
#include "script/trees/quotation.hpp"

namespace quote::script {

struct Lowering;

/// Lowers one quotation that builds, and lives while its holes are lowered. In a script of macros
/// each evaluation gets a number first, which the quotations in its holes see as a variable.
class Evaluation {
public:
    Evaluation(Lowering& all, const Quotation& quotation);

    /// `arguments` are those of Host::build_quotation, but for the number.
    const Term* build(Terms arguments);

private:
    Lowering& all_;
    const Quotation& quotation_;
    Override<const Term*> enclosing_;
    std::optional<Builder::Block> block_;
};

} // namespace quote::script
