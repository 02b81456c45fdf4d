// Patterns, and the variables that they bind.
#pragma once

#include <map>
#include <vector>

#include "script/lower/part.hpp"
#include "script/resolve/decisions.hpp"

namespace quote::script {

/// For one pattern, whose alternatives share their variables.
class PatternLowering : Part {
public:
    explicit PatternLowering(Lowering& lowering, bool binds_globals = false)
        : Part(lowering), binds_globals_(binds_globals) {}

    const Pattern* pattern(const Ref& written);
    const Pattern* either(const std::vector<const Ref*>& alternatives);

private:
    template <Refused Node>
    [[noreturn]] const Pattern* lower(const Node&) {
        code_.refuse(refusal<Node>());
    }
    template <Literal Node>
    const Pattern* lower(const Node& literal);
    const Pattern* lower(const OneOf<ml::Any, ml::Unit> auto&) { return code_.any(); }
    const Pattern* lower(const ml::TypedPatt& typed) { return pattern(typed.pattern); }
    const Pattern* lower(const ml::AttributedPatt& attributed) { return pattern(attributed.inner); }
    const Pattern* lower(const ml::OpenPatt& open) { return pattern(open.pattern); }
    const Pattern* lower(const ml::Var& variable);
    const Pattern* lower(const ml::Alias& alias);
    const Pattern* lower(const ml::UnpackPatt& packed);
    const Pattern* lower(const ml::Interval& interval);
    const Pattern* lower(const ml::ConstructPatt& construct);
    const Pattern* lower(const ml::TaggedPatt& tagged);
    const Pattern* lower(const ml::TagsPatt& type);
    const Pattern* lower(const ml::ConsPatt& cons);
    const Pattern* lower(const ml::ListPatt& list);
    const Pattern* lower(const ml::ArrayPatt& array);
    const Pattern* lower(const ml::TuplePatt& tuple);
    const Pattern* lower(const ml::LabelledTuplePatt& tuple);
    const Pattern* lower(const ml::RecordPatt& record);
    const Pattern* lower(const ml::LazyPatt& lazy);
    const Pattern* quotation(const ReadQuotation& read);

    Patterns patterns(std::span<const Ref> nodes);
    Variable* capture(const Ref& binder);
    const Pattern* constructed(const ChosenConstructor& chosen, Patterns parts);
    const Pattern* list_pattern(const Patterns& elements, const Pattern* tail);
    /// Matches what `compute` makes of the value.
    const Pattern* through(FunctionRef<const Term*(const Term*)> compute, const Pattern* inner);

    bool binds_globals_;
    std::map<const Path*, Variable*> variables_;
};

} // namespace quote::script
