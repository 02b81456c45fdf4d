#include "cli/framework/generated.hpp"
#include "cli/framework/trees.hpp"
#include "cli/languages/erlang.hpp"
#include "cli/languages/erlang_terms.hpp"
#include "quote/erlang/abstract.hpp"

namespace quote::cli {
namespace {

void run_print(Invocation& call) {
    if (!call.has("--from-forms")) {
        each_tree(call, [&](const Ref& tree, const Language& language) {
            print_tree(call, tree, language);
        });
        return;
    }
    const bool all_good = each_input(call, [&](const Source& source) {
        print_tree(call, erlang::from_abstract(abstract_terms(source), otp_version(call)),
                   erlang::language());
    });
    if (!all_good) call.exit_with(1);
}

const Registration print_command({
    .name = "print",
    .summary = "Parse source files and print them",
    .description = "The compiler reads the output as the same tree. In OCaml, every comment is "
                   "kept. Erlang is shown preprocessed, as by erlc -P.",
    .operands = {"[FILE...]", 0, Operands::any},
    .options = {interface_option,
                {"--from-forms", "",
                 "Read Erlang's abstract format, as text, as bytes or in a .beam"}},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor, Shared::width,
               Shared::line_directives, Shared::output},
    .examples = {{"Lay out an OCaml file", "quotec print parser.ml --width 100"},
                 {"See an Erlang module after its macros", "quotec print server.erl -I include"}},
    .run = run_print,
});

} // namespace
} // namespace quote::cli
