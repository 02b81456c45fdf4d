#include "cli/framework/erlang.hpp"
#include "cli/framework/trees.hpp"

namespace quote::cli {
namespace {

/// An Erlang form is let go as soon as it is read, so memory does not grow with the module.
void check_files(Invocation& call) {
    const bool all_read = each_input(call, [&](const Source& source) {
        if (call.language(source.name()) == Language::ocaml) {
            read_ocaml(call, source);
        } else if (!read_erlang(call, source, preprocess_options(call),
                                [](const erlang::ModuleEntry&) {})) {
            call.exit_with(1);
        }
    });
    if (!all_read) call.exit_with(1);
}

const Registration check_command({
    .name = "check",
    .summary = "Check the syntax of source files",
    .description = "Prints nothing if all is well. Every bad file is reported.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {interface_option},
    .shared = {Shared::lang, Shared::ocaml, Shared::otp, Shared::preprocessor},
    .examples = {{"Check files for an older compiler", "quotec check --ocaml 4.13 lib/*.ml"}},
    .run = check_files,
});

} // namespace
} // namespace quote::cli
