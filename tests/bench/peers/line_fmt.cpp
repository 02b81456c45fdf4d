// The yardstick for compile times: a file that includes fmt and formats a line.
#include <fmt/format.h>

int main(int /*count*/, char** arguments) {
    fmt::print("{}", fmt::format("let greet name = \"{}\" ^ name\n", arguments[0]));
}
