#include "cli/framework/command.hpp"
#include "cli/framework/help.hpp"
#include "quote/core/text.hpp"

namespace quote::cli {
namespace {

/// Text that roff shows as it is, on a line of its own.
std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char c : text) {
        switch (c) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '\'': line += "\\(aq"; break;
            case '`': line += "\\(ga"; break;
            case '\n': line += "\n.PP\n\\&"; break;
            default: line += c;
        }
    }
    return line + '\n';
}

std::string command_section(const Command& command) {
    std::string section = formatted(".SS {}{}", roff_line(usage_line(command)),
                                    roff_line(formatted("{}.", command.summary)));
    if (!command.description.empty())
        section += formatted(".PP\n{}", roff_line(command.description));
    for (const Option& option : all_options(command)) {
        section += formatted(".TP\n.B\n{}{}", roff_line(option_heading(option)),
                             roff_line(option_text(option)));
    }
    for (const Example& example : command.examples) {
        section += formatted(".PP\n{}.IP\n.EX\n{}.EE\n", roff_line(formatted("{}:", example.what)),
                             roff_line(example.command));
    }
    return section;
}

void run_manual(Invocation& call) {
    call.write(formatted(
        ".TH QUOTEC 1 \"\" \"quotec {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nquotec \\- {}\n",
        version(), program_summary));
    call.write(
        ".SH SYNOPSIS\n.B quotec\n.I COMMAND\n[\\fIOPTIONS\\fR] [\\fIARGUMENTS\\fR]\n"
        ".SH DESCRIPTION\n"
        "quotec generates, expands and prints OCaml and Erlang. Whatever it prints, the\n"
        "language's own parser reads back as the same tree.\n.PP\n"
        "A FILE of \\- is standard input. Output goes to standard output unless \\-o names a "
        "file.\n"
        ".SH COMMANDS\n");
    for (const Command& command : commands()) call.write(command_section(command));
    call.write(formatted(".SH EXIT STATUS\n{}.SH SEE ALSO\n.BR ocamlc (1),\n.BR erlc (1)\n",
                         roff_line(exit_statuses)));
}

const Registration manual_command({
    .name = "manual",
    .summary = "Print the man page",
    .shared = {Shared::output},
    .examples = {{"Read it without installing it", "quotec manual | man -l -"}},
    .run = run_manual,
});

} // namespace
} // namespace quote::cli
