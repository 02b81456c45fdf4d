#include <filesystem>

#include "cli/framework/erlang.hpp"
#include "gen/dtl/compile.hpp"
#include "gen/dtl/folders.hpp"
#include "gen/dtl/library.hpp"

namespace quote::cli {
namespace {

namespace fs = std::filesystem;

/// erlc wants a module to be named as its file is, so the name given to -o comes first.
std::string module_name(const Invocation& call) {
    const std::string input = call.input_paths()[0];
    const fs::path output(call.output_path());
    std::string name;
    if (const auto given = call.value("--module")) {
        name = *given;
    } else if (output.extension() == ".erl") {
        name = output.stem();
    } else if (input != "-") {
        name = erlang::to_atom(fs::path(input).stem().string());
    } else {
        throw UsageError("a template on standard input needs --module or -o NAME.erl");
    }
    if (!erlang::is_module_name(name)) {
        throw UsageError(cat(quote::quoted(name), " cannot be the name of an Erlang module"));
    }
    return name;
}

dtl::Library load_library(Invocation& call, const Source& source) {
    return dtl::read_library(source, erlang::parse_module(source, preprocess_options(call)));
}

void run_dtl(Invocation& call) {
    const std::string module = module_name(call);
    const Source source = call.read(call.input_paths()[0]);
    dtl::Folders folders(source, call.include_folders());

    dtl::Libraries libraries;
    for (const std::string& path : call.values("--library")) {
        dtl::add_library(libraries.preloaded, load_library(call, call.read(path)));
    }
    libraries.find = [&](const dtl::Reference& library) {
        const dtl::Reference file{library.location, cat(library.name, ".erl")};
        return load_library(call, folders.find(dtl::normalized(file, ""), 0));
    };
    const auto find = [&](const dtl::Reference& file, std::size_t skip) {
        return folders.find(file, skip);
    };

    const erlang::Form forms = dtl::compile(source, {module, folders.root_name(), find, libraries});
    for (const std::string& path : folders.paths_read()) call.files().note_input(path);
    erlang::print(forms, call.output(), {.width = static_cast<std::size_t>(call.width())});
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
                {"--library", "FILE", "An Erlang module of filters and tags; may be repeated"}},
    .shared = {Shared::width, Shared::output},
    .examples = {{"A page and its parents", "quotec dtl page.html -I templates -o page.erl"},
                 {"With filters of your own",
                  "quotec dtl cart.html --library shop.erl -o cart.erl"}},
    .run = run_dtl,
});

} // namespace
} // namespace quote::cli
