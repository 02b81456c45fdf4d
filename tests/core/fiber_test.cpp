#include <ucontext.h>

#include <functional>
#include <string>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "support/catch.hpp"

namespace {

/// What `work` gives or throws, when it runs on `stack`.
std::string on_fiber(std::vector<char>& stack, const std::function<std::string()>& work) {
    static std::function<void()> job;
    std::string result;
    job = [&] {
        try {
            result = work();
        } catch (const quote::Error& error) {
            result = error.message();
        }
    };
    ucontext_t caller{};
    ucontext_t fiber{};
    REQUIRE(getcontext(&fiber) == 0);
    fiber.uc_stack.ss_sp = stack.data();
    fiber.uc_stack.ss_size = stack.size();
    fiber.uc_link = &caller;
    makecontext(
        &fiber, [] { job(); }, 0);
    REQUIRE(swapcontext(&caller, &fiber) == 0);
    return result;
}

std::string reprinted_lists(std::size_t depth) {
    const quote::Source source("", std::string(depth, '[') + std::string(depth, ']'));
    quote::erlang::to_string(quote::erlang::parse_expr(source));
    return quote::ocaml::to_string(quote::ocaml::parse_expr(source));
}

} // namespace

TEST_CASE("trees are read and printed on fibers, in any order and between other calls") {
    std::vector<std::vector<char>> stacks(8, std::vector<char>(256 << 10));
    for (const std::size_t index : {7, 6, 5, 4, 3, 2, 1, 0, 4, 7}) {
        CHECK(on_fiber(stacks[index], [] { return reprinted_lists(2); }) == "[ [] ]");
        CHECK(reprinted_lists(2) == "[ [] ]");
    }
}

TEST_CASE("input that is too deep for a fiber of a megabyte is refused") {
    std::vector<char> stack(1 << 20);
    CHECK(on_fiber(stack, [] { return reprinted_lists(100'000); }) == quote::too_deep);
    CHECK(on_fiber(stack, [] { return reprinted_lists(20); }) == reprinted_lists(20));
}
