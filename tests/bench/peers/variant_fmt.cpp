// The variant job with plain fmt: the three lists that quotec prints for many names, with no tree,
// no check of the names and no escaping.
#include <fmt/format.h>

#include <iostream>
#include <iterator>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::string> names;
    for (std::string line; std::getline(std::cin, line);) names.push_back(line);

    fmt::memory_buffer text;
    const auto out = std::back_inserter(text);
    fmt::format_to(out, "type t =\n");
    for (const auto& name : names) fmt::format_to(out, "  | {}\n", name);
    fmt::format_to(out, "\nlet all = [|\n");
    for (const auto& name : names) fmt::format_to(out, "           {};\n", name);
    fmt::format_to(out, "|]\n\nlet texts = [|\n");
    for (const auto& name : names) fmt::format_to(out, "           \"{}\";\n", name);
    fmt::format_to(out, "|]\n");
    std::cout.write(text.data(), static_cast<std::streamsize>(text.size()));
}
