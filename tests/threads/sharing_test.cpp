#include <latch>
#include <thread>

#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"

namespace {

namespace erl = quote::erlang;
namespace ml = quote::ocaml;
using namespace quote::literals;

constexpr int thread_count = 4;

/// Starts all at once, so that they race for each template's first use.
template <class Work>
auto on_each_thread(Work work) {
    std::vector<decltype(work())> results(thread_count);
    std::latch ready(thread_count);
    std::vector<std::thread> threads;
    for (auto& result : results) {
        threads.emplace_back([&, slot = &result] {
            ready.arrive_and_wait();
            *slot = work();
        });
    }
    for (std::thread& thread : threads) thread.join();
    return results;
}

} // namespace

TEST_CASE("threads build, match and print from the same templates and trees") {
    const ml::Expr shared = ml::parse_expr(quote::Source("shared.ml", "\na_long_name + 1"));
    const auto work = [&] {
        std::string text;
        for (int i = 0; i < 500; ++i) {
            ml::Expr left;
            ml::expr<"$a$ + $_$">.match(shared, "a"_h = left);
            text += ml::to_string(ml::str_item<"let f = $a$ * $int:i$">("a"_h = left, "i"_h = i),
                                  {.line_directives = true});
            text += erl::to_string(erl::form<"f() -> $int:i$.">("i"_h = i));
        }
        return text;
    };
    const auto texts = on_each_thread(work);
    for (const std::string& text : texts) CHECK(text == work());
}

TEST_CASE("threads read a run that is joined but not yet flat") {
    ml::StrItem items;
    for (int i = 0; i < 1000; ++i) items += ml::str_item<"let _ = $int:i$">("i"_h = i);
    for (const std::size_t size : on_each_thread([&] { return items.size(); })) CHECK(size == 1000);
}

TEST_CASE("a tree outlives the thread that built it, and another thread frees it") {
    auto trees =
        on_each_thread([] { return ml::expr<"$term:v$">("v"_h = std::vector(5000, 1.5)); });
    for (ml::Expr& tree : trees) {
        CHECK(tree.as<ml::ListExpr>()->elements.size() == 5000);
        std::thread([last = std::move(tree)]() mutable { last = {}; }).join();
    }
}
