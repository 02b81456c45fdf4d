#include "cli/framework/command.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>

#include "cli/framework/target.hpp"
#include "quote/core/text.hpp"
#include "support/parallel.hpp"

namespace quote::cli {
namespace {

constexpr int default_width = 80;
constexpr int widest = 1'000'000;

std::vector<Command>& registry() {
    static std::vector<Command> all;
    return all;
}

Option language_option() {
    Option option{.names = "--lang",
                  .value = "LANGUAGE",
                  .help = formatted("The language, if the file's name does not tell (default: {})",
                                    default_language().key)};
    for (const Language* language : all_languages()) option.choices.push_back(language->key);
    return option;
}

std::vector<Option> release_options() {
    std::vector<Option> options;
    for (const Language* language : all_languages()) {
        options.push_back(release_option(target_of(*language)));
    }
    return options;
}

std::vector<Option> shared_options(Shared kind) {
    switch (kind) {
        case Shared::output:
        case Shared::outputs:
            return {{"-o,--output", "FILE", "Replace FILE atomically, and only if it changes"},
                    {"--verify", "", "Write nothing, and fail if the output file is out of date"},
                    {"--depfile", "FILE", "List the files that were read, for make or ninja"},
                    {"--absolute-paths", "", "Name the depfile's inputs by their absolute paths"}};
        case Shared::width: return {{"--width", "N", "Break lines at N columns (default: 80)"}};
        case Shared::lang: return {language_option()};
        case Shared::releases: return release_options();
        case Shared::preprocessor:
            return {{"-I", "DIR", "Look for included files in DIR too; may be repeated"},
                    {"-D", "NAME[=VALUE]", "Define an Erlang macro; may be repeated"}};
        case Shared::line_directives:
            return {
                {"--line-directives", "", "Make compilers report errors at the source's lines"}};
    }
    return {};
}

} // namespace

Registration::Registration(Command command) {
    const auto place = std::ranges::upper_bound(registry(), command.name, {}, &Command::name);
    registry().insert(place, std::move(command));
}

const std::vector<Command>& commands() { return registry(); }

std::vector<Option> all_options(const Command& command) {
    std::vector<Option> options = command.options;
    for (const Shared kind : command.shared) {
        for (Option& option : shared_options(kind)) options.push_back(std::move(option));
    }
    options.push_back({"-h,--help", "", "Show this help"});
    return options;
}

void print_message(std::string_view text) {
    support::in_turn(formatted("{}\n", text), [](std::string_view line) {
        std::fwrite(line.data(), 1, line.size(), stderr);
    });
}

Invocation::Invocation(const Command& command, Arguments arguments)
    : command_(command),
      arguments_(std::move(arguments)),
      files_(has("--verify") ? Files::Mode::verify : Files::Mode::replace),
      output_(files_.open(output_path())) {
    for (const Language* each : all_languages()) {
        if (const auto name = value(target_of(*each).release_option))
            releases_.choose(*each, *name);
    }
}

std::vector<std::string> Invocation::input_paths() const {
    return operands().empty() ? std::vector<std::string>{"-"} : operands();
}

const std::vector<std::string>& Invocation::values(std::string_view option) const {
    static const std::vector<std::string> none;
    const auto found = arguments_.options.find(option);
    return found == arguments_.options.end() ? none : found->second;
}

std::optional<std::string> Invocation::value(std::string_view option) const {
    if (!has(option)) return std::nullopt;
    return values(option).back();
}

std::optional<int> Invocation::number(std::string_view option, int least, int most) const {
    const auto text = value(option);
    if (!text) return std::nullopt;
    int result = 0;
    const char* const end = text->data() + text->size();
    const auto [stop, problem] = std::from_chars(text->data(), end, result);
    if (problem != std::errc() || stop != end || result < least || result > most) {
        throw UsageError(formatted("{} takes a whole number from {} to {}, not {}", option, least,
                                   most, quote::quoted(*text)));
    }
    return result;
}

int Invocation::width() const { return number("--width", 1, widest).value_or(default_width); }

const Language& Invocation::language(std::string_view path) const {
    const auto key = value("--lang");
    return key ? *find_language(*key) : language_of_file(path);
}

std::vector<Source> Invocation::read_inputs() {
    std::vector<Source> sources;
    for (const std::string& path : input_paths()) sources.push_back(read(path));
    return sources;
}

void Invocation::report(const Error& error) {
    print_message(error.location() ? error.what() : formatted("quotec: {}", error.what()));
    support::in_turn([this] { reported_ = true; });
}

Source Invocation::read(const std::string& path) {
    note_input(path);
    return Source::read(path);
}

void Invocation::note_input(const std::string& path) {
    support::in_turn([this, path] { files_.note_input(path); });
}

void Invocation::write(std::string_view text) {
    support::in_turn(text, [this](std::string_view kept) { output_.write(kept); });
}

void Invocation::exit_with(int status) {
    support::in_turn([this, status] { exit_status_ = status; });
}

void Invocation::check_output_options() const {
    for (const std::string_view option : {"--output", "--depfile"}) {
        if (value(option) == "") throw UsageError(formatted("{} needs the name of a file", option));
    }
    if (std::ranges::count(command_.shared, Shared::output) > 0) require_output_if_needed();
}

void Invocation::require_output_if_needed() const {
    if (output_path() != "-") return;
    for (const std::string_view option : {"--verify", "--depfile"}) {
        if (has(option))
            throw UsageError(formatted("{} needs an output file: add -o FILE", option));
    }
}

int Invocation::run() {
    check_output_options();
    width(); // A wrong call is refused before any input is read.
    try {
        command_.run(*this);
        if (exit_status_ != 0) {
            output_.flush();
            return exit_status_;
        }
        if (const auto depfile = value("--depfile")) {
            files_.write_depfile(*depfile, has("--absolute-paths"));
        }
    } catch (const Error& error) {
        // What reached a stream before the error stays ahead of its message.
        try {
            output_.flush();
        } catch (const std::exception&) { // The first error stands.
        }
        report(error);
        return 1;
    }
    files_.commit();
    return reported_ ? 1 : 0;
}

} // namespace quote::cli
