#include "fuzz/fuzz.hpp"

#include <cstdint>
#include <stdexcept>

#include "quote/core/stack.hpp"
#include "quote/core/walk.hpp"

namespace quote::fuzz {

void require_round_trip(const Ref& tree, FunctionRef<std::string(const Ref&)> print,
                        FunctionRef<Ref(const Source&)> parse) {
    std::string text;
    try {
        text = print(tree);
        const Ref again = parse(Source("<printed>", text));
        if (equal(tree, again)) return;
        throw std::logic_error(
            formatted("the tree changed\n{}\n{}\n{}", text, dump(tree), dump(again)));
    } catch (const Error& error) {
        // A printer may need more stack for a level than its parser does.
        if (error.message().ends_with(too_deep)) return;
        throw std::logic_error(formatted("{}\n{}", error.what(), text));
    }
}

} // namespace quote::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    quote::fuzz::fuzz(quote::Source("<input>", std::string(data, data + size)));
    return 0;
}
