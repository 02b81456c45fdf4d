
#include "cli/framework/target.hpp"

namespace quote::cli {
namespace {

void run_words(Invocation& call) { target_of(call.output_language()).words(call); }

const Registration words_command({
    .name = "words",
    .summary = "Turn word lists into a module with a function for each",
    .description = "Each function is named after its file, and returns the file's lines in order, "
                   "without blank lines and surrounding spaces.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {{"--module", "NAME", "The Erlang module's name (default: from -o, or words)"}},
    .shared = {Shared::lang, Shared::releases, Shared::width, Shared::output},
    .examples = {{"grammar:adjectives() and grammar:nouns()",
                  "quotec words adjectives.txt nouns.txt --module grammar --lang erlang"},
                 {"Grammar.nouns ()", "quotec words nouns.txt -o grammar.ml"}},
    .run = run_words,
});

} // namespace
} // namespace quote::cli
