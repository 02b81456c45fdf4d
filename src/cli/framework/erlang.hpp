// How the commands read an Erlang module.
#pragma once

#include <optional>

#include "cli/framework/command.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::cli {

/// From --otp, -I and -D. Each file that is included counts as an input of `call`.
erlang::PreprocessOptions preprocess_options(Invocation& call);

/// Preprocesses a module, shows its errors and warnings, and says whether it had no error.
bool read_erlang(Invocation& call, const Source& source, const erlang::PreprocessOptions& options,
                 FunctionRef<void(const erlang::ModuleEntry&)> take);

/// The forms of a module; or after an error nothing, and then -o is not written.
std::optional<erlang::Form> read_erlang(Invocation& call, const Source& source,
                                        const erlang::PreprocessOptions& options);

} // namespace quote::cli
