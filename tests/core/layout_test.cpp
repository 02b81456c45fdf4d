#include "quote/detail/syntax/layout.hpp"

#include <algorithm>

#include "support/catch.hpp"

namespace {

using quote::detail::Breaks;
using quote::detail::Layout;

std::string laid_out(std::size_t width, quote::FunctionRef<void(Layout&)> write) {
    return quote::collect([&](quote::Sink sink) {
        Layout out(sink, width);
        write(out);
        out.finish();
    });
}

std::string words(std::size_t width, Breaks breaks, std::string_view word, int count) {
    return laid_out(width, [&](Layout& out) {
        out.open(breaks, 2);
        out.text("[");
        for (int i = 0; i < count; ++i) {
            out.space();
            out.verbatim(word);
        }
        out.if_broken(",");
        out.close();
    });
}

} // namespace

TEST_CASE("a box that fits exactly stays on its line") {
    CHECK(words(9, Breaks::together, "abc", 2) == "[ abc abc");
    CHECK(words(8, Breaks::together, "abc", 2) == "[\n  abc\n  abc,");
    CHECK(words(9, Breaks::as_needed, "abc", 3) == "[ abc abc\n  abc,");
}

TEST_CASE("width counts characters, not bytes") {
    CHECK(words(9, Breaks::together, "éé✓", 2) == "[ éé✓ éé✓");
}

TEST_CASE("text of several lines breaks its box and is not indented") {
    CHECK(words(80, Breaks::together, "a\nb", 1) == "[\n  a\nb,");
}

TEST_CASE("output streams: most of it is written before the end") {
    std::size_t written = 0;
    const auto count = [&](std::string_view piece) { written += piece.size(); };
    Layout out(count, 80);
    out.open(Breaks::together, 0);
    for (int i = 0; i < 100'000; ++i) {
        out.text("a");
        out.space();
    }
    CHECK(written > 150'000);
}

TEST_CASE("indentation is bounded, so deep nesting gives output of linear size") {
    const std::string text = laid_out(80, [](Layout& out) {
        for (int i = 0; i < 5000; ++i) {
            out.open(Breaks::together, 2);
            out.text("(");
            out.newline();
        }
        for (int i = 0; i < 5000; ++i) out.close();
    });
    CHECK(text.size() < 5000 * 80);
}
