#include "cli/framework/generated.hpp"

#include <utility>

namespace quote::cli {

void print_tree(Invocation& call, const Ref& tree, const Language& language) {
    const auto write = [&](std::string_view text) { call.write(text); };
    language.print(tree, write,
                   {.release = call.releases().of(language),
                    .width = static_cast<std::size_t>(call.width()),
                    .line_directives = call.line_directives(),
                    .reformat = true});
}

void ParagraphWriter::operator()(const Ref& items) {
    if (std::exchange(started_, true)) call_.write("\n");
    print_tree(call_, items, call_.output_language());
}

} // namespace quote::cli
