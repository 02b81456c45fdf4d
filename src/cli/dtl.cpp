#include <filesystem>

#include "cli/framework/generated.hpp"
#include "cli/languages/erlang.hpp"
#include "gen/dtl/compile.hpp"
#include "gen/dtl/folders.hpp"
#include "gen/dtl/library.hpp"
#include "support/embedded.hpp"

namespace quote::cli {
namespace {

std::string template_module_name(const Invocation& call) {
    const std::string input = call.input_paths()[0];
    if (input == "-" && !call.has("--module") && !call.output_path().ends_with(".erl")) {
        throw UsageError("a template on standard input needs --module or -o NAME.erl");
    }
    return erlang_module_name(call, erlang::to_atom(std::filesystem::path(input).stem().string()));
}

dtl::Library load_library(Invocation& call, const Source& source) {
    return dtl::read_library(source, erlang::parse_module(source, preprocess_options(call)));
}

void run_dtl(Invocation& call) {
    const std::string module = template_module_name(call);
    const Source source = call.read(call.input_paths()[0]);
    dtl::Folders folders(source, call.include_folders());

    dtl::Libraries libraries;
    for (const std::string& path : call.values("--library")) {
        dtl::add_library(libraries.preloaded, load_library(call, call.read(path)));
    }
    libraries.find = [&](const dtl::Reference& library) {
        const dtl::Reference file{library.location, formatted("{}.erl", library.name)};
        return load_library(call, folders.find(dtl::normalized(file, ""), 0));
    };
    const auto find = [&](const dtl::Reference& file, std::size_t skip) {
        return folders.find(file, skip);
    };

    const dtl::Runtime runtime(support::embedded_sources(dtl::Runtime::folder));
    const erlang::Form forms =
        dtl::compile(source, {.module = module,
                              .name = folders.root_name(),
                              .find = find,
                              .runtime = runtime,
                              .libraries = libraries,
                              .choices = call.values("--template"),
                              .character_lists = !call.has("--binary-strings")});
    for (const std::string& path : folders.paths_read()) call.files().note_input(path);
    print_tree(call, forms, erlang::language());
}

const Registration dtl_command({
    .name = "dtl",
    .summary = "Compile a Django template to an Erlang module",
    .description = "The module needs no library. Its render/0, render/1 and render/2 give "
                   "{ok, IoData} or {error, Reason}.\n"
                   "Parents and includes are compiled in. They are sought in each -I folder and "
                   "then beside the template, and nowhere else.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--module", "NAME", "The module's name (default: from -o, or else from FILE)"},
                {"-I", "DIR", "Look for templates and libraries here; may be repeated"},
                {"--library", "FILE", "An Erlang module of filters and tags; may be repeated"},
                {"--template", "NAME", "A template that a variable may name; may be repeated"},
                {"--binary-strings", "", "Take no list in the data for a string"}},
    .shared = {Shared::width, Shared::output},
    .examples = {{"A page and its parents", "quotec dtl page.html -I templates -o page.erl"},
                 {"With filters of your own",
                  "quotec dtl cart.html --library shop.erl -o cart.erl"}},
    .run = run_dtl,
});

} // namespace
} // namespace quote::cli
