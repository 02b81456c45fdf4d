#include "cli/framework/help.hpp"

#include <algorithm>

#include "quote/core/text.hpp"

namespace quote::cli {
namespace {

constexpr std::size_t help_width = 80;

/// Fills lines with `text`: the first begins with `label`, and the others are indented to match.
std::string wrap(std::string_view text, std::string label = "", std::size_t margin = 0) {
    std::string lines;
    std::string line = std::move(label);
    const auto end_line = [&] {
        lines += formatted("{}\n", line);
        line.assign(margin, ' ');
    };
    if (line.size() > margin) end_line();
    line.resize(margin, ' ');
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \n"));
        if (line.size() > margin && line.size() + 1 + word.size() > help_width) end_line();
        line += formatted("{}{}", line.size() > margin ? " " : "", word);
        if (byte_at(text, word.size()) == '\n') {
            end_line();
            lines += '\n';
        }
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    end_line();
    return lines;
}

} // namespace

std::string_view version() { return QUOTE_VERSION; }

std::string usage_line(const Command& command) {
    const std::string_view operands = command.operands.usage;
    return formatted("quotec {} [OPTIONS]{}{}", command.name, operands.empty() ? "" : " ",
                     operands);
}

std::string option_heading(const Option& option) {
    std::string heading(option.names);
    if (const auto comma = heading.find(','); comma != std::string::npos) {
        heading.insert(comma + 1, " ");
    }
    return option.value.empty() ? heading : formatted("{} {}", heading, option.value);
}

std::string list_choices(const Option& option) {
    std::string list;
    for (const std::string_view choice : option.choices) {
        if (!list.empty()) list += choice == option.choices.back() ? " or " : ", ";
        list += choice;
    }
    return list;
}

std::string option_text(const Option& option) {
    if (option.choices.empty()) return option.help;
    return formatted("{}. {} is {}", option.help, option.value, list_choices(option));
}

std::string program_help() {
    constexpr std::size_t margin = 15;
    std::string help =
        formatted("quotec: {}\n\nUsage: quotec COMMAND [OPTIONS] [ARGUMENTS]\n\nCommands:\n",
                  program_summary);
    for (const Command& command : commands()) {
        help += wrap(command.summary, formatted("  {}", command.name), margin);
    }
    help +=
        "\nOptions:\n"
        "  -h, --help   Show this help; after a command, show that command's\n"
        "  --version    Show the version\n"
        "\nExamples:\n"
        "  printf 'Foo\\nBar\\nBaz\\n' | quotec variant\n"
        "  quotec run gen.ml -o generated.ml\n\n";
    return help + wrap(exit_statuses);
}

std::string command_help(const Command& command) {
    constexpr std::size_t margin = 24;
    std::string help =
        formatted("{}\nUsage: {}\n", wrap(formatted("{}.", command.summary)), usage_line(command));
    if (!command.description.empty()) help += formatted("\n{}", wrap(command.description));
    help += "\nOptions:\n";
    for (const Option& option : all_options(command)) {
        help += wrap(option_text(option), formatted("  {} ", option_heading(option)), margin);
    }
    if (!command.examples.empty()) help += "\nExamples:\n";
    for (const Example& example : command.examples) {
        help += formatted("  # {}\n  {}\n", example.what, example.command);
    }
    return help;
}

} // namespace quote::cli
