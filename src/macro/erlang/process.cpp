#include "macro/erlang/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

extern char** environ;

namespace quote::macro {
namespace {

constexpr int erl_descriptor = 3;
constexpr std::size_t size_bytes = 4;
constexpr std::size_t largest_reply = std::size_t{64} << 20;
constexpr std::chrono::seconds time_to_halt{3};

std::size_t decode_size(std::string_view bytes) {
    std::size_t size = 0;
    for (const char byte : bytes.substr(0, size_bytes)) {
        size = size << 8 | static_cast<unsigned char>(byte);
    }
    return size;
}

std::string encode_size(std::size_t size) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(size >> shift);
    return bytes;
}

std::pair<int, int> connected_pair() {
    int ends[2];
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        throw Error(formatted("cannot connect to erl: {}", std::strerror(errno)));
    }
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return {ends[0], ends[1]};
}

void read_to_end(int connection) {
    char unread[4096];
    while (::recv(connection, unread, sizeof unread, 0) > 0) {
    }
}

void await(pid_t child) {
    while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

/// Gives 0 or an errno. The process leads a group, so that all of it can be killed.
int spawn(pid_t& pid, std::vector<std::string>& arguments, int connection) {
    std::string program = "erl";
    std::vector<char*> words{program.data()};
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, connection, erl_descriptor);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int fault = posix_spawnp(&pid, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

} // namespace

ErlProcess::ErlProcess(std::vector<std::string> arguments) {
    const auto [ours, erls] = connected_pair();
    const int fault = spawn(pid_, arguments, erls);
    ::close(erls);
    socket_ = ours;
    if (fault == 0) {
        start_watcher();
        return;
    }
    ::close(socket_);
    throw Error(fault == ENOENT ? "macros written in Erlang need erl, which is not on PATH"
                                : formatted("cannot start erl: {}", std::strerror(fault)));
}

ErlProcess::~ErlProcess() {
    stop();
    ::close(socket_);
    ::close(lifeline_);
    if (watcher_ > 0) await(watcher_);
    await(pid_);
}

/// A VM that is stuck would not notice that this process was killed. The watcher does, and stops
/// it.
void ErlProcess::start_watcher() {
    const auto [ours, watchers] = connected_pair();
    lifeline_ = ours;
    watcher_ = ::fork();
    if (watcher_ != 0) {
        ::close(watchers);
        return;
    }
    // In erl's group it is safe from the terminal's signals, and ends with erl.
    ::setpgid(0, pid_);
    for (const int unused : {lifeline_, STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::close(unused);
    read_to_end(watchers);
    stop();
    ::_exit(0);
}

void ErlProcess::stop() {
    ::shutdown(socket_, SHUT_WR);
    set_patience(time_to_halt);
    read_to_end(socket_);
    ::kill(-pid_, SIGKILL);
}

std::vector<std::string> ErlProcess::ask(std::string_view request, std::chrono::seconds patience) {
    set_patience(patience);
    send(formatted("{}{}", encode_size(request.size()), request));
    const std::size_t size = decode_size(receive(size_bytes));
    if (size > largest_reply) {
        throw Error(formatted("it returned more than {} MB", largest_reply >> 20));
    }

    const std::string reply = receive(size);
    std::vector<std::string> fields;
    for (std::size_t at = 0; at + size_bytes <= size; at += size_bytes + fields.back().size()) {
        const std::string_view rest = std::string_view(reply).substr(at);
        fields.emplace_back(rest.substr(size_bytes, decode_size(rest)));
    }
    return fields;
}

void ErlProcess::set_patience(std::chrono::seconds patience) {
    if (std::exchange(patience_, patience) == patience) return;
    const timeval limit{static_cast<time_t>(patience.count()), 0};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
        ::setsockopt(socket_, SOL_SOCKET, option, &limit, sizeof limit);
    }
}

void ErlProcess::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR) continue;
        if (sent <= 0) fail(sent);
        bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
}

std::string ErlProcess::receive(std::size_t size) const {
    std::string bytes(size, '\0');
    for (std::size_t at = 0; at < size;) {
        const ssize_t received = ::recv(socket_, bytes.data() + at, size - at, 0);
        if (received < 0 && errno == EINTR) continue;
        if (received <= 0) fail(received);
        at += static_cast<std::size_t>(received);
    }
    return bytes;
}

void ErlProcess::fail(ssize_t transferred) const {
    const bool is_silent = transferred < 0 && errno == EAGAIN;
    throw Error(is_silent ? formatted("the Erlang VM gave no answer in {} s", patience_.count())
                          : "the Erlang VM stopped");
}

} // namespace quote::macro
