// The compiler as the module quote_dtl uses it. Its templates and libraries are in a running VM,
// so all of them come as terms, and the compiler asks for whatever it turns out to need.
//
// A request is a list, in Erlang's external format, of these. Names in capitals are binaries.
//
//     {module, M}                     {runtime, M}               runtime_only
//     {template, NAME, TEXT}          {folder, NAME}             {folder_tag, Tag, NAME}
//     {file, NAME, PATH, TEXT}        {unreadable, NAME, WHY}    {template_tag, Tag, NAME}
//     {library, L}                    {preload, L}
//     {library, L, Kind, Name, Module, Function, Arity}
//     {field, Record, Name}           {default, Name, Term}      {constant, Name, Term}
//     {auto_escape, Boolean}          {reader, Term}
//     {lists_0_based, Setting}        {tuples_0_based, Setting}
//     translates                      {translation, TEXT, CONTEXT, #{Locale => TEXT}}
//
// The answer is the module, or else `-needs(List).` with `{file, NAME}`, `{library, L, IsShipped}`
// and `{translation, TEXT, CONTEXT}`.
#pragma once

#include "gen/dtl/compile.hpp"

namespace quote::dtl {

/// Gives the request's records to `runtime`.
Compiled answer(const Source& request, Runtime& runtime, const Dialect& dialect);

} // namespace quote::dtl
