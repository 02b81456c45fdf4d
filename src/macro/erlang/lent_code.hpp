// The code that one call lends to a macro in Erlang, and the hygiene of what comes back.
#pragma once

#include <span>
#include <vector>

#include "macro/marks.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/version.hpp"

namespace quote::macro {

class LentCode {
public:
    LentCode(Marks& marks, erlang::Version version) : marks_(marks), version_(version) {}

    /// In the abstract format, with the nodes numbered from 1.
    erlang::Exprs lend(std::span<const Ref> arguments);
    /// A tuple with `{Line, Column}` for each number.
    erlang::Expr places() const;
    /// The code for a list of terms. Nodes that were lent are as they were, and the others are
    /// marked as one template's.
    Ref take_back(const Ref& terms, FieldInfo field) const;

private:
    Marks& marks_;
    erlang::Version version_;
    std::vector<Ref> lent_;
};

} // namespace quote::macro
