#include "gen/tags/tags.hpp"

#include <filesystem>

#include "cli/framework/target.hpp"
#include "cli/framework/trees.hpp"
#include "support/parallel.hpp"

namespace quote::cli {
namespace {

namespace fs = std::filesystem;
using namespace gen::tags;

std::string path_from_output(const Invocation& call, std::string_view input) {
    const fs::path folder = fs::path(call.output_path()).parent_path();
    if (folder.empty() || fs::path(input).is_absolute() || folder == "/dev")
        return std::string(input);
    return fs::proximate(input, folder).string();
}

void run_tags(Invocation& call) {
    const bool named_for_vim = fs::path(call.output_path()).filename() == "tags";
    const bool is_ctags =
        call.value("--format").value_or(named_for_vim ? "ctags" : "etags") == "ctags";
    std::string rows;
    each_input(call, [&](const Source& source) {
        std::string path = path_from_output(call, source.name());
        check_path(path);
        const TaggedFile file{std::move(path),
                              target_of(call.language(source.name())).tags(call, source)};
        if (!is_ctags) return call.write(etags_section(file));
        support::in_turn(ctags_rows(file), [&rows](std::string_view more) { rows += more; });
    });
    if (is_ctags) write_ctags(rows, call.output());
}

const Registration tags_command({
    .name = "tags",
    .summary = "Write an editor's tags file",
    .description = "In OCaml it lists values, types, constructors, fields, exceptions, modules, "
                   "classes and methods; in Erlang functions, records, types and macros.\n"
                   "A bad file is reported, the others are still tagged, and the exit status is 1.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {{"--format",
                 "FORMAT",
                 "etags for Emacs, or ctags for Vim (default: ctags with -o tags, else etags)",
                 {"etags", "ctags"}},
                interface_option},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor, Shared::output},
    .examples = {{"For Emacs", "quotec tags lib/*.ml -o TAGS"},
                 {"For Vim", "quotec tags src/*.erl --format ctags -o tags"}},
    .run = run_tags,
});

} // namespace
} // namespace quote::cli
