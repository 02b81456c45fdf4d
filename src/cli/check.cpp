#include "cli/framework/trees.hpp"

namespace quote::cli {
namespace {

const Registration check_command({
    .name = "check",
    .summary = "Check the syntax of source files",
    .description = "Prints nothing if all is well. Every bad file is reported.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {interface_option},
    .shared = {Shared::lang, Shared::ocaml, Shared::otp, Shared::preprocessor},
    .examples = {{"Check files for an older compiler", "quotec check --ocaml 4.13 lib/*.ml"}},
    .run = [](Invocation& call) { each_tree(call, [](const Ref&, Language) {}); },
});

} // namespace
} // namespace quote::cli
