// Where generated text goes: standard output, or a file that is replaced in one step.
#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <string>
#include <string_view>

namespace quote::support {

/// The reader of a pipe has gone, as `head` does. It is a failure, but not worth a message.
struct BrokenPipe : std::exception {
    const char* what() const noexcept override { return "broken pipe"; }
};

/// A buffered stream of any length. A failed write throws quote::Error.
///
/// A file keeps its old contents until `commit`, and is not touched if they are the same. Links are
/// followed and permissions kept. Standard output ("-"), a pipe or a device is written as it comes.
class Output {
public:
    enum class Mode {
        replace,
        /// Writes nothing; `commit` throws if the file differs.
        verify,
    };
    class Destination;

    explicit Output(const std::string& path, Mode mode = Mode::replace);
    Output(Output&&) noexcept;
    Output& operator=(Output&&) noexcept;
    /// Discards what was not committed.
    ~Output();

    void write(std::string_view text);
    void operator()(std::string_view text) { write(text); }
    /// Empties the buffer, for a reader who is waiting on a stream.
    void flush();
    /// Ends the output; call it once.
    void commit();

private:
    std::unique_ptr<Destination> destination_;
    std::string buffer_;
};

/// Removes the temporary files of all uncommitted outputs. A signal handler may call it.
void remove_temporary_files() noexcept;

} // namespace quote::support
