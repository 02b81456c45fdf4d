
#include "cli/framework/target.hpp"

namespace quote::cli {
namespace {

void run_variant(Invocation& call) {
    target_of(call.output_language()).variant(call, call.value("--name").value_or("t"));
}

const Registration variant_command({
    .name = "variant",
    .summary = "Turn names into a type with to_string and of_string",
    .description =
        "Reads names, one a line, and prints a type with one constructor for each, the list all, "
        "and conversions to and from text.\n"
        "to_string gives back a name as it was typed, and its constructor is derived from it. A "
        "line `Name = text` sets both.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--name", "NAME", "The type's name (default: t)"},
                {"--interface", "", "Print the .mli; the default when -o names one"},
                {"--module", "NAME", "The Erlang module's name (default: from -o, or variant)"}},
    .shared = {Shared::lang, Shared::releases, Shared::width, Shared::output},
    .examples = {{"An OCaml type", "printf 'Foo\\nBar\\nBaz\\n' | quotec variant"},
                 {"Its interface", "quotec variant colours.txt --name colour -o colour.mli"},
                 {"An Erlang module", "quotec variant colours.txt --lang erlang --module colour"}},
    .run = run_variant,
});

} // namespace
} // namespace quote::cli
