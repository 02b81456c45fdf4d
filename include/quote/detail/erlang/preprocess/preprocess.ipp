#pragma once

#include <sys/stat.h>

#include <optional>

#include "quote/detail/erlang/preprocess/directives.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::erlang {

QUOTE_API Source read_if_file(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return Source::read(path == "-" ? "./-" : path);
}

QUOTE_API void preprocess(const Source& source, const PreprocessOptions& options,
                          FunctionRef<void(const ModuleEntry&)> take) {
    language();
    detail::Preprocessor(options, take).run(source);
}

QUOTE_API Form parse_module(const Source& source, const PreprocessOptions& options) {
    constexpr std::size_t most_shown = 20;
    std::vector<Ref> forms;
    std::optional<Error> faults;
    std::size_t count = 0;
    preprocess(source, options, [&](const ModuleEntry& entry) {
        if (entry.fault == nullptr) return forms.push_back(entry.form);
        if (entry.type != ModuleEntry::Type::error || ++count > most_shown) return;
        if (faults)
            faults->note(entry.fault->location(), formatted("also: {}", entry.fault->message()));
        if (!faults) faults = *entry.fault;
    });
    if (faults) throw Error(*faults);
    return detail::unchecked<Form>(Ref::of_runs(forms));
}

} // namespace quote::erlang
