// What a generator reads and writes. Its files change together or not at all, and only if their
// contents differ.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/source.hpp"

namespace quote {

/// The program was called wrongly, as opposed to given bad input.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The reader of a pipe has gone, as `head` does. It is a failure, but not worth a message.
struct BrokenPipe : std::exception {
    const char* what() const noexcept override { return "broken pipe"; }
};

/// A buffered stream of any length, and a Sink. A failed write throws an Error.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    QUOTE_API void write(std::string_view text);
    void operator()(std::string_view text) { write(text); }
    /// Empties the buffer, for a reader who is waiting on a stream.
    QUOTE_API void flush();
    /// Ends the output and frees its descriptor. `Files::commit` does it for those still open.
    QUOTE_API void close();

private:
    virtual void deliver(std::string_view text) = 0;
    virtual void finish() = 0;
    /// Once a step has failed, text is missing, so every later one throws the same.
    QUOTE_API void attempt(FunctionRef<void()> step);

    std::string buffer_;
    std::exception_ptr failure_;
    bool is_closed_ = false;
};

/// One run's transaction on the disk: without `commit`, every file stays as it was. Links are
/// followed and permissions kept. Standard output ("-"), a pipe or a device is written as it comes.
class Files {
public:
    enum class Mode {
        replace,
        /// Changes nothing; `commit` throws if it would have.
        verify,
    };

    QUOTE_API explicit Files(Mode mode = Mode::replace);
    QUOTE_API ~Files();

    /// Reads a file, or standard input for "-", and notes it as an input.
    QUOTE_API Source read(const std::string& path);
    /// Notes a file or a folder that was read some other way. Noting one twice is harmless.
    QUOTE_API void note_input(const std::string& path);
    /// Those noted so far, in order.
    QUOTE_API const std::vector<std::string>& inputs() const;
    /// Notes a file that will be written. No file may be both an input and an output.
    QUOTE_API void note_output(const std::string& path);

    /// The stream lives as long as this does.
    QUOTE_API Output& open(const std::string& path);
    QUOTE_API void write(const std::string& path, std::string_view text);
    QUOTE_API void remove(const std::string& path);
    /// For a regular file. One that is still being written is closed first.
    QUOTE_API void rename(const std::string& from, const std::string& to);
    QUOTE_API void make_folder(const std::string& path, unsigned permissions);
    /// It must be empty after this run's changes.
    QUOTE_API void remove_folder(const std::string& path);

    /// Where to read what `path` holds after this run's changes so far; nothing if it was removed.
    QUOTE_API std::optional<std::string> locate(const std::string& path);
    /// The names in a folder after this run's changes so far, sorted. The folder becomes an input.
    QUOTE_API std::vector<std::string> list(const std::string& folder);

    /// Writes a rule for make and ninja, in which every output depends on every input.
    QUOTE_API void write_depfile(const std::string& path, bool absolute_inputs = false);
    /// Puts the closed files in place for another program to see. Without `commit`, that is undone.
    QUOTE_API void publish();
    QUOTE_API void commit();
    QUOTE_API bool verifying() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Undoes all that no `Files` has committed. A signal handler may call it, and must then end the
/// program.
QUOTE_API void abandon_files() noexcept;

/// One run of a generator of your own.
struct Generation {
    Files& files;
    /// What each `-o` named, in order; just "-" if there was none.
    std::vector<std::string> outputs;
    /// The other words of the command line.
    std::vector<std::string> arguments;
};

/// The `main` of a generator that takes `-o`, `--verify`, `--depfile` and `--absolute-paths` as
/// quotec does. It commits the files, or reports the error, and gives the exit status.
QUOTE_API int run_generator(int argc, char** argv, FunctionRef<void(Generation&)> generate);

} // namespace quote
