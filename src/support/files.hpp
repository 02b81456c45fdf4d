// The record of what one run reads and writes.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/source.hpp"
#include "support/output.hpp"

namespace quote::support {

/// The program was called wrongly, as opposed to given bad input.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Keeps outputs from overwriting inputs, and knows what a depfile must list.
class Files {
public:
    explicit Files(Output::Mode mode = Output::Mode::replace) : mode_(mode) {}

    /// Reads a file, or standard input for "-", and notes it as an input.
    Source read(const std::string& path);
    /// Notes a file that was read some other way. Noting one twice is harmless.
    void note_input(const std::string& path);
    /// Notes a file that is written some other way.
    void note_output(const std::string& path);

    /// Opens an output, or standard output for "-". Nothing is replaced until it is committed.
    Output open(const std::string& path);
    /// Replaces a whole file.
    void write(const std::string& path, std::string_view text);

    bool verifying() const { return mode_ == Output::Mode::verify; }
    /// Writes a rule for make or ninja: every output depends on every input.
    void write_depfile(const std::string& path, bool absolute_inputs = false);

private:
    /// The names in the order first seen, and which of them each file on disk has.
    struct Seen {
        std::vector<std::string> names;
        std::map<std::string, std::string> name_by_identity;
    };
    static void note(const std::string& path, Seen& same_role, const Seen& other_role);

    Output::Mode mode_;
    Seen inputs_;
    Seen outputs_;
};

} // namespace quote::support
