// What the commands that write code share.
#pragma once

#include "cli/framework/command.hpp"
#include "quote/core/ref.hpp"

namespace quote::cli {

/// By --width, --line-directives and the release that was chosen.
void print_tree(Invocation& call, const Ref& tree, const Language& language);

/// Prints runs of items in the call's output language, with a blank line between them.
class ParagraphWriter {
public:
    explicit ParagraphWriter(Invocation& call) : call_(call) {}
    void operator()(const Ref& items);

private:
    Invocation& call_;
    bool started_ = false;
};

} // namespace quote::cli
