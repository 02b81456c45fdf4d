// Compiles a Django template. The Erlang that it gives must print, and read back the same.
#include "fuzz/fuzz.hpp"
#include "gen/dtl/compile.hpp"
#include "support/embedded.hpp"

void quote::fuzz::fuzz(const Source& input) {
    static const dtl::Runtime runtime(support::embedded_sources(dtl::Runtime::folder));
    const Source other = second_half(input, "other.html");
    const auto find = [&](const dtl::Reference& /*file*/, std::size_t skip) {
        return skip == 0 ? other : Source();
    };
    const auto module = unless_refused([&] {
        return dtl::compile(input, runtime,
                            {.module = "page", .name = "page.html", .sources = {.find = find}})
            .module;
    });
    if (!module) return;
    require_round_trip(
        *module,
        [&](const Ref& tree) { return erlang::to_string(tree, {.width = width_for(input)}); },
        [](const Source& source) { return erlang::parse_forms(source); });
}
