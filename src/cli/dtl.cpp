#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "cli/framework/command.hpp"
#include "cli/languages/erlang.hpp"
#include "gen/dtl/compile.hpp"
#include "gen/dtl/folders.hpp"
#include "gen/dtl/library.hpp"
#include "gen/dtl/modules.hpp"
#include "gen/dtl/request.hpp"
#include "support/embedded.hpp"
#include "support/parallel.hpp"

namespace quote::cli {
namespace {

/// One run of the command, with what all of its templates share.
class TemplateRun {
public:
    explicit TemplateRun(Invocation& call)
        : call_(call), runtime_(support::embedded_sources(dtl::Runtime::folder)) {
        const dtl::Dialect& dialect = call.has("--erlydtl") ? dtl::erlydtl : dtl::django;
        if (!dialect.helpers.empty()) runtime_.add(support::embedded_sources(dialect.helpers));
        if (call.has("--binary-strings")) runtime_.take_no_list_for_a_string();
        dtl::Records records;
        for (const std::string& path : call.values("--records")) {
            const erlang::Form forms =
                erlang::parse_module(call.read(path), preprocess_options(call));
            if (std::ranges::none_of(forms, is_any<erlang::RecordDefinition>)) {
                print_message(
                    formatted("quotec: warning: {} defines no record", quote::quoted(path)));
            }
            dtl::add_records(records, forms);
        }
        runtime_.set_records(records);

        shared_.settings.dialect = dialect;
        shared_.sources.choices = call.values("--template");
        if (const auto name = call.value("--runtime")) shared_.runtime_module = checked_name(*name);
        for (const std::string& path : call.values("--library")) {
            dtl::add_library(shared_.sources.libraries.preloaded, library(call.read(path)));
        }
    }

    void compile_one() {
        const std::string input = call_.input_paths().front();
        if (call_.operands().size() > 1 || is_folder(input)) {
            throw UsageError("several templates, or a folder of them, need --out-dir");
        }
        if (input == "-" && !call_.has("--module") && !call_.output_path().ends_with(".erl")) {
            throw UsageError("a template on standard input needs --module or -o NAME.erl");
        }
        const std::string stem = std::filesystem::path(input).stem();
        const std::string module = erlang_module_name(call_, erlang::to_atom(stem));
        call_.write(text_of(compile({module, input, call_.include_folders()}).module, input));
    }

    /// Writes nothing unless every template compiles.
    void compile_all(const std::filesystem::path& folder) {
        if (call_.operands().empty()) throw UsageError("--out-dir needs templates or their folder");
        for (const std::string_view option : {"--module", "--output"}) {
            if (call_.has(option))
                throw UsageError(formatted("{} cannot go with --out-dir", option));
        }
        std::map<std::string, std::string> texts;
        erlang::Form functions;
        const std::vector<Job> all = jobs();
        support::in_order(all.size(), [&](std::size_t index) -> support::Sequel {
            const Job& job = all[index];
            try {
                const dtl::Compiled compiled = compile(job);
                return [&, own = compiled.functions, text = text_of(compiled.module, job.path)] {
                    texts[job.module] = text;
                    functions += own;
                };
            } catch (const Error& error) {
                // A parent's fault is met again in each of its children.
                return [this, error] {
                    if (said_.insert(error.what()).second) call_.report(error);
                };
            }
        });
        if (texts.size() < all.size()) return;
        std::set<std::string> called =
            dtl::modules_called_by(functions + runtime_.helpers_for(functions));
        if (const std::string& name = shared_.runtime_module; !name.empty()) {
            dtl::refuse_to_replace(called, name);
            texts[name] = text_of(runtime_.module_for(name, functions), name);
        }
        for (const Job& job : all) dtl::refuse_to_replace(called, job.module);

        make_folders(folder);
        for (const auto& [module, text] : texts) {
            call_.files().write((folder / formatted("{}.erl", module)).string(), text);
        }
    }

    void print_runtime() {
        const std::string& name = shared_.runtime_module;
        if (name.empty() || !call_.operands().empty()) {
            throw UsageError("--only-runtime needs --runtime NAME, and takes no template");
        }
        call_.write(text_of(runtime_.whole_module(name), name));
    }

    void answer(const std::string& request) {
        const dtl::Compiled compiled =
            dtl::answer(call_.read(request), runtime_, shared_.settings.dialect);
        call_.write(text_of(compiled.module, "the template"));
    }

private:
    struct KnownLibrary {
        dtl::Library library;
        std::vector<std::string> headers;
    };

    struct Job {
        std::string module;
        std::string path;
        std::vector<std::string> folders;
    };

    static bool is_folder(const std::string& path) {
        std::error_code ignored;
        return std::filesystem::is_directory(path, ignored);
    }

    /// As part of the transaction, so that a failure leaves none.
    void make_folders(const std::filesystem::path& folder) {
        if (folder.empty() || is_folder(folder)) return;
        make_folders(folder.parent_path());
        if (folder.has_filename() && !is_folder(folder)) call_.files().make_folder(folder, 0777);
    }

    static std::string checked_name(const std::string& name) {
        if (!erlang::is_module_name(name) || name.find('/') != std::string::npos) {
            throw UsageError(formatted("{} cannot be the name of a module", quote::quoted(name)));
        }
        return name;
    }

