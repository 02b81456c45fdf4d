#include "script/lower/evaluation.hpp"

#include <utility>

#include "script/lower/lowering.hpp"

namespace quote::script {

Evaluation::Evaluation(Lowering& all, const Quotation& quotation)
    : all_(all), quotation_(quotation), enclosing_(all.evaluation) {
    if (all.host.begin_evaluation == nullptr || quotation.in_library()) return;
    block_.emplace(all.code);
    const Term* outer =
        all.evaluation != nullptr ? all.evaluation : all.code.constant(Value::integer(0));
    all.evaluation =
        all.code.named(all.calls.quotation(quotation, all.host.begin_evaluation, {outer}));
}

const Term* Evaluation::build(Terms arguments) {
    if (block_) arguments.push_back(all_.evaluation);
    const Term* call =
        all_.calls.quotation(quotation_, all_.host.build_quotation, std::move(arguments));
    return block_ ? block_->close(call) : call;
}

} // namespace quote::script
