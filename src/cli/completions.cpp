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
    for (const std::string_view word : words) text += cat(text.empty() ? "" : separator, word);
    return text;
}

std::vector<std::string_view> spellings(const Option& option) {
    if (option.names == option.key()) return {option.key()};
    return {option.names.substr(0, option.names.find(',')), option.key()};
}

std::string bash_value(const Option& option) {
    if (!option.choices.empty()) return cat("kind=(-W '", joined(option.choices), "')");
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
            flags += cat(' ', joined(spellings(option)));
            if (option.value.empty()) continue;
            for (const std::string_view spelling : spellings(option)) {
                cases += cat("        '", command.name, ' ', spelling, " '*) ", bash_value(option),
                             " ;;\n");
            }
        }
        cases += cat("        '", command.name, " '*' -'*) kind=(-W '", trim(flags), "') ;;\n");
    }
    return cat("_quotec() {\n    local kind=(-f)\n    case \"${COMP_WORDS[1]} $3 $2\" in\n", cases,
               "    esac\n    ((COMP_CWORD > 1)) || kind=(-W '", joined(names), "')\n",
               "    mapfile -t COMPREPLY < <(compgen \"${kind[@]}\" -- \"$2\")\n}\n"
               "complete -o filenames -F _quotec quotec\n");
}

std::string zsh_word(std::string_view text) { return cat('\'', escape(text, "'", "'\\'"), '\''); }

std::string zsh_value(const Option& option) {
    if (option.value.empty()) return "";
    const std::string label = cat(':', option.value, ':');
    if (!option.choices.empty()) return cat(label, '(', joined(option.choices), ')');
    if (option.value == "DIR") return label + "_files -/";
    return label + (option.names_a_file() ? "_files" : " ");
}

std::string zsh_script() {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands()) {
        summaries += cat("        ", zsh_word(cat(command.name, ':', command.summary)), '\n');
        cases += cat("    ", command.name, ") _arguments -S \\\n");
        for (const Option& option : all_options(command)) {
            const std::string rest = cat('[', escape(option.help, "[]:\\"), ']', zsh_value(option));
            for (const std::string_view spelling : spellings(option)) {
                cases += cat("        ", zsh_word(cat('*', spelling, rest)), " \\\n");
            }
        }
        cases += "        '*:file:_files' ;;\n";
    }
    return cat("#compdef quotec\nif (( CURRENT == 2 )); then\n    local -a summaries=(\n",
               summaries,
               "    )\n    _describe command summaries\n    return\nfi\n"
               "shift words\n(( CURRENT-- ))\ncase $words[1] in\n",
               cases, "esac\n");
}

std::string fish_word(std::string_view text) { return cat('\'', escape(text, "'\\"), '\''); }

std::string fish_value(const Option& option) {
    if (option.value.empty()) return "";
    if (!option.choices.empty()) return cat(" -x -a ", fish_word(joined(option.choices)));
    if (option.value == "DIR") return " -x -a '(__fish_complete_directories)'";
    return option.names_a_file() ? " -r" : " -x";
}

std::string fish_script() {
    std::string script;
    for (const Command& command : commands()) {
        script += cat("complete -c quotec -n __fish_use_subcommand -f -a ", command.name, " -d ",
                      fish_word(command.summary), '\n');
        for (const Option& option : all_options(command)) {
            script +=
                cat("complete -c quotec -n '__fish_seen_subcommand_from ", command.name, '\'');
            for (const std::string_view spelling : spellings(option)) {
                script += spelling.starts_with("--") ? cat(" -l ", spelling.substr(2))
                                                     : cat(" -s ", spelling.substr(1));
            }
            script += cat(fish_value(option), " -d ", fish_word(option.help), '\n');
        }
    }
    return script;
}

void run_completions(Invocation& call) {
    const std::string& shell = call.operands().front();
    if (shell == "bash") return call.write(bash_script());
    if (shell == "zsh") return call.write(zsh_script());
    if (shell == "fish") return call.write(fish_script());
    throw UsageError(cat("SHELL is bash, zsh or fish, not ", quote::quoted(shell)));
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
