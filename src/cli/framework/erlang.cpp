#include "cli/framework/erlang.hpp"

#include <vector>

namespace quote::cli {

erlang::PreprocessOptions preprocess_options(Invocation& call) {
    erlang::PreprocessOptions options{{call.otp()}, call.include_folders(), call.definitions()};
    options.read = [&call](const std::string& path) {
        Source found = erlang::read_if_file(path);
        if (found) call.files().note_input(path);
        return found;
    };
    try {
        if (!options.definitions.empty()) erlang::parse_module(Source("", ""), options);
    } catch (const Error& error) {
        throw UsageError(error.location()
                             ? formatted("{}: {}", error.location().file(), error.message())
                             : error.message());
    }
    return options;
}

bool read_erlang(Invocation& call, const Source& source, const erlang::PreprocessOptions& options,
                 FunctionRef<void(const erlang::ModuleEntry&)> take) {
    using Type = erlang::ModuleEntry::Type;
    bool is_sound = true;
    erlang::preprocess(source, options, [&](const erlang::ModuleEntry& entry) {
        if (entry.type == Type::warning) {
            print_message(diagnostic(entry.fault->location(), "warning", entry.fault->message()));
        } else if (entry.type == Type::error) {
            call.report(*entry.fault);
            is_sound = false;
        }
        take(entry);
    });
    return is_sound;
}

std::optional<erlang::Form> read_erlang(Invocation& call, const Source& source,
                                        const erlang::PreprocessOptions& options) {
    std::vector<Ref> forms;
    const bool is_sound = read_erlang(call, source, options, [&](const erlang::ModuleEntry& entry) {
        if (entry.fault == nullptr) forms.push_back(entry.form);
    });
    if (is_sound) return detail::unchecked<erlang::Form>(Ref::of_runs(forms));
    call.exit_with(1);
    return std::nullopt;
}

} // namespace quote::cli
