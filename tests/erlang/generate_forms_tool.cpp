// Writes the forms of a generated module in the external format, for compile:forms.
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "quote/erlang.hpp"

namespace erl = quote::erlang;
using namespace quote::literals;

int main() {
    const std::map<std::string, std::vector<double>> prices{{"café", {-1.5, 2e20}}, {"maybe", {}}};
    erl::FunClause clauses;
    for (const auto& [name, list] : prices) {
        clauses += erl::fun_clause<"price($atom:name$) -> {$bin:name$, $term:list$}">(
            "name"_h = name, "list"_h = list);
    }
    const erl::Form forms = erl::form<R"(
        -spec price(atom()) -> {binary(), [float()]}.
        $clauses$.)">("clauses"_h = clauses);
    const std::string bytes = erl::to_external(erl::to_abstract(erl::make_module("prices", forms)));
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}
