#include <filesystem>
#include <system_error>

#include "cli/framework/command.hpp"
#include "support/embedded.hpp"

namespace quote::cli {
namespace {

void run_otp_app(Invocation& call) {
    constexpr std::string_view application = "src/otp/";
    const std::filesystem::path folder(call.operands().front());
    if (folder.empty()) throw UsageError("otp-app needs the name of a folder");
    for (const auto& [path, text] : support::embedded_files()) {
        if (!path.starts_with(application)) continue;
        const std::filesystem::path file = folder / path.substr(application.size());
        // If this fails, so does the write, which says why.
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        call.files().write(file.string(), text);
    }
}

const Registration otp_app_command({
    .name = "otp-app",
    .summary = "Write the sources of the OTP application quote",
    .description = "They go to DIR/src. The application finds quotec on PATH, or by the variable "
                   "QUOTEC.",
    .operands = {"DIR", 1, 1},
    .examples = {{"For a rebar3 project", "quotec otp-app _checkouts/quote"}},
    .run = run_otp_app,
});

} // namespace
} // namespace quote::cli
