// library_tool JOB COUNT: prints the CPU seconds that one use of the C++ API takes on COUNT values.
#include <cstdio>
#include <ctime>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"

namespace {

namespace ml = quote::ocaml;
namespace erl = quote::erlang;
using namespace quote::literals;

struct Row {
    int id;
    std::string name;
    std::optional<double> price;
};

std::vector<Row> rows(int count) {
    std::vector<Row> all;
    for (int i = 0; i < count; ++i) all.push_back({i, quote::formatted("item {}", i), i * 0.25});
    return all;
}

std::vector<ml::Expr> sums(int count) {
    std::vector<ml::Expr> all;
    for (int i = 0; i < count; ++i) all.push_back(ml::expr<"f $int:i$ + 0">("i"_h = i));
    return all;
}

ml::Expr without_zero(const ml::Expr& sum) {
    ml::Expr left;
    return ml::expr<"$left$ + 0">.match(sum, "left"_h = left) ? left : sum;
}

void report(quote::FunctionRef<bool()> job) {
    const std::clock_t start = std::clock();
    if (!job()) throw std::logic_error("the job gave a wrong result");
    std::printf("%f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

void time_build(int count) {
    report([&] { return std::ssize(sums(count)) == count; });
}

void time_match(int count) {
    const std::vector<ml::Expr> all = sums(count);
    report([&] {
        int matched = 0;
        for (const ml::Expr& sum : all) matched += without_zero(sum).identical(sum) ? 0 : 1;
        return matched == count;
    });
}

void time_map(int count) {
    const ml::Expr list = ml::expr<"[$list:all$]">("all"_h = sums(count));
    report([&] { return !quote::map<ml::Expr>(list, without_zero).identical(list); });
}

void time_ocaml_term(int count) {
    const std::vector<Row> all = rows(count);
    report([&] { return ml::to_string(ml::expr<"$term:all$">("all"_h = all)).ends_with(']'); });
}

void time_erlang_term(int count) {
    const std::vector<Row> all = rows(count);
    report([&] { return erl::to_string(erl::expr<"$term:all$">("all"_h = all)).ends_with(']'); });
}

} // namespace

int main(int count, char** words) {
    const std::pair<std::string_view, void (*)(int)> jobs[] = {{"build", time_build},
                                                               {"match", time_match},
                                                               {"map", time_map},
                                                               {"ocaml-term", time_ocaml_term},
                                                               {"erlang-term", time_erlang_term}};
    for (const auto& [name, time_job] : jobs) {
        if (count != 3 || name != words[1]) continue;
        time_job(std::stoi(words[2]));
        return 0;
    }
    return 2;
}
