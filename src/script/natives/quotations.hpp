// The natives that quotations become. Host says what they take and give.
#pragma once

#include "script/program/bytecode.hpp"

namespace quote::script {

Value build_quotation(Machine& machine, const Function& function, const Value* arguments);
Value begin_evaluation(Machine& machine, const Function& function, const Value* arguments);
Value match_quotation(Machine& machine, const Function& function, const Value* arguments);

} // namespace quote::script
