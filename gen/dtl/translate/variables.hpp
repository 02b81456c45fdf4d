// The variables of the generated functions. Within a function, each is bound once.
#pragma once

#include <set>

#include "gen/dtl/translate/scope.hpp"

namespace quote::dtl {

using Exprs = std::vector<erl::Expr>;

inline Exprs operator+(Exprs first, const Exprs& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Names the variables of one function.
class Variables {
public:
    /// For a function that this one calls, and that may use these variables under the same names.
    Variables for_callee() const;

    /// `Row`, then `Row2`.
    erl::Expr fresh(std::string_view hint);
    /// Holds the page as far as it is rendered.
    erl::Expr fresh_output();
    /// The variables in `code` that were not made here, in order.
    Exprs free_in(const Exprs& code) const;

private:
    erl::Expr numbered(const std::string& stem);

    std::map<std::string, std::size_t> made_by_stem_;
    std::set<std::string> own_;
};

bool is_variable(const erl::Expr& value);

/// How often each variable occurs in some code.
struct Occurrences {
    explicit Occurrences(const Exprs& code);
    std::size_t count(const erl::Expr& variable) const;

    std::map<std::string, std::size_t> by_name;
};

/// Puts an underscore before each variable that the clause binds and never uses.
erl::FunClause function_clause(std::string_view name, const Exprs& parameters, const Exprs& body);

} // namespace quote::dtl
