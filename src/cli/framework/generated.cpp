#include "cli/framework/generated.hpp"

#include <utility>

namespace quote::cli {

void print_tree(Invocation& call, const Ref& tree, const Language& language) {
    language.print(tree, call.output(),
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
