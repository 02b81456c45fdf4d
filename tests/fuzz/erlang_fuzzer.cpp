// Erlang as written, through the preprocessor, and in the abstract format.
#include "fuzz/fuzz.hpp"
#include "quote/erlang.hpp"
#include "quote/erlang/abstract.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::fuzz {
namespace {

void require_printable(std::string_view tag, const Ref& tree, const erlang::PrintOptions& options) {
    require_round_trip(
        tree, [&](const Ref& same) { return erlang::to_string(same, options); },
        [&](const Source& printed) {
            return erlang::parse(tag, Location(printed), {options.version});
        });
}

erlang::Form preprocessed(const Source& input, erlang::Version version) {
    const auto include = [&](const std::string& path) { return second_half(input, path); };
    return erlang::parse_module(input, {.version = version, .read = include});
}

} // namespace

void fuzz(const Source& input) {
    const erlang::Version version{input.text().size() % 5 == 0 ? 25 : 29};
    const erlang::PrintOptions options{
        .width = width_for(input), .version = version, .reformat = true};
    for (const std::string_view tag : {"erl.form", "erl.exprs"}) {
        if (const auto tree =
                unless_refused([&] { return erlang::parse(tag, Location(input), {version}); })) {
            require_printable(tag, *tree, options);
        }
    }
    if (const auto module = unless_refused([&] { return preprocessed(input, version); })) {
        require_printable("erl.form", *module, options);
        unless_refused([&] { return erlang::to_external(erlang::to_abstract(*module)); });
    }
    const auto forms =
        unless_refused([&] { return erlang::from_abstract(erlang::parse_terms(input)); });
    if (forms) require_printable("erl.form", *forms, {.width = options.width});
}

} // namespace quote::fuzz
