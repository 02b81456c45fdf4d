// Erlang finds a binary key by comparing it with a map's keys in turn, but one match finds many
// such keys in a single pass. So a loop that reads many fields of its item first copies them to a
// map with atom keys, which are quick to find.
#pragma once

#include <optional>

#include "gen/dtl/translate/variables.hpp"

namespace quote::dtl {

/// A name that the code looks up, and in what.
struct Lookup {
    std::string key;
    erl::Expr container;
};

/// Empty unless the node is a call of `find` or `find_or`.
std::optional<Lookup> as_lookup(const Ref& node);

/// The keys that `code` looks up in `item`, or none if copying them would not pay.
std::set<std::string> fields_to_copy(const Exprs& code, const erl::Expr& item);

/// A function that gives the copy, or else its argument if that lacks one of the binary keys.
erl::FunClause field_copier(std::string_view name, const std::set<std::string>& keys);

/// The code with each lookup in `item` made in `copy`.
Exprs reading_from(const erl::Expr& copy, const erl::Expr& item, Exprs code);

} // namespace quote::dtl
