// Expands the macros of a file, and prints the result. A failure is a quote::Error at the call.
#pragma once

#include "macro/settings.hpp"
#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "support/files.hpp"

namespace quote::macro {

/// `forms` are those of `source`, after the preprocessor.
void expand_erlang(const Source& source, const Ref& forms, const Settings& settings,
                   support::Files& files, Sink sink);

/// `items` are those of `source`, which may be an interface.
void expand_ocaml(const Source& source, const Ref& items, bool is_interface,
                  const Settings& settings, support::Files& files, Sink sink);

} // namespace quote::macro
