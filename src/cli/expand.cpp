#include "cli/framework/target.hpp"
#include "cli/framework/trees.hpp"

namespace quote::cli {
namespace {

macro::Settings macro_settings(const Invocation& call) {
    macro::Settings settings{.scripts = call.values("--macros"),
                             .include_folders = call.include_folders(),
                             .definitions = call.definitions(),
                             .trace = call.has("--trace"),
                             .show = print_message,
                             .releases = call.releases(),
                             .width = static_cast<std::size_t>(call.width()),
                             .line_directives = !call.has("--no-line-directives")};
    if (const auto depth = call.number("--max-depth", 1, 1'000'000)) {
        settings.max_depth = static_cast<std::size_t>(*depth);
    }
    if (const auto seconds = call.number("--time-limit", 1, 86'400)) {
        settings.time_limit = std::chrono::seconds(*seconds);
    }
    return settings;
}

void run_expand(Invocation& call) {
    const macro::Settings settings = macro_settings(call);
    const std::string path = call.input_paths()[0];
    target_of(call.language(path)).expand(call, call.read(path), settings);
}

const Registration expand_command({
    .name = "expand",
    .summary = "Expand the compile-time macros in an OCaml or Erlang file",
    .description =
        "In OCaml, [%name ...], [%%name ...] and let%name call the function of that name in a "
        "--macros script, and [@@deriving name] calls derive_name. Other names are left alone.\n"
        "In Erlang, -macro({M, F, Args}) expands to forms, and M:F(...) expands in place if "
        "-macro_modules lists M. The module is the script M.ml, or M.erl, whose functions return "
        "source text and run on erl. It is found beside the file or on -I.\n"
        "Macros are programs, and can do all that a program can.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--macros", "SCRIPT", "Take macros from this script; may be repeated"},
                {"--trace", "", "Show each expansion on standard error"},
                {"--max-depth", "N", "Let results lead to further calls N times (default: 1000)"},
                {"--time-limit", "SECONDS", "The time that one call may take (default: 10)"},
                {"--no-line-directives", "", "Lay the output out for reading, not for compilers"},
                interface_option},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor, Shared::width, Shared::output},
    .examples = {{"As OCaml's preprocessor",
                  "ocamlc -pp 'quotec expand --macros macros.ml' main.ml"},
                 {"Before erlc", "quotec expand src/server.erl -o gen/server.erl"}},
    .run = run_expand,
});

} // namespace
} // namespace quote::cli
