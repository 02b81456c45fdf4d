#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <span>

#include <fcntl.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/framework/arguments.hpp"
#include "cli/framework/help.hpp"
#include "quote/core/text.hpp"

namespace quote::cli {
namespace {

constexpr int failure = 1;
constexpr int wrong_call = 2;

void clean_up_and_stop(int signal) {
    abandon_files();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle_signals() {
    // These become failed writes. Unlike SIG_IGN, a handler is not passed on to child processes.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int) {});
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
        // Under nohup, an ignored signal stays ignored.
        if (std::signal(signal, clean_up_and_stop) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    // The OTP application holds standard input open and never writes to it, so the first event on
    // it means that the VM has gone.
    if (std::getenv("QUOTEC_WATCH_STDIN") != nullptr) {
        std::signal(SIGIO, [](int) { clean_up_and_stop(SIGTERM); });
        fcntl(STDIN_FILENO, F_SETOWN, getpid());
        fcntl(STDIN_FILENO, F_SETFL, O_ASYNC);
    }
}

/// A run is short, so freed memory is kept for the next tree, which saves faulting it in again.
void keep_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

int show(std::string_view text) {
    Files().write("-", text);
    return 0;
}

const Command& find_command(std::string_view name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    if (found != commands().end()) return *found;
    Suggestion suggestion(name);
    for (const Command& command : commands()) suggestion.consider(command.name);
    for (const std::string_view option : {"--help", "--version"}) suggestion.consider(option);
    throw UsageError(formatted("unknown command {}{}", quote::quoted(name), suggestion.text()));
}

int refuse_call(const UsageError& error, std::string_view program) {
    print_message(formatted("quotec: error: {}\nTry '{} --help'.", error.what(), program));
    return wrong_call;
}

int run_command(const Command& command, std::span<char* const> words) try {
    Arguments arguments = parse_arguments(command, words);
    if (!arguments.options["--help"].empty()) return show(command_help(command));
    return Invocation(command, std::move(arguments)).run();
} catch (const UsageError& error) {
    return refuse_call(error, formatted("quotec {}", command.name));
}

int dispatch(std::span<char* const> words) try {
    if (words.empty()) {
        print_message(trim(program_help()));
        return wrong_call;
    }
    const std::string_view first = words.front();
    if (first == "--version") return show(formatted("quotec {}\n", version()));
    if (first == "--help" || first == "-h" || first == "help") {
        return show(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
    }
    return run_command(find_command(first), words.subspan(1));
} catch (const UsageError& error) {
    return refuse_call(error, "quotec");
}

} // namespace
} // namespace quote::cli

int main(int argc, char** argv) {
    using namespace quote::cli;
    handle_signals();
    keep_freed_memory();
    try {
        return dispatch({argv + std::min(argc, 1), argv + argc});
    } catch (const quote::BrokenPipe&) {
        return failure;
    } catch (const quote::Error& error) {
        print_message(quote::formatted("quotec: {}", error.what()));
    } catch (const std::bad_alloc&) {
        std::fputs("quotec: error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        print_message(quote::formatted("quotec: error: {}", error.what()));
    }
    return failure;
}
