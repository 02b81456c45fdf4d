#include "script/lower/cases.hpp"

#include "script/lower/lowering.hpp"
#include "script/lower/patterns.hpp"

namespace quote::script {

/// The cases of a `match` that concern one outcome of its subject.
std::vector<term::Case> Cases::cases(const Ref& written, Outcome outcome) {
    std::vector<term::Case> result;
    for (const Ref& node : written.elements()) {
        const auto& one = fields_of<ml::Case>(node);
        const auto place = code_.at(one.pattern);
        std::vector<const Ref*> wanted;
        for (const Ref* alternative : alternatives_of(one.pattern)) {
            const auto* raised = node_cast<ml::ExceptionPatt>(bare(*alternative));
            if ((raised != nullptr) != (outcome == Outcome::Raised)) continue;
            wanted.push_back(raised != nullptr ? &raised->pattern.ref() : alternative);
        }
        if (wanted.empty() || !one.body) continue;
        const Builder::Block local(code_);
        const Pattern* test = PatternLowering(all_).either(wanted);
        result.push_back({test, one.guard ? expression(one.guard) : nullptr, expression(one.body)});
    }
    return result;
}

term::Case Cases::last_resort() {
    Variable* subject = code_.variable();
    const Term* failure =
        code_.context.in_library
            ? call_library("Runtime", "unfit", {code_.use(subject)})
            : code_.raise(call_library("Runtime", "match_failure",
                                       {code_.place_address(), code_.use(subject)}));
    return {code_.bind(subject), nullptr, failure};
}

const Term* Cases::match(const Term* subject, const Ref& written) {
    std::vector<term::Case> returned = cases(written, Outcome::Returned);
    returned.push_back(last_resort());
    return code_.term(term::Match{subject, std::move(returned)});
}

const Term* Cases::handle(const Term* exception, std::vector<term::Case> handlers) {
    const Term* pass_on = code_.term(term::Operation{Op::Reraise, {exception}});
    handlers.push_back({code_.any(), nullptr, pass_on});
    return code_.term(term::Match{exception, std::move(handlers)});
}

const Term* Cases::lower(const ml::Match& choice) {
    const Term* subject = expression(choice.subject);
    std::vector<term::Case> raised = cases(choice.cases, Outcome::Raised);
    if (raised.empty()) return match(subject, choice.cases);
    Variable* exception = code_.variable();
    Variable* result = code_.variable();
    return code_.term(term::Try{subject, exception, handle(code_.use(exception), std::move(raised)),
                                result, match(code_.use(result), choice.cases)});
}

const Term* Cases::lower(const ml::Try& attempt) {
    const Term* body = expression(attempt.body);
    Variable* exception = code_.variable();
    const Term* handler = handle(code_.use(exception), cases(attempt.cases, Outcome::Returned));
    return code_.term(term::Try{body, exception, handler});
}

} // namespace quote::script
