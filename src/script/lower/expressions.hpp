// Expressions in general, and those that control what runs.
#pragma once

#include "script/lower/part.hpp"

namespace quote::script {

const Term* lower_expression(Lowering& lowering, const Ref& node);

} // namespace quote::script
