#include <cstdio>
#include <quote/ocaml.hpp>

namespace ml = quote::ocaml;
using namespace quote::literals;

int main() {
    const auto greet = ml::str_item<"let greet name = $str:hello$ ^ name">("hello"_h = "Hello, ");
    std::fputs(ml::to_string(greet).c_str(), stdout);
}
