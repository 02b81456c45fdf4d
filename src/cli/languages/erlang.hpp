// What Erlang's own commands, such as `forms` and `dtl`, share with the others.
#pragma once

#include <string>
#include <string_view>

#include "cli/framework/target.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::cli {

const Target& erlang_target();

/// From --otp.
erlang::Version otp_version(const Invocation& call);
/// From --otp, -I and -D. Each file that is included counts as an input of `call`.
erlang::PreprocessOptions preprocess_options(Invocation& call);

/// Preprocesses a module, shows its errors and warnings, and says whether it had no error.
bool read_erlang(Invocation& call, const Source& source, const erlang::PreprocessOptions& options,
                 FunctionRef<void(const erlang::ModuleEntry&)> take);

/// --module, or else the name of the .erl file given to -o, or else `otherwise`.
std::string erlang_module_name(const Invocation& call, std::string_view otherwise);

} // namespace quote::cli
