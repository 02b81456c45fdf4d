// Module expressions, and first-class modules.
#pragma once

#include <vector>

#include "quote/core/function_ref.hpp"
#include "script/lower/part.hpp"

namespace quote::script {

class Modules : Part {
public:
    using Part::Part;

    Lowered module(const Ref& node);
    const Term* lower(const ml::Pack& packed);
    /// A block of those members of `whole` that `members` lets out.
    const Term* pack(const Lowered& whole, const Module& members);
    /// What a recursive module is until it is defined. Its functions raise, until they are patched.
    const Term* stand_in(const Ref& module);

private:
    template <Refused Node>
    [[noreturn]] Lowered lower(const Node&) {
        code_.refuse(refusal<Node>());
    }
    Lowered lower(const ml::AttributedModule& attributed) { return module(attributed.inner); }
    Lowered lower(const ml::TypedModule& typed) { return module(typed.module); }
    Lowered lower(const ml::ModuleIdent& name) { return environment_.of(name.path); }
    Lowered lower(const ml::Structure& structure);
    Lowered lower(const ml::Functor& functor);
    Lowered lower(const ml::ModuleApply& application);
    Lowered lower(const ml::Unpack& packed);

    const Term* block_of(const std::vector<Module::Entry>& entries,
                         FunctionRef<const Term*(const Module::Entry&)> value_of);
    const Term* stand_in(const Module& members, const Term* undefined);
    std::vector<Module::Entry> entries_of(const lowered::Structure& structure);
};

} // namespace quote::script
