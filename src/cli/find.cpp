#include "cli/framework/sweep.hpp"
#include "quote/detail/syntax/reuse/loan.hpp"
#include "rewrite/matches.hpp"

namespace quote::cli {
namespace {

void find_matches(Invocation& call) {
    Sweep sweep(call, std::span(call.operands()).subspan(1));
    sweep.use_rule(call.operands().front());
    const bool as_json = call.has("--json");
    sweep.run([&](const rewriting::SourceFile& file, std::size_t /*index*/) {
        const rewriting::Rule& rule = sweep.rule(file);
        Findings found;
        const Source source = Source::read(file.path);
        const Ref tree = sweep.parse(file, source, found);
        const quote::detail::reuse::Loan loan(source, tree);
        rule.find(tree, [&](const Location& match, std::span<const Ref> slots) {
            ++found.matches;
            found.shown += as_json ? rewriting::match_json(match, rule.pattern(), slots)
                                   : rewriting::match_line(match, sweep.painter());
        });
        return found;
    });
}

const Registration find_command({
    .name = "find",
    .summary = "Find the code that a pattern matches",
    .description = "The pattern is code with holes, such as $x$, $list:xs$ and $_$. Layout, "
                   "comments and parentheses do not count. Folders are walked, except _build and "
                   "hidden ones. A file that does not parse is reported, and the rest are done.",
    .operands = {"PATTERN PATH...", 2, Operands::any},
    .options = {as_option,
                {"--json", "", "Print an object a line, with the match's end and its holes"},
                verify_option},
    .shared = {Shared::lang, Shared::releases},
    .examples = {{"Find each use of a function", "quotec find 'Obj.magic $_$' src"},
                 {"Fail if Erlang code still prints",
                  "quotec find 'io:format($list:_$)' apps --verify"}},
    .run = find_matches,
});

} // namespace
} // namespace quote::cli
