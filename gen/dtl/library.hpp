// What templates take from Erlang files: filters, tags and records.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "gen/dtl/helpers.hpp"
#include "gen/dtl/syntax/tree.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

/// The filters and tags of an Erlang module: those that its `inventory/1` lists, as in ErlyDTL.
/// Without that, each function that it exports with one or two parameters is both.
Library read_library(const Source& source, const erlang::Form& forms);

enum class EntryKind : std::uint8_t { filter, tag, block_tag };

/// The kind of the entries that `inventory/1` lists for this argument. Throws if there is none.
EntryKind entry_kind(const erlang::Expr& list);

/// False if the function is exported with none of the arities that such an entry can have.
bool add_to_library(Library& library, EntryKind kind, const std::string& name,
                    const Callee& function, const std::set<std::size_t>& arities);

void add_records(Records& records, const erlang::Form& forms);

} // namespace quote::dtl
