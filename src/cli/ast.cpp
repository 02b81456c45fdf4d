#include "cli/framework/trees.hpp"
#include "quote/core/walk.hpp"

namespace quote::cli {
namespace {

Ref parse_as(Invocation& call, const std::string& name) {
    const std::string text = call.input_paths()[0];
    const Location all(text == "-" ? call.read(text) : Source("<text>", text));
    const QuotationTag& tag = find_tag(name, all);
    return tag.language().grammar.parse(all, tag, call.releases().of(tag.language()));
}

void run_ast(Invocation& call) {
    const auto show = [&](const Ref& tree) {
        call.write(dump(tree, static_cast<std::size_t>(call.width())));
        call.write("\n");
    };
    if (const auto tag = call.value("--as")) return show(parse_as(call, *tag));
    each_tree(call, [&](const Ref& tree, const Language&) { show(tree); });
}

const Registration ast_command({
    .name = "ast",
    .summary = "Show the tree of a file or a piece of code",
    .description = "Each node is named as its struct is in the C++ library.",
    .operands = {"[FILE | --as TAG TEXT]", 0, 1},
    .options = {{"--as", "TAG", "Read the operand itself, as this quotation tag would"},
                interface_option},
    .shared = {Shared::lang, Shared::releases, Shared::preprocessor, Shared::width, Shared::output},
    .examples = {{"The tree of a file", "quotec ast parser.ml"},
                 {"The tree of an expression", "quotec ast --as erl.expr '[X || X <- Xs]'"}},
    .run = run_ast,
});

} // namespace
} // namespace quote::cli
