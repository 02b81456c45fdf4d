#pragma once

#include <span>

#include "cli/framework/command.hpp"

namespace quote::cli {

/// Reads the words that follow a command's name. Throws UsageError.
Arguments parse_arguments(const Command& command, std::span<char* const> words);

} // namespace quote::cli
