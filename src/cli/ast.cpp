#include "cli/framework/trees.hpp"
#include "quote/core/walk.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::cli {
namespace {

Ref parse_as(Invocation& call, const std::string& tag) {
    const std::string text = call.input_paths()[0];
    const Location all(text == "-" ? call.read(text) : Source("<text>", text));
    if (tag.starts_with("erl.")) return erlang::parse(tag, all, {{call.otp()}});
    return ocaml::parse(tag, all, {ocaml::Version::of_number(call.ocaml())});
}

void run_ast(Invocation& call) {
    const auto show = [&](const Ref& tree) {
        call.write(dump(tree, static_cast<std::size_t>(call.width())));
        call.write("\n");
    };
    if (const auto tag = call.value("--as")) return show(parse_as(call, *tag));
    each_tree(call, [&](const Ref& tree, Language) { show(tree); });
}

const Registration ast_command({
    .name = "ast",
    .summary = "Show the tree of a file or a piece of code",
    .description = "Each node is named as its struct is in the C++ library.",
    .operands = {"[FILE | --as TAG TEXT]", 0, 1},
    .options = {{"--as", "TAG", "Read the operand itself, as this quotation tag would"},
                interface_option},
    .shared = {Shared::lang, Shared::ocaml, Shared::otp, Shared::preprocessor, Shared::width,
               Shared::output},
    .examples = {{"The tree of a file", "quotec ast parser.ml"},
                 {"The tree of an expression", "quotec ast --as erl.expr '[X || X <- Xs]'"}},
    .run = run_ast,
});

} // namespace
} // namespace quote::cli
