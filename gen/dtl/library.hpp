// What templates take from Erlang files: filters, tags and records.
#pragma once

#include "gen/dtl/helpers.hpp"
#include "gen/dtl/syntax/tree.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

/// The filters and tags of an Erlang module: those that its `inventory/1` lists, as in ErlyDTL.
/// Without that, each function that it exports with one or two parameters is both.
Library read_library(const Source& source, const erlang::Form& forms);

/// Adds an entry of an inventory, whose `kind` is filters, tags or block_tags. False if the
/// function is exported with none of the arities that such an entry can have.
bool add_to_library(Library& library, std::string_view kind, const std::string& name,
                    const Callee& function, const std::set<std::size_t>& arities);

void add_records(Records& records, const erlang::Form& forms);

} // namespace quote::dtl
