#include <algorithm>
#include <sstream>

#include "cli/framework/target.hpp"
#include "cli/framework/trees.hpp"
#include "cli/languages/erlang.hpp"
#include "macro/erlang/transform.hpp"
#include "macro/script_macros.hpp"
#include "quote/detail/syntax/layout.hpp"

namespace quote::cli {
namespace {

std::vector<std::string> derivers(const Invocation& call) {
    const auto& known = macro::shipped_derivers;
    std::vector<std::string> names;
    for (const std::string& value : call.values("--derive")) {
        std::istringstream list(value);
        for (std::string name; std::getline(list, name, ',');) {
            if (std::ranges::count(known, names.emplace_back(trim(name))) != 0) continue;
            throw UsageError(formatted("--derive takes show, eq, ord, yojson and string, not {}{}",
                                       quote::quoted(name), did_you_mean(name, known)));
        }
    }
    return names;
}

/// Unless one is chosen, that of the compiler that will read the output, or the nearest known.
Releases releases_for(const Invocation& call, const Target& target) {
    Releases releases = call.releases();
    if (call.has(target.release_option) || target.installed_release == nullptr) return releases;
    if (const std::optional<int> installed = target.installed_release()) {
        const Release* nearest = &target.language.releases.front();
        for (const Release& release : target.language.releases) {
            if (release.number <= *installed) nearest = &release;
        }
        releases.choose(target.language, nearest->name);
    }
    return releases;
}

macro::Settings macro_settings(const Invocation& call, const Target& target) {
    macro::Settings settings{.scripts = call.values("--macros"),
                             .derivers = derivers(call),
                             .include_folders = call.include_folders(),
                             .definitions = call.definitions(),
                             .trace = call.has("--trace"),
                             .show = print_message,
                             .releases = releases_for(call, target),
                             .width = static_cast<std::size_t>(call.width())};
    if (const auto depth = call.number("--max-depth", 1, 1'000'000)) {
        settings.max_depth = static_cast<std::size_t>(*depth);
    }
    if (const auto seconds = call.number("--time-limit", 1, 86'400)) {
        settings.time_limit = std::chrono::seconds(*seconds);
    }
    return settings;
}

void run_expand(Invocation& call) {
    const std::string path = call.input_paths()[0];
    const Target& target = target_of(call.language(path));
    const macro::Settings settings = macro_settings(call, target);
    // It is never freed, which would take as long as to print it.
    static const auto& expanded =
        *new macro::Expanded(target.expand(call, call.read(path), settings));
    if (!expanded.faults.empty() && !call.has("--embed-errors")) {
        for (const Error& fault : expanded.faults) call.report(fault);
        return call.exit_with(1);
    }
    if (!expanded.tree) return;
    // Each line that is broken for a reader would need a directive for the compiler.
    const bool has_directives = !call.has("--no-line-directives");
    const std::size_t width =
        has_directives && !call.has("--width") ? quote::detail::Layout::unbounded : settings.width;
    target.language.print(expanded.tree, call.output(),
                          {.release = settings.releases.of(target.language),
                           .width = width,
                           .line_directives = has_directives});
}

const Option trace_option{"--trace", "", "Show each expansion on standard error"};
const Option max_depth_option{"--max-depth", "N",
                              "Let results lead to further calls N times (default: 1000)"};
const Option time_limit_option{"--time-limit", "SECONDS",
                               "The time that one call may take (default: 10)"};

const Registration expand_command({
    .name = "expand",
    .summary = "Expand the compile-time macros in an OCaml or Erlang file",
    .description =
        "In OCaml, [%name ...], [%%name ...] and let%name call the function of that name in a "
        "--macros script, [@name] calls attribute_name, and [@@deriving name] calls derive_name. "
        "Other names are left alone.\n"
        "In Erlang, -macro({M, F, Args}) expands to forms, and M:F(...) expands in place if "
        "-macro_modules lists M. The module is the script M.ml, or M.erl, whose functions run on "
        "erl. It is found beside the file or on -I.\n"
        "Macros are programs, and can do all that a program can.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--macros", "SCRIPT", "Take macros from this script; may be repeated"},
                {"--derive", "NAMES", "Turn on shipped derivers: show,eq,ord,yojson,string"},
                {"--embed-errors", "", "Put errors into the output and succeed, for editors"},
                trace_option,
                max_depth_option,
                time_limit_option,
                {"--no-line-directives", "", "Lay the output out for reading, not for compilers"},
                interface_option},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor, Shared::width, Shared::output},
    .examples = {{"As OCaml's preprocessor",
                  "ocamlc -pp 'quotec expand --macros macros.ml' main.ml"},
                 {"With derivers", "ocamlc -pp 'quotec expand --derive show,eq' main.ml"},
                 {"Before erlc", "quotec expand src/server.erl -o gen/server.erl"}},
    .run = run_expand,
});

void run_transform(Invocation& call) {
    const macro::Transformed transformed =
        macro::transform_forms(Source::read_bytes(call.input_paths()[0]),
                               macro_settings(call, erlang_target()), call.files());
    for (const Error& fault : transformed.faults) call.report(fault);
    if (!transformed.faults.empty()) return call.exit_with(1);
    call.write(transformed.reply);
}

const Registration transform_command({
    .name = "transform",
    .summary = "Expand macros for the parse transform quote_transform",
    .description = "The OTP application runs this command, and speaks to it in Erlang's external "
                   "term format. To expand a source file, use expand.",
    .operands = {"[FILE]", 0, 1},
    .options = {trace_option, max_depth_option, time_limit_option, release_option(erlang_target())},
    .shared = {Shared::preprocessor, Shared::output},
    .examples = {{"As quote_transform runs it", "quotec transform request.etf -o reply.etf"}},
    .run = run_transform,
});

} // namespace
} // namespace quote::cli
