#include "cli/framework/command.hpp"
#include "quote/core/text.hpp"

namespace quote::cli {
namespace {

/// Puts `prefix` before each of the `special` characters.
std::string escape(std::string_view text, std::string_view special,
                   std::string_view prefix = "\\") {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) escaped += prefix;
        escaped += c;
    }
    return escaped;
}

std::string joined(const std::vector<std::string_view>& words, std::string_view separator = " ") {
    std::string text;
    for (const std::string_view word : words)
        text += formatted("{}{}", text.empty() ? "" : separator, word);
    return text;
}

std::vector<std::string_view> spellings(const Option& option) {
    if (option.names == option.key()) return {option.key()};
    return {option.names.substr(0, option.names.find(',')), option.key()};
}

std::string bash_value(const Option& option) {
    if (!option.choices.empty()) return formatted("kind=(-W '{}')", joined(option.choices));
    if (option.value == "DIR") return "kind=(-d)";
    return option.names_a_file() ? "kind=(-f)" : "return";
}

std::string bash_script() {
    std::vector<std::string_view> names = {"--help", "--version"};
    std::string cases;
    for (const Command& command : commands()) {
        names.push_back(command.name);
        std::string flags;
        for (const Option& option : all_options(command)) {
            flags += formatted(" {}", joined(spellings(option)));
            if (option.value.empty()) continue;
            for (const std::string_view spelling : spellings(option)) {
                cases += formatted("        '{} {} '*) {} ;;\n", command.name, spelling,
                                   bash_value(option));
            }
        }
        cases += formatted("        '{} '*' -'*) kind=(-W '{}') ;;\n", command.name, trim(flags));
    }
    return formatted(
        "_quotec() {{\n    local kind=(-f)\n    case \"${{COMP_WORDS[1]}} $3 $2\" in\n{}    esac\n "
        "   ((COMP_CWORD > 1)) || kind=(-W '{}')\n    mapfile -t COMPREPLY < <(compgen "
        "\"${{kind[@]}}\" -- \"$2\")\n}}\ncomplete -o filenames -F _quotec quotec\n",
        cases, joined(names));
}

std::string zsh_word(std::string_view text) { return formatted("'{}'", escape(text, "'", "'\\'")); }

std::string zsh_value(const Option& option) {
    if (option.value.empty()) return "";
    const std::string label = formatted(":{}:", option.value);
    if (!option.choices.empty()) return formatted("{}({})", label, joined(option.choices));
    if (option.value == "DIR") return formatted("{}_files -/", label);
    return formatted("{}{}", label, option.names_a_file() ? "_files" : " ");
}

std::string zsh_script() {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands()) {
        summaries +=
            formatted("        {}\n", zsh_word(formatted("{}:{}", command.name, command.summary)));
        cases += formatted("    {}) _arguments -S \\\n", command.name);
        for (const Option& option : all_options(command)) {
            const std::string rest =
                formatted("[{}]{}", escape(option.help, "[]:\\"), zsh_value(option));
            for (const std::string_view spelling : spellings(option)) {
                cases += formatted("        {} \\\n", zsh_word(formatted("*{}{}", spelling, rest)));
            }
        }
        cases += "        '*:file:_files' ;;\n";
    }
    return formatted(
        "#compdef quotec\nif (( CURRENT == 2 )); then\n    local -a summaries=(\n{}    )\n    "
        "_describe command summaries\n    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] "
        "in\n{}esac\n",
        summaries, cases);
}

std::string fish_word(std::string_view text) { return formatted("'{}'", escape(text, "'\\")); }

std::string fish_value(const Option& option) {
    if (option.value.empty()) return "";
    if (!option.choices.empty()) return formatted(" -x -a {}", fish_word(joined(option.choices)));
    if (option.value == "DIR") return " -x -a '(__fish_complete_directories)'";
    return option.names_a_file() ? " -r" : " -x";
}

std::string fish_script() {
    std::string script;
    for (const Command& command : commands()) {
        script += formatted("complete -c quotec -n __fish_use_subcommand -f -a {} -d {}\n",
                            command.name, fish_word(command.summary));
        for (const Option& option : all_options(command)) {
            script +=
                formatted("complete -c quotec -n '__fish_seen_subcommand_from {}'", command.name);
            for (const std::string_view spelling : spellings(option)) {
                script += spelling.starts_with("--") ? formatted(" -l {}", spelling.substr(2))
                                                     : formatted(" -s {}", spelling.substr(1));
            }
            script += formatted("{} -d {}\n", fish_value(option), fish_word(option.help));
        }
    }
    return script;
}

void run_completions(Invocation& call) {
    const std::string& shell = call.operands().front();
    if (shell == "bash") return call.write(bash_script());
    if (shell == "zsh") return call.write(zsh_script());
    if (shell == "fish") return call.write(fish_script());
    throw UsageError(formatted("SHELL is bash, zsh or fish, not {}", quote::quoted(shell)));
}

const Registration completions_command({
    .name = "completions",
    .summary = "Print tab completions for bash, zsh or fish",
    .operands = {"SHELL", 1, 1},
    .shared = {Shared::output},
    .examples = {{"Turn them on in this bash", "source <(quotec completions bash)"}},
    .run = run_completions,
});

} // namespace
} // namespace quote::cli
