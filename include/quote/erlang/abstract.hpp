// Erlang's abstract format: the terms that `epp:parse_file` gives and `compile:forms` takes. A term
// is an Expr that is made of literals, so it can be matched, spliced and printed like any other.
#pragma once

#include <string>

#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/preprocess.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang {

using TermSink = FunctionRef<void(const Expr&)>;

/// Forms give a list. Each line is the one where the node was written, or 0. Macros and directives
/// have no abstract format and are an Error: print such forms and read them with `parse_module`.
QUOTE_API Expr to_abstract(const Form& forms, Version version = {});
QUOTE_API Expr to_abstract(const Expr& expression, Version version = {});
QUOTE_API Expr to_abstract(const Type& type_expression, Version version = {});
/// Nothing for a warning or a `-feature`, which are no part of the code.
QUOTE_API Optional<Expr> to_abstract(const ModuleEntry& entry, Version version = {});

/// Each term is a form or a list of them. Entries for files, warnings and the end are left out.
/// A module that uses `maybe` gains the `-feature` that `version` needs for it.
QUOTE_API Form from_abstract(const Exprs& terms, Version version = {});

/// Each term on a line of its own, for `file:consult`.
QUOTE_API void print_terms(const Exprs& terms, Sink sink);
/// What `binary_to_term` reads.
QUOTE_API std::string to_external(const Expr& term);
/// As `to_external` of a list, whose elements `produce` gives one by one and need not keep.
QUOTE_API std::string to_external_list(FunctionRef<void(TermSink)> produce);
/// Reads what any of these wrote.
QUOTE_API Exprs parse_terms(const Source& source);

} // namespace quote::erlang
