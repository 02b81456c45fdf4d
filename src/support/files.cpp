#include "support/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::support {
namespace {

/// The same for every name of one file. Empty for a pipe or device, which nothing can overwrite.
std::string identity(const std::string& path) {
    struct stat status {};
    const int result = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
    if (result == 0)
        return S_ISREG(status.st_mode) ? formatted("{}:{}", status.st_dev, status.st_ino) : "";
    std::error_code unreachable;
    const auto absolute = std::filesystem::absolute(path, unreachable);
    return std::filesystem::weakly_canonical(absolute, unreachable).string();
}

std::string escape_for_make(std::string_view path) {
    std::string escaped;
    std::size_t backslashes = 0;
    for (const char c : path) {
        if (c == '\n' || c == '\r') {
            throw Error(
                formatted("a depfile cannot name {}: it has a line break", quote::quoted(path)));
        }
        if (c == ' ' || c == '\t') escaped.append(backslashes + 1, '\\');
        if (c == '#' || c == ':') escaped += '\\';
        if (c == '$') escaped += '$';
        escaped += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return escaped;
}

} // namespace

void Files::note(const std::string& path, Seen& same_role, const Seen& other_role) {
    const std::string file = identity(path);
    if (file.empty()) return;
    if (const auto other = other_role.name_by_identity.find(file);
        other != other_role.name_by_identity.end()) {
        throw UsageError(
            formatted("{} is both an input and an output", path == "-" ? other->second : path));
    }
    if (same_role.name_by_identity.emplace(file, path).second && path != "-") {
        same_role.names.push_back(path);
    }
}

void Files::note_input(const std::string& path) { note(path, inputs_, outputs_); }

void Files::note_output(const std::string& path) {
    if (path != "-") note(path, outputs_, inputs_);
}

Source Files::read(const std::string& path) {
    note_input(path);
    return Source::read(path);
}

Output Files::open(const std::string& path) {
    note_output(path);
    return Output(path, mode_);
}

void Files::write(const std::string& path, std::string_view text) {
    Output output = open(path);
    output.write(text);
    output.commit();
}

void Files::write_depfile(const std::string& path, bool absolute_inputs) {
    if (outputs_.names.empty()) throw UsageError("--depfile needs an output file: add -o FILE");
    if (outputs_.name_by_identity.contains(identity(path))) {
        throw UsageError(formatted("{} is both the depfile and an output", path));
    }
    std::string rule;
    for (const std::string& name : outputs_.names) {
        rule += formatted("{}{}", rule.empty() ? "" : " ", escape_for_make(name));
    }
    rule += ':';
    // With an empty rule for each input, make carries on when one has been deleted.
    std::string empty_rules;
    for (const std::string& name : inputs_.names) {
        const std::string input =
            escape_for_make(absolute_inputs ? std::filesystem::absolute(name).string() : name);
        rule += formatted(" \\\n  {}", input);
        empty_rules += formatted("\n{}:\n", input);
    }
    if (!verifying()) write(path, formatted("{}\n{}", rule, empty_rules));
}

} // namespace quote::support