    /// In the order of their modules' names.
    std::vector<Job> jobs() const {
        std::map<std::string, Job> found;
        const auto add = [&](std::filesystem::path name, const std::string& path,
                             const std::vector<std::string>& folders) {
            const std::string module =
                checked_name(erlang::to_atom(name.replace_extension().string()) +
                             call_.value("--suffix").value_or("_dtl"));
            const Job job{module, path, folders};
            if (const auto [other, is_new] = found.try_emplace(module, job); !is_new) {
                throw Error(formatted("both {} and {} would be the module {}",
                                      quote::quoted(other->second.path), quote::quoted(job.path),
                                      module));
            }
        };
        for (const std::string& operand : call_.operands()) {
            std::vector<std::string> folders = call_.include_folders();
            if (!is_folder(operand)) {
                add(std::filesystem::path(operand).filename(), operand, folders);
                continue;
            }
            folders.push_back(operand);
            const auto [names, below] = dtl::list_templates(operand, call_.values("--extension"));
            for (const std::string& each : below) call_.note_input(each);
            if (names.empty())
                throw Error(formatted("{} holds no template", quote::quoted(operand)));
            for (const std::string& name : names) {
                add(name, std::filesystem::path(operand) / name, folders);
            }
        }
        std::vector<Job> all;
        all.reserve(found.size());
        for (const auto& [module, job] : found) all.push_back(job);
        return all;
    }

    /// Each is read once, by whichever job first asks.
    const dtl::Library& library(const Source& source) {
        const std::lock_guard guard(libraries_lock_);
        const std::string path(source.name());
        if (!libraries_.contains(path)) {
            KnownLibrary known;
            erlang::PreprocessOptions options = preprocess_options(call_);
            options.read = [&](const std::string& header) {
                Source found = erlang::read_if_file(header);
                if (found) known.headers.push_back(header);
                return found;
            };
            known.library = dtl::read_library(source, erlang::parse_module(source, options));
            libraries_[path] = std::move(known);
        }
        for (const std::string& header : libraries_.at(path).headers) call_.note_input(header);
        return libraries_.at(path).library;
    }

    dtl::Compiled compile(const Job& job) {
        const Source source = call_.read(job.path);
        dtl::Folders folders(source, job.folders);
        dtl::Options options = shared_;
        options.module = job.module;
        options.name = folders.root_name();
        options.sources.find = [&](const dtl::Reference& file, std::size_t skip) {
            return folders.find(file, skip);
        };
        options.sources.libraries.find = [&](const dtl::Reference& name) {
            const dtl::Reference file{name.location, formatted("{}.erl", name.name)};
            return library(folders.find(dtl::normalized(file, ""), 0));
        };
        dtl::Compiled compiled = dtl::compile(source, runtime_, options);
        for (const std::string& read : folders.paths_read()) call_.note_input(read);
        for (const auto& [where, message] : compiled.warnings) {
            support::in_turn([this, warning = diagnostic(where, "warning", message)] {
                if (said_.insert(warning).second) print_message(warning);
            });
        }
        return compiled;
    }

    std::string text_of(const erlang::Form& module, std::string_view origin) const try {
        return erlang::to_string(
            module, {.width = static_cast<std::size_t>(call_.width()), .reformat = true});
    } catch (const Error& error) {
        // Its place is a quotation of the compiler's, which a user has never seen.
        throw Error(formatted("{}: {}", origin, error.message()));
    }

    Invocation& call_;
    dtl::Runtime runtime_;
    dtl::Options shared_;
    std::mutex libraries_lock_;
    std::map<std::string, KnownLibrary> libraries_;
    std::set<std::string> said_;
};

void run_dtl(Invocation& call) {
    if (!call.has("--out-dir")) call.require_output_if_needed();
    TemplateRun run(call);
    if (const auto request = call.value("--request")) {
        run.answer(*request);
    } else if (call.has("--only-runtime")) {
        run.print_runtime();
    } else if (const auto folder = call.value("--out-dir")) {
        run.compile_all(*folder);
    } else {
        run.compile_one();
    }
}

const Registration dtl_command({
    .name = "dtl",
    .summary = "Compile Django templates to Erlang modules",
    .description = "A module needs no library. Its render/0, render/1 and render/2 give "
                   "{ok, IoData} or {error, Reason}.\n"
                   "Parents and includes are compiled in. They are sought in each -I folder and "
                   "then beside the template, and nowhere else.",
    .operands = {"[PATH...]", 0, Operands::any},
    .options = {{"--module", "NAME", "The module's name (default: from -o, or else from the file)"},
                {"-I", "DIR", "Look for templates and libraries here; may be repeated"},
                {"--library", "FILE", "An Erlang module of filters and tags; may be repeated"},
                {"--records", "FILE", "An Erlang file whose records have fields; may be repeated"},
                {"--template", "NAME", "A template that a variable may name; may be repeated"},
                {"--binary-strings", "", "Take no list in the data for a string"},
                {"--erlydtl", "", "Use ErlyDTL's meanings where they differ from Django's"},
                {"--out-dir", "DIR", "Write a module for each template, or for all in a folder"},
                {"--extension", "EXT", "Of a folder, take only such files; may be repeated"},
                {"--suffix", "TEXT",
                 "End the names of the modules in --out-dir so (default: _dtl)"},
                {"--runtime", "NAME", "Call this module's helpers, which --out-dir also writes"},
                {"--only-runtime", "", "Write that module, with the helpers for any template"},
                {"--request", "FILE", "Answer the module quote_dtl, which writes such a file"}},
    .shared = {Shared::width, Shared::outputs},
    .examples = {{"A page and its parents", "quotec dtl page.html -I templates -o page.erl"},
                 {"A whole site", "quotec dtl templates --out-dir src/pages --runtime shop_dtl"},
                 {"With filters of your own",
                  "quotec dtl cart.html --library shop.erl -o cart.erl"}},
    .run = run_dtl,
});

} // namespace
} // namespace quote::cli
