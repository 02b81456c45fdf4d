// Usage: ocaml_tool match|map FILE...
//
// What the C++ API does with OCaml beyond reading and printing it. Prints the CPU seconds that the
// job alone took, and how many expressions it went through.
#include <cstdio>
#include <ctime>

#include "quote/ocaml.hpp"

namespace {

namespace ml = quote::ocaml;
using namespace quote::literals;

/// Tries three patterns on each expression, as a linter would.
std::size_t match_all(const ml::StrItem& items) {
    std::size_t found = 0;
    const std::size_t count = quote::fold<ml::Expr>(items, std::size_t{0},
                                                    [&](std::size_t seen, const ml::Expr& e) {
                                                        ml::Expr a;
                                                        found += ml::expr<"List.length $a$ = 0">.match(e, "a"_h = a) ||
                 ml::expr<"if $a$ then true else false">.match(e, "a"_h = a) ||
                 ml::expr<"raise $a$">.match(e, "a"_h = a);
                                                        return seen + 1;
                                                    });
    return found > 0 ? count : 0;
}

/// Rewrites each `a @ b`.
std::size_t map_all(const ml::StrItem& items) {
    std::size_t count = 0;
    quote::map<ml::Expr>(items, [&](const ml::Expr& e) {
        ++count;
        ml::Expr a;
        ml::Expr b;
        if (!ml::expr<"$a$ @ $b$">.match(e, "a"_h = a, "b"_h = b)) return e;
        return ml::expr<"List.append $a$ $b$">("a"_h = a, "b"_h = b);
    });
    return count;
}

} // namespace

int main(int count, char** arguments) {
    if (count < 2) return 2;
    const std::string_view job = arguments[1];
    ml::StrItem items;
    for (int i = 2; i < count; ++i) {
        items += ml::parse_implementation(quote::Source::read(arguments[i]), {{4, 13}});
    }

    const std::clock_t start = std::clock();
    const std::size_t size = job == "match" ? match_all(items) : map_all(items);
    std::printf("%f %zu\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, size);
}
