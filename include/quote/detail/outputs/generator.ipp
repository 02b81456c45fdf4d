#pragma once

#include <algorithm>
#include <cstdio>
#include <optional>
#include <span>
#include <vector>

#include "quote/detail/outputs/files.ipp"

namespace quote {
namespace detail {

struct GeneratorOptions {
    std::vector<std::string> outputs;
    std::vector<std::string> arguments;
    std::optional<std::string> depfile;
    bool verify = false;
    bool absolute_paths = false;
};

/// A word that is none of these options is the generator's own.
inline GeneratorOptions read_generator_options(std::span<char* const> words) {
    GeneratorOptions options;
    for (auto next = words.begin(); next != words.end();) {
        const std::string word = *next++;
        const auto file = [&] {
            if (next == words.end())
                throw UsageError(formatted("{} needs the name of a file", word));
            return *next++;
        };
        if (word == "-o" || word == "--output") {
            options.outputs.emplace_back(file());
        } else if (word == "--depfile") {
            options.depfile = file();
        } else if (word == "--verify") {
            options.verify = true;
        } else if (word == "--absolute-paths") {
            options.absolute_paths = true;
        } else if (word == "--") {
            options.arguments.insert(options.arguments.end(), next, words.end());
            break;
        } else {
            options.arguments.push_back(word);
        }
    }
    if (options.outputs.empty()) options.outputs.emplace_back("-");
    return options;
}

inline int report_failure(int status, const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return status;
}

} // namespace detail

QUOTE_API int run_generator(int argc, char** argv, FunctionRef<void(Generation&)> generate) try {
    const auto options = detail::read_generator_options({argv + std::min(argc, 1), argv + argc});
    Files files(options.verify ? Files::Mode::verify : Files::Mode::replace);
    for (const std::string& path : options.outputs) files.note_output(path);
    Generation run{files, options.outputs, options.arguments};
    generate(run);
    if (options.depfile) files.write_depfile(*options.depfile, options.absolute_paths);
    files.commit();
    return 0;
} catch (const BrokenPipe&) {
    return 1;
} catch (const UsageError& error) {
    return detail::report_failure(2, formatted("error: {}", error.what()));
} catch (const Error& error) {
    return detail::report_failure(1, error.what());
} catch (const std::exception& error) {
    return detail::report_failure(1, formatted("error: {}", error.what()));
}

} // namespace quote
