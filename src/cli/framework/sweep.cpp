#include "cli/framework/sweep.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/framework/progress.hpp"
#include "cli/framework/target.hpp"
#include "support/parallel.hpp"

namespace quote::cli {
namespace {

using rewriting::SourceFile;

struct Tally {
    std::size_t matches = 0;
    std::size_t matched_files = 0;
    std::size_t written_files = 0;
    std::size_t bad_files = 0;
};

std::string summary(const Tally& tally, std::size_t files) {
    std::string text =
        formatted("{} {} in {} of {} {}", tally.matches, tally.matches == 1 ? "match" : "matches",
                  tally.matched_files, files, files == 1 ? "file" : "files");
    if (tally.written_files > 0) text += formatted("; {} written", tally.written_files);
    if (tally.bad_files > 0) text += formatted("; {} with errors", tally.bad_files);
    return text;
}

rewriting::Painter painter_for_output() {
    const bool is_terminal = ::isatty(STDOUT_FILENO) != 0;
    const char* const refusal = std::getenv("NO_COLOR");
    return {.is_terminal = is_terminal,
            .is_coloured = is_terminal && (refusal == nullptr || *refusal == '\0')};
}

} // namespace

Sweep::Sweep(Invocation& call, std::span<const std::string> paths)
    : call_(call), painter_(painter_for_output()) {
    const Language* only = call.has("--lang") ? &call.language("") : nullptr;
    files_ = rewriting::find_sources({paths.begin(), paths.end()}, only,
                                     [&](const Error& error) { call.report(error); });
}

void Sweep::use_rule(const std::string& pattern, const std::optional<std::string>& replacement) {
    const std::string tag_name = call_.value("--as").value_or("expr");
    std::vector<std::pair<const Language*, Error>> refusals;
    for (const Language* language : all_languages()) {
        // With no file at all, a wrong pattern is still refused.
        if (!files_.empty() && std::ranges::count(files_, language, &SourceFile::language) == 0)
            continue;
        try {
            const QuotationTag* tag = rewriting::tag_named(*language, tag_name);
            rules_.try_emplace(language, tag != nullptr ? *tag : find_tag(*language, tag_name),
                               pattern, replacement);
        } catch (const Error& error) {
            refusals.emplace_back(language, error);
        }
    }
    for (const auto& [language, refusal] : refusals) {
        if (rules_.empty()) {
            call_.report(refusal);
        } else if (std::erase_if(files_, [skipped = language](const SourceFile& file) {
                       return file.language == skipped;
                   }) > 0) {
            print_message(formatted("quotec: the {} files are left out: {}", language->name,
                                    refusal.message()));
        }
    }
    if (rules_.empty()) throw UsageError("no file was searched");
}

Ref Sweep::parse(const SourceFile& file, const Source& source, Findings& found) const {
    const Language& language = *file.language;
    Ref tree = language.grammar.parse(Location(source), tag_of_file(language, file.path),
                                      call_.releases().of(language));
    const auto is_kept_as_text = target_of(language).is_kept_as_text;
    for (const Ref& item : tree.elements()) {
        if (is_kept_as_text == nullptr || !is_kept_as_text(item)) continue;
        found.warnings.push_back(diagnostic(
            item.location(), "warning",
            "this is kept as text and not searched, since only the preprocessor can read it"));
    }
    return tree;
}

void Sweep::run(FunctionRef<Findings(const SourceFile&, std::size_t)> job) {
    Tally tally;
    Progress progress(files_.size());
    const auto take = [&](const SourceFile& file, const Findings& found) {
        tally.matches += found.matches;
        if (found.matches > 0) ++tally.matched_files;
        if (found.contents) {
            call_.files().write(file.path, *found.contents);
            ++tally.written_files;
        }
        if (!found.shown.empty() || !found.warnings.empty()) progress.hide();
        for (const std::string& warning : found.warnings) print_message(warning);
        call_.write(found.shown);
        if (painter_.is_terminal) call_.output().flush();
        progress.advance();
    };
    support::in_order(files_.size(), [&](std::size_t index) -> support::Sequel {
        const SourceFile& file = files_[index];
        try {
            return [&, found = job(file, index)] { take(file, found); };
        } catch (const Error& error) {
            return [&, error] {
                progress.hide();
                call_.report(error);
                ++tally.bad_files;
                progress.advance();
            };
        }
    });
    progress.hide();
    call_.files().commit();
    print_message(summary(tally, files_.size()));
    if (call_.has("--verify") && tally.matches > 0) call_.exit_with(1);
}

} // namespace quote::cli
