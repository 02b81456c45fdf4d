// The help texts, made from the commands' descriptions.
#pragma once

#include <string>
#include <string_view>

#include "cli/framework/command.hpp"

namespace quote::cli {

inline constexpr std::string_view program_summary = "write OCaml and Erlang from quotations";
inline constexpr std::string_view exit_statuses =
    "The exit status is 0 for success, 1 for bad input or a failed write, and 2 for a wrong call.";

std::string_view version();
std::string program_help();
std::string command_help(const Command& command);

/// "quotec variant [FILE] [OPTIONS]"
std::string usage_line(const Command& command);
/// "-o, --output FILE"
std::string option_heading(const Option& option);
/// An option's help, with its choices.
std::string option_text(const Option& option);
/// "a, b or c"
std::string list_choices(const Option& option);

} // namespace quote::cli
