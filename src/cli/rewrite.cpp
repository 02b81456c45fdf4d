#include <algorithm>

#include "cli/framework/sweep.hpp"
#include "quote/core/tree.hpp"
#include "quote/detail/syntax/reuse/loan.hpp"
#include "rewrite/diff.hpp"
#include "script/script.hpp"
#include "support/parallel.hpp"

namespace quote::cli {
namespace {

using quote::detail::reuse::Loan;
using rewriting::SourceFile;

class Editor {
public:
    Editor(Invocation& call, std::span<const std::string> paths)
        : call_(call), sweep_(call, paths), width_(static_cast<std::size_t>(call.width())) {
        if (!call.has("--write")) return;
        if (call.has("--verify")) throw UsageError("--verify writes nothing; drop it or --write");
        if (std::ranges::count(paths, "-") != 0)
            throw UsageError("--write cannot edit standard input");
    }

    void by_pattern(const std::string& pattern, const std::string& replacement) {
        sweep_.use_rule(pattern, replacement);
        sweep_.run([&](const SourceFile& file, std::size_t /*index*/) {
            const Source source = Source::read(file.path);
            Findings found;
            const Ref before = sweep_.parse(file, source, found);
            const Ref after = sweep_.rule(file).apply(before, found.matches);
            if (found.matches > 0) edit(file, source, after, Loan(source, before), found);
            return found;
        });
    }

    /// One machine sees the files in their order, so a script may keep a state between them.
    void by_script(script::Script& script) {
        support::Turns turns;
        sweep_.run([&](const SourceFile& file, std::size_t index) {
            Findings found;
            Source source;
            Ref before;
            try {
                source = Source::read(file.path);
                before = sweep_.parse(file, source, found);
            } catch (...) {
                turns.take(index, [] {});
                throw;
            }
            Ref after;
            turns.take(index, [&] { after = call_script(script, file, before); });
            // The script may have kept the tree, and print it on another thread: so no loan.
            if (!after.identical(before) && edit(file, source, after, {}, found)) found.matches = 1;
            return found;
        });
    }

private:
    static Ref call_script(script::Script& script, const SourceFile& file, const Ref& tree) try {
        return admit(*file.language, tag_of_file(*file.language, file.path).root,
                     script.call("rewrite", {&tree, 1}));
    } catch (Error& error) {
        throw error.note({}, formatted("while rewriting {}", file.path));
    }

    /// Says whether the text changes.
    bool edit(const SourceFile& file, const Source& source, const Ref& tree, const Loan& loan,
              Findings& found) const {
        const Source result(
            formatted("{} as rewritten", file.path), collect([&](Sink sink) {
                file.language->print(
                    tree, sink, {.release = call_.releases().of(*file.language), .width = width_});
            }));
        if (result.text() == source.text()) return false;
        const bool is_checked = call_.has("--write") || !loan.is_proved();
        if (Findings again; is_checked && !equal(sweep_.parse(file, result, again), tree)) {
            throw Error(formatted("{} is left as it is: rewritten, it would read as other code",
                                  file.path));
        }
        if (call_.has("--write")) {
            found.contents = result.text();
        } else {
            found.shown =
                rewriting::unified_diff(file.path, source.text(), result.text(), sweep_.painter());
        }
        return true;
    }

    Invocation& call_;
    Sweep sweep_;
    std::size_t width_;
};

void rewrite_by_script(Invocation& call, const std::string& path) {
    // The files that it rewrites may be among those that it reads.
    Files own_files(call.has("--verify") ? Files::Mode::verify : Files::Mode::replace);
    script::Script script(own_files.read(path), own_files,
                          {.releases = call.releases(), .width = call.width()});
    Editor editor(call, call.operands());
    if (const auto status = script.run()) return call.exit_with(*status);
    if (std::ranges::count(script.functions(), "rewrite", &script::Definition::name) == 0) {
        throw Error(formatted("{} defines no function rewrite", path));
    }
    editor.by_script(script);
    const int status = script.finish().value_or(0);
    status == 0 ? own_files.commit() : call.exit_with(status);
}

void rewrite_files(Invocation& call) {
    if (const auto path = call.value("--script")) return rewrite_by_script(call, *path);
    const std::span operands(call.operands());
    if (operands.size() < 3) throw UsageError("expected PATTERN TEMPLATE PATH...");
    Editor(call, operands.subspan(2)).by_pattern(operands[0], operands[1]);
}

const Registration rewrite_command({
    .name = "rewrite",
    .summary = "Replace the code that a pattern matches",
    .description =
        "The template may use the pattern's holes. All else stays as it was written. The changes "
        "are printed as a diff, or with --write made in all of the files or none.\n"
        "With --script there is no pattern or template: the script's function rewrite is applied "
        "to each file's tree.",
    .operands = {"PATTERN TEMPLATE PATH...", 1, Operands::any},
    .options = {as_option,
                {"--script", "SCRIPT", "Rewrite with this script's function"},
                {"--write", "", "Edit the files"},
                verify_option},
    .shared = {Shared::lang, Shared::releases, Shared::width},
    .examples = {{"See a change as a diff", "quotec rewrite 'List.length $l$ = 0' '$l$ = []' src"},
                 {"Edit files by a script", "quotec rewrite --script rules.ml src --write"}},
    .run = rewrite_files,
});

} // namespace
} // namespace quote::cli
