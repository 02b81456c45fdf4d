// The only file that includes CLI11, which is slow to compile.
#include "cli/framework/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/framework/help.hpp"
#include "quote/core/text.hpp"

namespace quote::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const std::string names(option.names);
    if (option.value.empty()) {
        parser.add_flag(names)->disable_flag_override();
    } else {
        parser.add_option(names)
            ->type_name(std::string(option.value))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

void check_choice(const Option& option, const std::string& value) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) != 0) return;
    throw UsageError(
        formatted("{} takes {}, not {}", option.key(), list_choices(option), quote::quoted(value)));
}

/// "-" and text such as "-1" are operands.
void refuse_unknown_option(const std::string& word, const std::vector<Option>& known) {
    if (!word.starts_with("--") && !(word.starts_with('-') && is_letter(byte_at(word, 1)))) return;
    const std::string name = word.substr(0, word.find('='));
    Suggestion suggestion(name);
    for (const Option& option : known) {
        if (option.key().starts_with("--")) suggestion.consider(option.key());
    }
    throw UsageError(formatted("unknown option {}{}", quote::quoted(name), suggestion.text()));
}

void check_count(const Operands& expected, const std::vector<std::string>& operands) {
    if (operands.size() < expected.least)
        throw UsageError(formatted("expected {}", expected.usage));
    if (operands.size() > expected.most) {
        throw UsageError(
            formatted("unexpected argument {}", quote::quoted(operands[expected.most])));
    }
}

} // namespace

Arguments parse_arguments(const Command& command, std::span<char* const> words) {
    const std::vector<Option> options = all_options(command);
    CLI::App parser;
    parser.set_help_flag();
    // Operands are taken as leftovers, because CLI11 would split one that looks like "[1,2]".
    parser.allow_extras();
    for (const Option& option : options) declare(parser, option);

    const auto separator = std::find(words.begin(), words.end(), std::string_view("--"));
    try {
        parser.parse(std::vector<std::string>(std::make_reverse_iterator(separator), words.rend()));
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }

    Arguments arguments{parser.remaining(), {}};
    for (const Option& option : options) {
        arguments.options[option.key()] = parser.get_option(std::string(option.key()))->results();
    }
    if (!arguments.options["--help"].empty()) return arguments;

    for (const std::string& word : arguments.operands) refuse_unknown_option(word, options);
    for (const Option& option : options) {
        for (const auto& value : arguments.options[option.key()]) check_choice(option, value);
    }
    if (separator != words.end()) {
        arguments.operands.insert(arguments.operands.end(), separator + 1, words.end());
    }
    check_count(command.operands, arguments.operands);
    return arguments;
}

} // namespace quote::cli
