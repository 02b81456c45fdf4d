// What a file in src/cli needs to describe its command and run it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/outputs.hpp"
#include "quote/core/registry.hpp"

namespace quote::cli {

struct Option {
    /// "--name", "-I" or "-o,--output". The last is the one to ask an Invocation for.
    std::string_view names;
    /// What the help calls its value; empty for a flag. FILE, SCRIPT and DIR are completed.
    std::string_view value = {};
    std::string help = {};
    /// The only values allowed, if any are listed.
    std::vector<std::string_view> choices = {};

    std::string_view key() const { return names.substr(names.find(',') + 1); }
    bool names_a_file() const { return value == "FILE" || value == "SCRIPT"; }
};

/// The options that mean the same in every command that has them.
enum class Shared {
    /// -o, --verify and --depfile.
    output,
    /// The same, for a command that may write files without -o.
    outputs,
    width,
    lang,
    /// The option of each language that picks its release.
    releases,
    /// erlc's -I and -D.
    preprocessor,
    line_directives,
};

struct Operands {
    static constexpr std::size_t any = SIZE_MAX;
    /// As the usage line shows them: "[FILE...]".
    std::string_view usage = {};
    std::size_t least = 0;
    std::size_t most = 0;
};

struct Example {
    std::string_view what;
    std::string_view command;
};

class Invocation;

struct Command {
    std::string_view name;
    /// One line, without a full stop.
    std::string_view summary;
    /// Paragraphs, separated by "\n"; the help wraps them.
    std::string_view description = {};
    Operands operands = {};
    std::vector<Option> options = {};
    std::vector<Shared> shared = {};
    std::vector<Example> examples = {};
    /// Throws Error for bad input and UsageError for a wrong call; then no file is written.
    void (*run)(Invocation&) = nullptr;
};

/// A constant of this type at namespace scope adds a command to the program.
struct Registration {
    explicit Registration(Command command);
};

/// Sorted by name.
const std::vector<Command>& commands();
/// A command's own options, then the shared ones that it takes.
std::vector<Option> all_options(const Command& command);

struct Arguments {
    std::vector<std::string> operands;
    /// By Option::key. A flag has a value for each time it was given.
    std::map<std::string_view, std::vector<std::string>> options;
};

/// One run of a command: its arguments, its inputs and its output.
class Invocation {
public:
    Invocation(const Command& command, Arguments arguments);

    const std::vector<std::string>& operands() const { return arguments_.operands; }
    /// The operands, or just "-" when there are none.
    std::vector<std::string> input_paths() const;

    bool has(std::string_view option) const { return !values(option).empty(); }
    /// The last value that the option was given, if any.
    std::optional<std::string> value(std::string_view option) const;
    const std::vector<std::string>& values(std::string_view option) const;
    /// An option's value as a whole number in a range.
    std::optional<int> number(std::string_view option, int least, int most) const;

    int width() const;
    const Releases& releases() const { return releases_; }
    /// --lang, or else what the name of the file suggests, or else the default.
    const Language& language(std::string_view path) const;
    /// The language to generate, by --lang or the name given to -o.
    const Language& output_language() const { return language(output_path()); }
    const std::vector<std::string>& include_folders() const { return values("-I"); }
    /// As typed: NAME or NAME=VALUE.
    const std::vector<std::string>& definitions() const { return values("-D"); }
    bool line_directives() const { return has("--line-directives"); }
    /// "-" for standard output.
    std::string output_path() const { return value("--output").value_or("-"); }
    /// Refuses --verify and --depfile without -o.
    void require_output_if_needed() const;

    /// Reads each of `input_paths`.
    std::vector<Source> read_inputs();
    Files& files() { return files_; }
    Output& output() { return output_; }

    // These, like `print_message`, take effect `in_turn`, so any job may call them.
    Source read(const std::string& path);
    void note_input(const std::string& path);
    void write(std::string_view text);
    /// Shows an error and carries on. The output is still written, and the exit status is 1.
    void report(const Error& error);
    /// Ends with this status once the command returns. Unless it is 0, -o is not written.
    void exit_with(int status);

    /// Runs the command, commits its output and gives the exit status.
    int run();

private:
    void check_output_options() const;

    const Command& command_;
    Arguments arguments_;
    Releases releases_;
    Files files_;
    Output& output_;
    int exit_status_ = 0;
    bool reported_ = false;
};

/// Writes a line to standard error.
void print_message(std::string_view text);

} // namespace quote::cli
