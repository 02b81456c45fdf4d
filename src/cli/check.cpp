#include "cli/framework/target.hpp"
#include "cli/framework/trees.hpp"

namespace quote::cli {
namespace {

void check_files(Invocation& call) {
    const bool all_read = each_input(call, [&](const Source& source) {
        target_of(call.language(source.name())).check(call, source);
    });
    if (!all_read) call.exit_with(1);
}

const Registration check_command({
    .name = "check",
    .summary = "Check the syntax of source files",
    .description = "Prints nothing if all is well. Every bad file is reported.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {interface_option},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor},
    .examples = {{"Check files for an older compiler", "quotec check --ocaml 4.13 lib/*.ml"}},
    .run = check_files,
});

} // namespace
} // namespace quote::cli
