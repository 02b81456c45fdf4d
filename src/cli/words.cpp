#include "gen/words/words.hpp"

#include "cli/framework/generated.hpp"

namespace quote::cli {
namespace {

std::vector<Source> read_all(Invocation& call) {
    std::vector<Source> files;
    for (const std::string& path : call.input_paths()) files.push_back(call.read(path));
    return files;
}

void run_words(Invocation& call) {
    if (call.output_language() == Language::ocaml) {
        gen::words::ocaml_module(read_all(call), ParagraphWriter(call));
    } else {
        const std::string module = erlang_module_name(call, "words");
        gen::words::erlang_module(read_all(call), module, ParagraphWriter(call));
    }
}

const Registration words_command({
    .name = "words",
    .summary = "Turn word lists into a module with a function for each",
    .description = "Each function is named after its file, and returns the file's lines in order, "
                   "without blank lines and surrounding spaces.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {{"--module", "NAME", "The Erlang module's name (default: from -o, or words)"}},
    .shared = {Shared::lang, Shared::ocaml, Shared::otp, Shared::width, Shared::output},
    .examples = {{"grammar:adjectives() and grammar:nouns()",
                  "quotec words adjectives.txt nouns.txt --module grammar --lang erlang"},
                 {"Grammar.nouns ()", "quotec words nouns.txt -o grammar.ml"}},
    .run = run_words,
});

} // namespace
} // namespace quote::cli
