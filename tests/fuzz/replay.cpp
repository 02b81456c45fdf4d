// Stands in for libFuzzer in an ordinary build: tries each file that is named, once.
#include <cstdio>
#include <span>

#include "fuzz/fuzz.hpp"

int main(int count, char** words) {
    int failures = 0;
    for (const char* path : std::span(words + 1, words + count)) {
        try {
            quote::fuzz::fuzz(
                quote::Source("<input>", std::string(quote::Source::read_bytes(path).text())));
        } catch (const std::exception& finding) {
            std::fputs(quote::formatted("{}: {}\n", path, finding.what()).c_str(), stderr);
            ++failures;
        }
    }
    std::fputs(quote::formatted("{} inputs, {} findings\n", count - 1, failures).c_str(), stdout);
    return failures == 0 ? 0 : 1;
}
