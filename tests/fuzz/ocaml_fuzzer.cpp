#include <algorithm>

#include "fuzz/fuzz.hpp"
#include "quote/ocaml.hpp"

void quote::fuzz::fuzz(const Source& input) {
    const auto releases = ocaml::language().releases;
    const std::size_t index = input.text().size() % (2 * releases.size());
    const auto version =
        ocaml::Version::of_number(releases[std::min(index, releases.size() - 1)].number);
    const auto print = [&](const Ref& tree) {
        return ocaml::to_string(tree,
                                {.width = width_for(input), .version = version, .reformat = true});
    };
    for (const std::string_view tag : {"str_item", "sig_item"}) {
        const auto parse = [&](const Source& source) {
            return ocaml::parse(tag, Location(source), {.version = version});
        };
        if (const auto tree = unless_refused([&] { return parse(input); })) {
            require_round_trip(*tree, print, parse);
        }
    }
}
