#include "cli/framework/command.hpp"
#include "script/script.hpp"

namespace quote::cli {
namespace {

void run(Invocation& call) {
    const std::vector<std::string>& operands = call.operands();
    script::Script script(call.read(operands.front()), call.files(),
                          {.output = &call.output(),
                           .arguments = {operands.begin() + 1, operands.end()},
                           .include_folders = call.include_folders(),
                           .revised = call.has("--revised"),
                           .releases = call.releases(),
                           .width = call.width(),
                           .line_directives = call.line_directives(),
                           .reformat = call.has("--reformat")});
    if (call.has("--check")) return script.abandon();
    int status = script.run().value_or(0);
    if (status == 0) status = script.finish().value_or(0);
    script.abandon();
    call.exit_with(status);
}

const Registration registration({
    .name = "run",
    .summary = "Run a generator script",
    .description =
        "A script is OCaml with quotations of OCaml or Erlang in it. It needs no compiler. What it "
        "prints is the output, and the words after -- are its Sys.argv.\n"
        "A script can do all that an OCaml program can, such as remove files and start programs.",
    .operands = {"SCRIPT [-- ARGUMENT...]", 1, Operands::any},
    .options = {{"--check", "", "Check the script's types, and do not run it"},
                {"-I", "DIR", "Look for the script's modules in DIR too; may be repeated"},
                {"--revised", "", "Read quotations of OCaml in Camlp4's revised syntax"},
                {"--reformat", "", "Lay out all code afresh, even what was read from a file"}},
    .shared = {Shared::outputs, Shared::width, Shared::releases, Shared::line_directives},
    .examples = {{"Print what a script makes of its standard input",
                  "quotec run gen.ml < names.txt"},
                 {"Write a file, and what it depends on",
                  "quotec run gen.ml -o api.erl --depfile api.d -- api.json"}},
    .run = run,
});

} // namespace
} // namespace quote::cli
