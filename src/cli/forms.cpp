#include "cli/languages/erlang.hpp"
#include "quote/erlang/abstract.hpp"

namespace quote::cli {
namespace {

void run_forms(Invocation& call) {
    const erlang::Version version = otp_version(call);
    const auto each_term = [&](erlang::TermSink take) {
        read_erlang(call, call.read(call.input_paths()[0]), preprocess_options(call),
                    [&](const erlang::ModuleEntry& entry) {
                        if (const erlang::Expr term = erlang::to_abstract(entry, version))
                            take(term);
                    });
    };
    if (call.has("--etf")) return call.write(erlang::to_external_list(each_term));
    each_term([&](const erlang::Expr& term) { erlang::print_terms(term, call.output()); });
}

const Registration forms_command({
    .name = "forms",
    .summary = "Write an Erlang module in the abstract format",
    .description = "The result is the list that epp:parse_file gives, one term on each line, for "
                   "file:consult.\n"
                   "A bad form becomes an {error, ...} entry, the rest are kept, and the exit "
                   "status is 1. Warnings go to standard error.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--etf", "", "Write one list in the external format, for binary_to_term"},
                release_option(erlang_target())},
    .shared = {Shared::preprocessor, Shared::output},
    .examples = {{"Forms for file:consult", "quotec forms server.erl -I include -o server.forms"},
                 {"There and back", "quotec forms server.erl --etf | quotec print --from-forms"}},
    .run = run_forms,
});

} // namespace
} // namespace quote::cli
