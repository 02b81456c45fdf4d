#include "macro/erlang/vm.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "macro/erlang/lent_code.hpp"
#include "quote/core/text.hpp"
#include "quote/erlang.hpp"
#include "quote/erlang/abstract.hpp"
#include "support/embedded.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;

/// For starting the VM and for compiling, which a short limit on macros should not cut off.
constexpr std::chrono::seconds setup_limit{60};
/// The VM reports a macro that overruns. This much later, it is the VM that is stuck.
constexpr std::chrono::seconds grace{5};

/// Compiles the forms in the first packet, and hands over to them.
constexpr const char* bootstrap = R"(
    Port = open_port({fd, 3, 3}, [{packet, 4}, binary, eof]),
    Forms = receive {Port, {data, Bytes}} -> binary_to_term(Bytes); {Port, eof} -> halt() end,
    {ok, Host, Beam} = compile:noenv_forms(Forms, [report_errors, no_copt, no_ssa_opt, no_postopt]),
    code:load_binary(Host, "quote_macro_host.erl", Beam),
    port_command(Port, <<>>),
    Host:serve(Port).)";

std::vector<std::string> erl_arguments() {
    return {"-noshell", "+Bi", "-boot", "no_dot_erlang", "-env", "ERL_CRASH_DUMP_SECONDS", "0",
            // An idle scheduler would spin, and take the processor from the rest of a build.
            "+sbwt", "none", "+sbwtdcpu", "none", "+sbwtdio", "none", "-eval", bootstrap};
}

std::string host_forms() {
    const Source host(
        "quote_macro_host.erl",
        std::string(support::embedded("src/macro/erlang/quote_macro_host.erl").value()));
    return erlang::to_external(erlang::to_abstract(erlang::parse_module(host)));
}

erlang::Exprs binaries(const std::vector<std::string>& texts) {
    erlang::Exprs all;
    for (const std::string& text : texts) all += erlang::expr<"$bin:text$">("text"_h = text);
    return all;
}

/// Relative if it is in the working folder, as the user would write it.
std::string shown_path(const std::string& absolute) {
    const auto path = std::filesystem::path(absolute).lexically_normal();
    const auto relative = path.lexically_relative(std::filesystem::current_path());
    return relative.empty() || *relative.begin() == ".." ? path.string() : relative.string();
}

std::size_t start_of_line(const Source& source, std::size_t line) {
    std::size_t low = source.start();
    for (std::size_t high = source.text().size(); low < high;) {
        const std::size_t middle = std::midpoint(low, high);
        if (source.line(middle) < line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace

Vm::Vm(const std::vector<std::string>& folders, Marks& marks, const Settings& settings,
       Files& files)
    : marks_(marks), settings_(settings), files_(files), process_(erl_arguments()) {
    process_.ask(host_forms(), setup_limit);
    ask(erlang::expr<"{setup, [$list:folders$], [$list:definitions$]}">(
            "folders"_h = binaries(folders), "definitions"_h = binaries(settings.definitions)),
        setup_limit);
}

Macros Vm::load(const std::string& module, const std::string& path) {
    files_.note_input(path);
    const auto limit = std::max(setup_limit, settings_.time_limit);
    const std::vector<std::string> fields =
        ask(erlang::expr<"{load, $atom:module$, $bin:path$, $int:limit$}">(
                "module"_h = module, "path"_h = std::filesystem::absolute(path).string(),
                "limit"_h = limit.count()),
            limit);
    Macros macros;
    for (std::size_t i = 0; i + 4 < fields.size(); i += 5) {
        const std::string& function = fields[i];
        const bool takes_terms = fields[i + 4] == "terms";
        const auto run = [=, this](std::span<const Ref> arguments, FieldInfo field) {
            return takes_terms ? call(module, function, arguments, field)
                               : call_with_trees(module, function, arguments, field);
        };
        macros.emplace(function,
                       Macro{formatted("{}:{}", module, function), std::stoul(fields[i + 1]),
                             place(fields[i + 2], fields[i + 3]), takes_terms, run});
    }
    return macros;
}

void Vm::finish() {
    for (const std::string& path : ask(erlang::expr<"reads">(), setup_limit)) {
        files_.note_input(shown_path(path));
    }
}

Ref Vm::call(const std::string& module, const std::string& function, std::span<const Ref> arguments,
             FieldInfo field) {
    std::vector<std::string> reply =
        ask(erlang::expr<"{call, $atom:module$, $atom:function$, [$list:terms$], $int:limit$}">(
                "module"_h = module, "function"_h = function,
                "terms"_h = detail::unchecked<erlang::Exprs>(copy_run(arguments)),
                "limit"_h = settings_.time_limit.count()),
            settings_.time_limit);
    const Source text(formatted("<text from {}:{}>", module, function), std::move(reply.at(0)));
    const bool wants_forms = field.sort == erlang::Form::field.sort;
    try {
        return erlang::parse(wants_forms ? "erl.form" : "erl.exprs", Location(text),
                             {{settings_.releases.of(erlang::language())}});
    } catch (const Error& error) {
        throw Error(error.location(), formatted("its text does not parse: {}", error.message()));
    }
}

Ref Vm::call_with_trees(const std::string& module, const std::string& function,
                        std::span<const Ref> arguments, FieldInfo field) {
    LentCode code(marks_, {settings_.releases.of(erlang::language())});
    const erlang::Exprs trees = code.lend(arguments);
    std::vector<std::string> reply =
        ask(erlang::expr<"{call_with_trees, $atom:module$, $atom:function$, [$list:trees$], "
                         "$bin:file$, $places$, $int:limit$}">(
                "module"_h = module, "function"_h = function, "trees"_h = trees,
                "file"_h = std::string(marks_.site().file()), "places"_h = code.places(),
                "limit"_h = settings_.time_limit.count()),
            settings_.time_limit);
    const Source bytes(formatted("what {}:{} returned", module, function), std::move(reply.at(0)));
    return code.take_back(erlang::parse_terms(bytes).front(), field);
}

std::vector<std::string> Vm::ask(const erlang::Expr& request, std::chrono::seconds limit) {
    std::vector<std::string> fields = process_.ask(erlang::to_external(request), limit + grace);
    if (fields.at(0) == "ok") {
        fields.erase(fields.begin());
        return fields;
    }
    // After the status and the message come a file and a line for each frame, innermost first.
    std::vector<Location> frames;
    for (std::size_t i = 2; i + 1 < fields.size(); i += 2) {
        frames.push_back(place(fields[i], fields[i + 1]));
    }
    Error error(frames.empty() ? Location() : frames.front(), fields.at(1));
    for (std::size_t i = 1; i < frames.size(); ++i) error.note(frames[i], "called from here");
    throw Error(error);
}

/// The code on a line. Nowhere if the file cannot be found, as after a `-file` attribute.
Location Vm::place(const std::string& file, const std::string& line) {
    const auto [entry, is_new] = sources_.try_emplace(file);
    if (is_new) entry->second = erlang::read_if_file(shown_path(file));
    const Source& source = entry->second;
    if (!source) return {};

    const std::size_t line_start = start_of_line(source, std::stoul(line));
    const std::size_t begin =
        std::min(source.text().find_first_not_of(" \t", line_start), source.text().size());
    return {source, begin, begin};
}

} // namespace quote::macro
