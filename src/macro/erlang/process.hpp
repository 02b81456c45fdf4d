#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace quote::macro {

/// A running `erl`. Packets go both ways on its descriptor 3, each with its size in four bytes.
/// It reads no input, and what it prints goes to standard error.
class ErlProcess {
public:
    /// Starts the `erl` on PATH, with these arguments.
    explicit ErlProcess(std::vector<std::string> arguments);
    ErlProcess(const ErlProcess&) = delete;
    ErlProcess& operator=(const ErlProcess&) = delete;
    ~ErlProcess();

    /// Sends a packet, and gives the fields of the reply, each of which has its size before it.
    std::vector<std::string> ask(std::string_view request, std::chrono::seconds patience);

private:
    void start_watcher();
    /// Closes the connection, and kills the process if that does not end it.
    void stop();
    void set_patience(std::chrono::seconds patience);
    void send(std::string_view bytes) const;
    std::string receive(std::size_t size) const;
    [[noreturn]] void fail(ssize_t transferred) const;

    pid_t pid_ = 0;
    int socket_ = -1;
    pid_t watcher_ = 0;
    /// The watcher waits for this to close.
    int lifeline_ = -1;
    std::chrono::seconds patience_{};
};

} // namespace quote::macro
