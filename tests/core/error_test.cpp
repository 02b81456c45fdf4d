#include "quote/core/error.hpp"

#include "quote/core/text.hpp"
#include "support/catch.hpp"

using quote::Error;
using quote::Location;
using quote::Source;

TEST_CASE("an error shows its place, its line and a caret") {
    const Source source("a.ml",
                        "\xEF\xBB\xBF"
                        "first\r\né = x\r\n");
    CHECK(std::string(Error({source, 15, 16}, "no x").what()) ==
          "a.ml:2:5: error: no x\n  é = x\n      ^");
    CHECK(std::string(Error({source, 3, 8}, "early").what()) ==
          "a.ml:1:1: error: early\n  first\n  ^");
}

TEST_CASE("an error shows only part of a long line, and no control character") {
    const Source source("a.ml", std::string(100'000, 'a') + "\x1b[2Jb");
    const std::string shown = Error({source, 100'000, 100'001}, "here").what();
    CHECK(shown.size() < 500);
    CHECK(shown.find('\x1b') == std::string::npos);
}

TEST_CASE("only a near name is suggested") {
    const std::string_view known[] = {"length", "iter"};
    CHECK(quote::did_you_mean("lenght", known) == "; did you mean \"length\"?");
    CHECK(quote::did_you_mean("fold", known).empty());
}

TEST_CASE("overlong forms and surrogates are not UTF-8") {
    CHECK(quote::find_invalid_utf8("é✓😀") == std::string_view::npos);
    for (const char* bad : {"a\xC0\x80", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE2\x9C"}) {
        CHECK(quote::find_invalid_utf8(bad) == 1);
    }
}
