// `match` and `try`.
#include "script/lower/lowering.hpp"

namespace quote::script {

/// The cases of a `match` that concern one outcome of its subject.
std::vector<term::Case> Lowering::cases(const Ref& all, Outcome outcome) {
    std::vector<term::Case> result;
    for (const Ref& node : all.elements()) {
        const auto& one = fields_of<ml::Case>(node);
        const auto place = at(one.pattern);
        std::vector<const Ref*> wanted;
        for (const Ref* alternative : alternatives_of(one.pattern)) {
            const auto* raised = node_cast<ml::ExceptionPatt>(*alternative);
            if (raised == nullptr && outcome == Outcome::Returned) wanted.push_back(alternative);
            if (raised != nullptr && outcome == Outcome::Raised)
                wanted.push_back(&raised->pattern.ref());
        }
        if (wanted.empty() || !one.body) continue;
        const Block block(*this);
        Captures captures;
        const Pattern* test = either(wanted, captures);
        declare(captures);
        result.push_back({test, one.guard ? expression(one.guard) : nullptr, expression(one.body)});
    }
    return result;
}

/// The case for a value that no pattern fits.
term::Case Lowering::last_resort() {
    Variable* subject = arena_.variable();
    const Term* place = arena_.constant(Value::address(arena_.place));
    const Term* failure =
        in_library()
            ? call_library("Runtime", "unfit", {arena_.use(subject)})
            : raise(call_library("Runtime", "match_failure", {place, arena_.use(subject)}));
    return {arena_.bind(subject), nullptr, failure};
}

const Term* Lowering::match(const Term* subject, std::vector<term::Case> cases) {
    cases.push_back(last_resort());
    return arena_.term(term::Match{subject, std::move(cases)});
}

const Term* Lowering::handle(const Term* exception, std::vector<term::Case> cases) {
    cases.push_back(
        {arena_.any(), nullptr, arena_.term(term::Operation{Op::Reraise, {exception}})});
    return arena_.term(term::Match{exception, std::move(cases)});
}

const Term* Lowering::lower(const ml::Match& choice) {
    const Term* subject = expression(choice.subject);
    std::vector<term::Case> returned = cases(choice.cases, Outcome::Returned);
    std::vector<term::Case> raised = cases(choice.cases, Outcome::Raised);
    if (raised.empty()) return match(subject, std::move(returned));
    Variable* exception = arena_.variable();
    Variable* result = arena_.variable();
    return arena_.term(term::Try{subject, exception,
                                 handle(arena_.use(exception), std::move(raised)), result,
                                 match(arena_.use(result), std::move(returned))});
}

const Term* Lowering::lower(const ml::Try& attempt) {
    const Term* body = expression(attempt.body);
    Variable* exception = arena_.variable();
    const Term* handler = handle(arena_.use(exception), plain_cases(attempt.cases));
    return arena_.term(term::Try{body, exception, handler});
}

std::vector<term::Case> Lowering::plain_cases(const Ref& all) {
    if (!cases(all, Outcome::Raised).empty()) {
        refuse("only a match can have a case for an exception");
    }
    return cases(all, Outcome::Returned);
}

} // namespace quote::script
